import type { Campaign } from '../../campaign/index.ts';
import { openCampaign, useSession } from '../state/session.ts';
import { newToken, otherTabs } from './database.ts';
import { noteOpen, useDevice, useTab } from './device.ts';
import { tell } from './news.ts';
import { save, savedRevision, saveNow, unsaved, useSaves } from './saver.ts';
import { openStored, refreshShelf, useShelf } from './shelf.ts';

const openId = (): string | undefined => useSession.getState().campaign?.id;

/** Reopens the last campaign, and from then on saves every change and follows the other tabs. */
export async function keepCampaigns(): Promise<void> {
  useSession.subscribe(({ campaign }, before) => {
    if (campaign && campaign !== before.campaign) save(campaign);
    if (campaign?.id === before.campaign?.id) return;
    noteOpen(campaign?.id ?? null);
    // Only a secure address has `storage`.
    if (campaign) navigator.storage?.persist();
  });
  useSaves.subscribe(({ overtaken }, before) => overtaken && overtaken !== before.overtaken && keepAsCopy(overtaken));
  document.addEventListener('visibilitychange', saveNow);
  for (const leaving of ['beforeunload', 'pagehide']) addEventListener(leaving, saveNow);
  addEventListener('beforeunload', (event) => useSaves.getState().fault && event.preventDefault());

  const { open: id = useDevice.getState().lastOpen } = useTab.getState();
  await refreshShelf();
  if (useShelf.getState().campaigns.some((one) => one.id === id && !one.binned) && id) await openStored(id);
  otherTabs.addEventListener('message', follow);
  document.addEventListener('visibilitychange', follow);
}

function keepAsCopy(campaign: Campaign): void {
  const { id, name } = campaign;
  const copy = { ...campaign, id: newToken(), name: `${name} (copy)` };
  if (openId() === id) openCampaign(copy);
  else save(copy);
  tell({
    bad: true,
    text: `Another tab changed “${name}” first. Nothing is lost: what you did here is kept as “${copy.name}”.`,
    offer: { label: 'Open the other', run: () => openStored(id).then(() => tell(null)) },
  });
}

let following = Promise.resolve();

/** Brings this tab up to date with the store. A hidden tab waits until it is looked at. */
export function follow(): Promise<void> {
  following = following.then(() => (document.hidden ? undefined : catchUp()));
  return following;
}

async function catchUp(): Promise<void> {
  const { campaign } = useSession.getState();
  const settled = unsaved().every(({ id }) => id !== campaign?.id);
  // With a change of its own on the way, this tab is either ahead or about to keep a copy.
  const untouched = (): boolean => settled && useSession.getState().campaign === campaign;
  await refreshShelf();
  const stored = useShelf.getState().campaigns.find(({ id }) => id === campaign?.id);
  if (!stored || !untouched() || stored.revision === savedRevision(stored.id)) return;
  if (stored.binned) {
    openCampaign(null);
    tell({ text: `“${stored.name}” was put in the bin from another tab.` });
  } else await openStored(stored.id, untouched);
}
