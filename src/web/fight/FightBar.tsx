import { Ellipsis, UserPlus } from 'lucide-react';
import { memo, useState } from 'react';
import { type Action, type Fight, fieldsOf } from '../../engine/index.ts';
import { ExportButton } from '../exchange/buttons.tsx';
import { tableScopes } from '../exchange/scopes.ts';
import { useWarmUp } from '../fair/useWarmUp.ts';
import { ActionDialog } from '../play/ActionDialog.tsx';
import { IconButton } from '../ui/Button.tsx';
import { useWide } from '../ui/useWide.ts';
import { ActionMenu } from './ActionMenu.tsx';

/** Actions whose keys are all hidden have screens of their own. */
export function hasForm(action: Action): boolean {
  return Object.values(fieldsOf(action.input)).every((form) => form.optional || !form.hidden);
}

export const FightBar = memo(function FightBar({ fight, onAdd }: { fight: Fight; onAdd(): void }) {
  const [open, setOpen] = useState<Action | 'menu'>();
  useWarmUp(fight.system);
  const idle = useWide() ? 'At the table' : 'Table';
  const close = (): void => setOpen(undefined);
  const actions = [...fight.system.actions.values()].filter(
    (action) => hasForm(action) && !('by' in fieldsOf(action.input)),
  );
  return (
    <div className="fight-bar">
      <h1 className="clip grow">{fight.order.length > 0 ? `Round ${fight.round}` : idle}</h1>
      <IconButton label="Add fighters" icon={UserPlus} onClick={onAdd} />
      <ExportButton scopes={tableScopes} />
      <IconButton label="Table actions" icon={Ellipsis} onClick={() => setOpen('menu')} />
      {open === 'menu' && <ActionMenu title="The table" actions={actions} onPick={setOpen} onClose={close} />}
      {typeof open === 'object' && <ActionDialog action={open} onClose={close} />}
    </div>
  );
});
