import { ArrowLeft, Ellipsis, HeartPulse, Pencil, ShoppingCart } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import type { ActionGroup, Fight, Fighter } from '../../engine/index.ts';
import { ExportButton } from '../exchange/buttons.tsx';
import { characterScopes } from '../exchange/scopes.ts';
import { ActionMenu } from '../fight/ActionMenu.tsx';
import { ActionDialog } from '../play/ActionDialog.tsx';
import EditFighter from '../play/EditFighter.tsx';
import { hrefOf, useRoute } from '../state/route.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Badge, Glance, sideClass } from '../ui/Glance.tsx';
import { useWide } from '../ui/useWide.ts';
import { ActionList } from './ActionList.tsx';
import { advancement, isOffered, isOnAnItem, isTask, type Opened, ownActions } from './actions.ts';
import { History } from './History.tsx';
import { Inventory } from './Inventory.tsx';
import { creditsOf } from './Item.tsx';
import { Sheet } from './Sheet.tsx';

const TABS = { sheet: 'Sheet', gear: 'Gear', tasks: 'Tasks', advance: 'Advance' };

export function Character({ fight, fighter }: { fight: Fight; fighter: Fighter }) {
  const { name } = fighter;
  const { params } = useRoute();
  const tab = Object.keys(TABS).find((one) => one === params.get('tab')) ?? 'sheet';
  const [open, setOpen] = useState<Opened | 'menu' | 'condition'>();
  const close = (): void => setOpen(undefined);
  const wide = useWide();
  const Heading = wide ? 'h2' : 'h1';
  const top = useRef<HTMLElement>(null);
  // On a phone the sheet takes the place of a list that may have been scrolled.
  useLayoutEffect(() => void top.current?.closest('.screen')?.scrollTo(0, 0), []);

  const actions = ownActions(fight.system);
  const within = (id: ActionGroup): Opened[] =>
    actions.filter(({ group }) => group === id).map((action) => ({ action }));
  const list = (id: ActionGroup, choices: readonly Opened[]) => (
    <>
      <ActionList fight={fight} fighter={fighter} choices={choices} onPick={setOpen} />
      <History name={name} group={id} />
    </>
  );
  return (
    <article ref={top} className="character stack" aria-label={name}>
      <div className="character-head">
        {wide ? (
          <Badge name={name} side={sideClass(fight, fighter.side)} />
        ) : (
          <a className="button quiet icon" href={hrefOf('characters')} aria-label="Back to the party">
            <ArrowLeft size={19} aria-hidden />
          </a>
        )}
        <Heading className="clip grow">{name}</Heading>
        <a className="button" href={hrefOf('characters', { who: name, steps: '1' })}>
          <Pencil size={15} aria-hidden />
          Edit
        </a>
        <ExportButton scopes={() => characterScopes(fighter)} />
        <IconButton label="All actions" icon={Ellipsis} onClick={() => setOpen('menu')} />
      </div>
      <div className="character-condition">
        <Glance fight={fight} fighter={fighter} />
        <Button look="quiet" icon={HeartPulse} aria-label="Edit condition" onClick={() => setOpen('condition')}>
          {wide && 'Condition'}
        </Button>
      </div>
      {params.has('joined') && (
        <div className="panel row">
          <p className="character-joined">
            {name} has joined the party{fighter.credits > 0 && `, with ${creditsOf(fighter.credits)} to spend`}.
          </p>
          <a className="button primary" href={hrefOf('armory', { for: name })}>
            <ShoppingCart size={17} aria-hidden />
            {fighter.credits > 0 ? 'Go shopping' : 'Visit the Armory'}
          </a>
        </div>
      )}
      <nav className="character-tabs" aria-label="Parts of the sheet">
        {Object.entries(TABS).map(([id, title]) => (
          <a key={id} href={hrefOf('characters', { who: name, tab: id })} aria-current={id === tab || undefined}>
            {title}
          </a>
        ))}
      </nav>
      {tab === 'sheet' && <Sheet fight={fight} fighter={fighter} />}
      {tab === 'gear' && (
        <Inventory fight={fight} fighter={fighter} onPick={setOpen}>
          {list(
            'gear',
            within('gear').filter(({ action }) => !isOnAnItem(action)),
          )}
        </Inventory>
      )}
      {tab === 'tasks' &&
        list(
          'task',
          actions.filter(isTask).map((action) => ({ action })),
        )}
      {tab === 'advance' && list('character', advancement(fight, fighter))}

      {open === 'menu' && (
        <ActionMenu
          title={name}
          actions={actions}
          isOffered={(action) => isOffered(fight, fighter, action)}
          onPick={(action) => setOpen({ action })}
          onClose={close}
        />
      )}
      {open === 'condition' && <EditFighter name={name} onClose={close} />}
      {typeof open === 'object' && (
        <ActionDialog action={open.action} initial={open.initial} by={name} onClose={close} />
      )}
    </article>
  );
}
