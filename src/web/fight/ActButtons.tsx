import { Dices, Keyboard } from 'lucide-react';
import type { Game } from '../../campaign/index.ts';
import { type Fight, sidesFighting, whoseTurn } from '../../engine/index.ts';
import { hasOdds } from '../play/ActionDialog.tsx';
import { OddsPanel } from '../play/OddsPanel.tsx';
import { Preview } from '../play/Preview.tsx';
import { rehearse } from '../play/rehearse.ts';
import { useShortcuts } from '../shell/useShortcuts.ts';
import { act } from '../state/session.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { sentence } from '../ui/words.ts';
import { stageOf } from './stage.ts';
import { remedyFor } from './suggest.ts';
import type { Plan } from './usePlan.ts';

/** What moves the evening on from each stage at which two sides are at the table. */
const STEPS = {
  ready: { label: 'Start the fight', do: 'initiative' },
  fighting: { label: 'End turn', do: 'end-turn' },
  decided: { label: 'End the fight', do: 'end-fight' },
  over: { label: 'Clear the foes', do: 'clear' },
};

function verdictOn(fight: Fight): string {
  const [side] = sidesFighting(fight);
  return side === undefined ? 'Nobody is left standing' : `${sentence(side)}: the last side standing`;
}

interface ActButtonsProps {
  game: Game;
  plan: Plan;
  showOdds: boolean;
  onAdd(): void;
}

export function ActButtons({ game, plan, showOdds, onAdd }: ActButtonsProps) {
  const { fight, fighter, action, missing, command, mates, revised } = plan;
  const stage = stageOf(fight);
  const step = stage === 'gathering' ? undefined : STEPS[stage];
  const rehearsal = missing ? {} : rehearse(game, command);
  const { objection } = rehearsal;
  const remedy = objection ? remedyFor(game, fighter, command) : undefined;
  const rolled = hasOdds(action) && !rehearsal.lines;

  // Somebody who has just attacked is most likely done, unless the GM starts on something new.
  const last = game.log[game.cursor - 1]?.command;
  const hasActed = last?.do === 'together' || (last?.by === fighter.name && last.do === 'attack');
  const done = !revised && hasActed && fighter === whoseTurn(fight);
  const wanted = stage === 'fighting' ? !done : revised || action.id === 'loot';
  // Something that the GM has begun and cannot yet do leaves no button as the next to press.
  const stuck = revised ? undefined : 'step';
  const accent = !wanted ? 'step' : remedy ? 'remedy' : missing || objection ? stuck : 'action';
  const lookOf = (button: typeof accent) => (button === accent ? 'primary' : undefined);
  // Nobody needs to hear about an attack that they have not asked for and are not about to make.
  const unlikely = done || stage === 'gathering' || stage === 'over';
  const idle = !revised && (stage === 'decided' || (unlikely && objection !== undefined));

  const run = (how?: { typed: 'everyone' }): void => {
    if (!missing) act(command, how);
  };
  const proceed = (): void => void (step ? act({ do: step.do }) : onAdd());
  useShortcuts({ r: () => run(), t: () => run({ typed: 'everyone' }), e: proceed });
  return (
    <div className="act-buttons">
      {showOdds &&
        !missing &&
        !idle &&
        (rolled && !objection ? (
          <OddsPanel fight={fight} actions={[command]} />
        ) : (
          <div className="stack forecast">
            <Preview {...rehearsal} />
            {remedy && (
              <Button
                look={lookOf('remedy')}
                onClick={() => plan.revise({ action: remedy.action.id, values: remedy.values, mates: [] })}
              >
                {remedy.action.title} first…
              </Button>
            )}
          </div>
        ))}
      {stage === 'decided' && (
        <p className="verdict" role="status">
          {verdictOn(fight)}
        </p>
      )}
      <Button
        className="grow"
        look={lookOf('action')}
        icon={rolled ? Dices : undefined}
        disabled={missing !== undefined}
        aria-keyshortcuts="R"
        title="R"
        onClick={() => run()}
      >
        <span className="clip">
          {missing && revised ? missing : `${action.title}${mates.length > 0 ? ` × ${mates.length + 1}` : ''}`}
        </span>
      </Button>
      {rolled && (
        <IconButton
          label="Type dice"
          icon={Keyboard}
          look="plain"
          disabled={missing !== undefined}
          aria-keyshortcuts="T"
          onClick={() => run({ typed: 'everyone' })}
        />
      )}
      <Button className="grow" look={lookOf('step')} aria-keyshortcuts="E" title="E" onClick={proceed}>
        {step?.label ?? (fighter.hero ? 'Add foes' : 'Add heroes')}
      </Button>
    </div>
  );
}
