import { create } from 'zustand';
import type { Campaign } from '../../campaign/index.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { type Database, database, disconnect, newToken, otherTabs, reasonFor } from './database.ts';
import { noteWork } from './device.ts';
import { readHead } from './read.ts';
import { isOvertaken, nothingYet, type Version, writeSave } from './write.ts';

const RETRY_AFTER = 5000;

/** A campaign that this tab is saving: the open one, and any other that it has not yet managed to save. */
interface Track {
  wanted: Campaign;
  /** The last known save, and then those on their way. */
  bases: readonly Version[];
  writer: string;
  db?: Database;
  fault?: string | undefined;
}

interface Saves {
  readonly saving: boolean;
  /** Why something is still unsaved. */
  readonly fault: string | undefined;
  /** Work that another tab got in ahead of, which needs a new home. */
  readonly overtaken?: Campaign;
}

export const useSaves = create<Saves>(() => ({ saving: false, fault: undefined }));

const tracks = new Map<string, Track>();
const writes = new Set<Promise<void>>();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Resuming a prompt makes an equal `pending`, which is no change. */
function same(a: Campaign | null | undefined, b: Campaign): boolean {
  const kept = (['game', 'name', 'players', 'homebrew', 'packs', 'encounters'] as const).every(
    (key) => a?.[key] === b[key],
  );
  return kept && JSON.stringify(a?.pending) === JSON.stringify(b.pending);
}

const isUnsaved = ({ bases, wanted }: Track): boolean => bases.length > 1 || !same(bases[0]?.campaign, wanted);

export const unsaved = (): Campaign[] => [...tracks.values()].filter(isUnsaved).map(({ wanted }) => wanted);
export const savedRevision = (id: string): string | undefined => tracks.get(id)?.bases[0]?.revision;

/** Starts from a campaign just read, so that only later changes are written. */
export function adopt(db: Database, campaign: Campaign, revision: string): void {
  tracks.set(campaign.id, { wanted: campaign, bases: [{ campaign, revision }], writer: newToken(), db });
}

export function save(campaign: Campaign): void {
  const { id } = campaign;
  for (const [other, track] of tracks) if (other !== id && !isUnsaved(track)) tracks.delete(other);
  const track = tracks.get(id) ?? { wanted: campaign, bases: [nothingYet(id)], writer: newToken() };
  tracks.set(id, Object.assign(track, { wanted: campaign }));
  report();
  // The change is shown first. `saveNow` does not wait for that, and is called if the page is hidden or closed.
  afterPaint(() => start(track));
}

/** Tries again whatever has failed, and waits until every write has ended one way or the other. */
export async function saveNow(): Promise<void> {
  for (const track of tracks.values()) start(track);
  while (writes.size > 0) await Promise.all(writes);
}

function start(track: Track): void {
  if (!isUnsaved(track)) return;
  const writing = write(track)
    .catch((error: unknown) => {
      track.fault = reasonFor(error);
      disconnect();
      clearTimeout(retry);
      retry = setTimeout(saveNow, RETRY_AFTER);
    })
    .finally(() => {
      writes.delete(writing);
      report();
    });
  writes.add(writing);
  report();
}

function report(): void {
  const behind = [...tracks.values()].filter(isUnsaved);
  useSaves.setState({ saving: behind.length > 0, fault: behind.find(({ fault }) => fault)?.fault });
}

async function write(track: Track): Promise<void> {
  const db = await database();
  if (track.db && track.db !== db) await reconnect(db, track);
  track.db = db;
  const { wanted: campaign, bases, writer } = track;
  if (tracks.get(campaign.id) !== track || same(bases.at(-1)?.campaign, campaign)) return;
  const version = { campaign, revision: newToken() };
  track.bases = [...bases, version];
  try {
    await writeSave(db, { ...version, bases, writer });
  } catch (error) {
    track.bases = track.bases.filter((base) => base !== version);
    if (!(await isOvertaken(await database(), { bases, writer }))) throw error;
    if (tracks.delete(campaign.id)) useSaves.setState({ overtaken: track.wanted });
    return;
  }
  track.bases = track.bases.slice(Math.max(0, track.bases.indexOf(version)));
  track.fault = undefined;
  otherTabs.postMessage(null);
  noteWork();
}

/** The store may have been wiped while the connection was down, and then changes alone would not be enough. */
async function reconnect(db: Database, track: Track): Promise<void> {
  const { id } = track.wanted;
  const stored = await readHead(db, id);
  if (track.db === db || track.bases.some(({ revision }) => revision === stored?.revision)) return;
  Object.assign(track, { bases: [nothingYet(id)], writer: newToken() });
}
