import { Pencil, ScrollText, Users } from 'lucide-react';
import { useState } from 'react';
import { fieldsOf } from '../../engine/index.ts';
import { BestAttacks } from '../fair/BestAttacks.tsx';
import { SightButton } from '../host/PlayersButton.tsx';
import { CommandForm } from '../play/CommandForm.tsx';
import { go } from '../state/route.ts';
import { Chip, IconButton } from '../ui/Button.tsx';
import { Folded } from '../ui/Folded.tsx';
import { Badge, Glance, sideClass } from '../ui/Glance.tsx';
import { later } from '../ui/later.tsx';
import { ActionChips, loadsOf } from './ActionChips.tsx';
import { hasForm } from './FightBar.tsx';
import { groupMates, type Plan, spotKey } from './usePlan.ts';

const EditFighter = later(() => import('../play/EditFighter.tsx'));

export function ActPanel({ plan }: { plan: Plan }) {
  const { fight, fighter, action } = plan;
  const actions = [...fight.system.actions.values()].filter((one) => hasForm(one) && 'by' in fieldsOf(one.input));
  return (
    <section className="act stack" aria-label="Action">
      <div>
        <div className="actor">
          <Badge name={fighter.name} side={sideClass(fight, fighter.side)} />
          <h2 className="clip grow">{fighter.name}</h2>
          <BestAttacks plan={plan} />
          <SightButton fighter={fighter} />
          <IconButton label="Sheet" icon={ScrollText} onClick={() => go('characters', { who: fighter.name })} />
          <EditButton name={fighter.name} />
        </div>
        <Glance named fight={fight} fighter={fighter} also={loadsOf(fighter)} />
      </div>
      <ActionChips plan={plan} actions={actions} />
      {action.id !== 'attack' && spotKey(action) && <p className="muted small">Tap the board to say where.</p>}
      {action.group === 'fight' && <Group plan={plan} />}
      <CommandForm key={action.id} {...plan} onChange={(values) => plan.revise({ values })} />
    </section>
  );
}

function EditButton({ name }: { name: string }) {
  const [editing, setEditing] = useState(false);
  return (
    <>
      <IconButton label="Edit" icon={Pencil} onClick={() => setEditing(true)} />
      {editing && <EditFighter name={name} onClose={() => setEditing(false)} />}
    </>
  );
}

function Group({ plan }: { plan: Plan }) {
  const { mates, spread, revise } = plan;
  const all = groupMates(plan.fight, plan.fighter);
  if (all.length === 0) return null;
  const together = mates.length > 0;
  return (
    <div className="chips">
      <Chip on={together} onClick={() => revise({ mates: together ? [] : all })}>
        <Users size={16} aria-hidden /> All {all.length + 1} together
      </Chip>
      {together && plan.values.at !== undefined && (
        <Chip on={spread} onClick={() => revise({ spread: !spread })}>
          Spread their fire
        </Chip>
      )}
      {together && (
        <Folded className="mates" summary={`Who joins in (${mates.length})`}>
          <div className="chips">
            {all.map((name) => (
              <Chip
                key={name}
                on={mates.includes(name)}
                onClick={() => revise({ mates: all.filter((one) => mates.includes(one) !== (one === name)) })}
              >
                {name}
              </Chip>
            ))}
          </div>
        </Folded>
      )}
    </div>
  );
}
