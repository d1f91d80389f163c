import { Dices } from 'lucide-react';
import { type Action, actionNamed, type Entry } from '../../engine/index.ts';
import { allowedKeys, type TableView, whyNotNow } from '../../players/index.ts';
import { ActionChips, loadsOf } from '../fight/ActionChips.tsx';
import type { Plan } from '../fight/usePlan.ts';
import { withTitles } from '../form/faults.ts';
import { hasOdds } from '../play/ActionDialog.tsx';
import { CommandForm } from '../play/CommandForm.tsx';
import { Cited } from '../play/RuleLink.tsx';
import { Button } from '../ui/Button.tsx';
import { Glance } from '../ui/Glance.tsx';
import { Notice } from '../ui/Notice.tsx';
import { PlayerOdds } from './PlayerOdds.tsx';
import { ask, type Fights, useBusy, useKept, useSeat } from './seat.ts';

export function TurnForm({ plan }: { plan: Plan }) {
  const { fight, fighter, action } = plan;
  const actions = [...fight.system.actions.values()].filter(
    ({ id, group }) => group !== 'table' && allowedKeys(fight.system, id),
  );
  return (
    <section className="act stack" aria-label="Action">
      <Glance fight={fight} fighter={fighter} also={loadsOf(fighter)} />
      <ActionChips plan={plan} actions={actions} />
      <CommandForm key={action.id} {...plan} onChange={(values) => plan.revise({ values })} />
    </section>
  );
}

interface TurnButtonsProps {
  view: TableView;
  fights: Fights;
  plan: Plan;
  showOdds: boolean;
}

export function TurnButtons({ showOdds, ...shown }: TurnButtonsProps) {
  const { view, plan } = shown;
  const { fight, fighter, action, command, missing } = plan;
  const refusal = useSeat((seat) => seat.refusal);
  const busy = useBusy();
  const may = (one: Action): boolean => !view.prompt && !view.waitingFor && !whyNotNow(fight, fighter.name, one);
  const endTurn = actionNamed(fight.system, 'end-turn');
  const spent = !(action.offered?.(fight, fighter) ?? true);
  const [last] = view.reports;
  // Somebody who has just attacked is most likely done, unless they start on something new.
  const done =
    spent ||
    (!plan.revised && last?.round === fight.round && last.title.startsWith(`${fighter.name}: ${action.title}`));
  const send = (order: Entry): void => {
    if (order.do === 'attack') useKept.setState({ lastAttack: order });
    ask({ kind: 'act', action: order });
  };
  return (
    <div className="act-buttons">
      {showOdds && may(action) && hasOdds(action) && !missing && !spent && !refusal && <PlayerOdds {...shown} />}
      {refusal && !view.prompt && (
        <div className="forecast">
          <Notice bad>
            <Cited text={withTitles(fight.system, action.id, refusal)} />
          </Notice>
        </div>
      )}
      <Button
        className="grow"
        look={may(action) && !done ? 'primary' : undefined}
        icon={hasOdds(action) ? Dices : undefined}
        disabled={busy || !may(action) || missing !== undefined}
        onClick={() => send(command)}
      >
        <span className="clip">{missing ? missing : action.title}</span>
      </Button>
      <Button
        className="grow"
        look={may(endTurn) && done ? 'primary' : undefined}
        disabled={busy || !may(endTurn)}
        onClick={() => send({ do: endTurn.id })}
      >
        End turn
      </Button>
    </div>
  );
}
