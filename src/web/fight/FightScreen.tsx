import './fight.css';
import { memo, useCallback, useState } from 'react';
import type { Game } from '../../campaign/index.ts';
import { actionNamed } from '../../engine/index.ts';
import { useCampaign } from '../state/session.ts';
import { Chip } from '../ui/Button.tsx';
import { useShown } from '../ui/Kept.tsx';
import { later } from '../ui/later.tsx';
import { useWide } from '../ui/useWide.ts';
import { ActButtons } from './ActButtons.tsx';
import { ActPanel } from './ActPanel.tsx';
import { Board } from './Board.tsx';
import { FightBar } from './FightBar.tsx';
import { isTelling, Log } from './Log.tsx';
import { Roster } from './Roster.tsx';
import { TooFew } from './TooFew.tsx';
import { usePlan } from './usePlan.ts';

const AddFighters = later(() => import('./AddFighters.tsx'));
const PANES = ['Act', 'Board', 'Log'] as const;
type Pane = (typeof PANES)[number];

export default function FightScreen() {
  const [adding, setAdding] = useState(false);
  // While another screen is in view, nothing here is worked out again.
  const shown = useShown();
  const latest = useCampaign((campaign) => campaign.game);
  const [game, setGame] = useState(latest);
  if (shown && game !== latest) setGame(latest);
  const add = useCallback(() => setAdding(true), []);
  return (
    <>
      <Fighting game={game} onAdd={add} />
      {adding && <AddFighters onClose={() => setAdding(false)} />}
    </>
  );
}

const Fighting = memo(function Fighting({ game, onAdd }: { game: Game; onAdd(): void }) {
  const plan = usePlan(game);
  const wide = useWide();
  const [picked, setPicked] = useState<{ cursor: number; pane: Pane }>({ cursor: game.cursor, pane: 'Act' });
  // On a phone, an action turns to its result and a new turn to the form. The board stays while tokens are moved.
  const last = game.log[game.cursor - 1];
  const natural = last && isTelling(actionNamed(game.fight.system, last.command.do)) ? 'Log' : 'Act';
  const justMoved = last?.command.do === 'move' && last.answers.length === 0;
  const onBoard = picked.pane === 'Board' && (natural === 'Act' || justMoved);
  const pane = picked.cursor === game.cursor || onBoard ? picked.pane : natural;
  const show = (next: Pane): void => setPicked({ cursor: game.cursor, pane: next });

  if (!plan) {
    return (
      <div className="page">
        <h1>Fight</h1>
        <TooFew text="Nobody is at the table yet." onAdd={onAdd} />
      </div>
    );
  }
  const select = (name: string): void => {
    plan.select(name);
    if (pane === 'Log') show('Act');
  };
  return (
    <div className="fight">
      <FightBar fight={game.fight} onAdd={onAdd} />
      <Roster fight={game.fight} selected={plan.fighter.name} onSelect={select} />
      {!wide && (
        <div className="panes">
          {PANES.map((one) => (
            <Chip key={one} on={one === pane} onClick={() => show(one)}>
              {one}
            </Chip>
          ))}
        </div>
      )}
      <div className="act-column">
        {(wide || pane === 'Act') && <ActPanel plan={plan} />}
        <ActButtons game={game} plan={plan} showOdds={wide || pane !== 'Log'} onAdd={onAdd} />
      </div>
      {(wide || pane === 'Board') && <Board plan={plan} />}
      {(wide || pane === 'Log') && <Log game={game} />}
    </div>
  );
});
