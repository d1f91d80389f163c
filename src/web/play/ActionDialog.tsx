import { Dices, Keyboard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Action, type Entry, findFighter } from '../../engine/index.ts';
import { actThen, useCampaign } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { CommandForm, commandOf } from './CommandForm.tsx';
import { OddsPanel } from './OddsPanel.tsx';
import { Preview } from './Preview.tsx';
import { rehearse } from './rehearse.ts';

export const hasOdds = ({ group }: Action): boolean => group === 'fight' || group === 'task';

interface ActionDialogProps {
  action: Action;
  /** Who does it. Without a name, the form asks. */
  by?: string | undefined;
  initial?: Entry | undefined;
  onClose(): void;
  /** Shown above the form. */
  children?: ReactNode;
}

/** Any action, with its form and its odds. */
export function ActionDialog({ action, by, initial = {}, onClose, children }: ActionDialogProps) {
  const game = useCampaign((campaign) => campaign.game);
  const { fight } = game;
  const [values, setValues] = useState(initial);
  const drafting = { fight, fighter: by === undefined ? undefined : findFighter(fight, by), action, values };
  const { action: command, missing } = commandOf(drafting);
  const run = (how?: { typed: 'everyone' }): void => actThen(onClose, command, how);
  const rehearsal = missing ? {} : rehearse(game, command);
  const rolled = hasOdds(action) && !rehearsal.lines;
  const foot = (
    <>
      {rolled && (
        <Button icon={Keyboard} disabled={missing !== undefined} onClick={() => run({ typed: 'everyone' })}>
          Type dice
        </Button>
      )}
      <Button
        look="primary"
        icon={rolled ? Dices : undefined}
        data-first
        disabled={missing !== undefined}
        onClick={() => run()}
      >
        {missing ? missing : action.title}
      </Button>
    </>
  );
  return (
    <Dialog title={by ? `${by}: ${action.title}` : action.title} onClose={onClose} foot={foot}>
      <p className="muted">{action.summary.replaceAll('`', '')}</p>
      {children}
      <CommandForm {...drafting} onChange={setValues} />
      {!missing && (rolled ? <OddsPanel fight={fight} actions={[command]} /> : <Preview {...rehearsal} />)}
    </Dialog>
  );
}
