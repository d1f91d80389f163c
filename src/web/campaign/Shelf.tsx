import { Download, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { SYSTEMS } from '../../systems/index.ts';
import { go } from '../state/route.ts';
import { useSession } from '../state/session.ts';
import { exportCampaign } from '../storage/back-up.ts';
import { useSaves } from '../storage/saver.ts';
import { deleteCampaign, erase, openStored, refreshShelf, type Shelved, undelete, useShelf } from '../storage/shelf.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Listed, Section, when } from './parts.tsx';

/** Every campaign on this device, and the bin. */
export function Shelf({ tools }: { tools?: ReactNode }) {
  const { campaigns, fault } = useShelf();
  useEffect(() => {
    void refreshShelf();
    return useSaves.subscribe(({ saving, fault }) => (!saving || fault) && refreshShelf());
  }, []);
  const binned = campaigns.filter((one) => one.binned);
  return (
    <Section title="Campaigns" tools={tools}>
      {fault && <Notice bad>The saved campaigns cannot be listed: {fault}.</Notice>}
      <ul className="keep-list">{campaigns.map((one) => !one.binned && <Kept key={one.id} campaign={one} />)}</ul>
      {binned.length > 0 && <Bin campaigns={binned} />}
    </Section>
  );
}

function detailOf({ system, savedAt }: Shelved): string {
  return [SYSTEMS[system]?.name, savedAt === null ? 'Not saved yet' : savedAt && when(savedAt)]
    .filter(Boolean)
    .join(' · ');
}

function Kept({ campaign }: { campaign: Shelved }) {
  const { id, name, newer } = campaign;
  const isOpen = useSession((session) => session.campaign?.id === id);
  const reason = useShelf(({ unreadable }) => unreadable[id]);
  const fault = newer ? 'it was saved by a newer Datapad. Update Datapad to open it' : reason;
  const detail = fault ? (
    <span className="keep-fault" role="alert">
      <TriangleAlert size={13} aria-hidden /> Cannot be read: {fault}.
    </span>
  ) : (
    detailOf(campaign)
  );
  return (
    <Listed name={name} detail={detail}>
      {isOpen && <span className="tag">In play</span>}
      {!isOpen && !newer && (
        <Button aria-label={`Open ${name}`} onClick={async () => (await openStored(id)) && go('fight')}>
          Open
        </Button>
      )}
      {fault && <IconButton label={`Export ${name}`} icon={Download} onClick={() => exportCampaign(campaign)} />}
      {!newer && <IconButton label={`Delete ${name}`} icon={Trash2} onClick={() => deleteCampaign(campaign)} />}
    </Listed>
  );
}

function Bin({ campaigns }: { campaigns: readonly Shelved[] }) {
  const [doomed, setDoomed] = useState<Shelved>();
  const close = (): void => setDoomed(undefined);
  const foot = doomed && (
    <>
      <Button look="danger" onClick={() => erase(doomed).then(close)}>
        Erase for good
      </Button>
      <Button look="primary" data-first onClick={close}>
        Keep it
      </Button>
    </>
  );
  return (
    <details>
      <summary>Bin ({campaigns.length})</summary>
      <ul className="keep-list">
        {campaigns.map((one) => (
          <Listed key={one.id} name={one.name} detail={detailOf(one)}>
            {!one.newer && (
              <>
                <Button aria-label={`Put back ${one.name}`} onClick={() => undelete(one)}>
                  Put back
                </Button>
                <IconButton label={`Erase ${one.name}`} icon={Trash2} onClick={() => setDoomed(one)} />
              </>
            )}
          </Listed>
        ))}
      </ul>
      {doomed && (
        <Dialog title={`Erase “${doomed.name}”?`} onClose={close} foot={foot}>
          <p>This cannot be undone. Only a backup could bring it back.</p>
        </Dialog>
      )}
    </details>
  );
}
