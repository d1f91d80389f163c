import { type Remote, wrap } from 'comlink';
import type { Lane } from '../../analysis/index.ts';
import { writeFight } from '../../campaign/index.ts';
import type { Fight } from '../../engine/index.ts';
import type { Analyst } from './worker.ts';

/** Each holds its own copy of the rules, and more than this costs a phone more memory than the speed is worth. */
const MOST_WORKERS = 4;

export const startWorker = (): Remote<Analyst> =>
  wrap<Analyst>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

let first: Remote<Analyst> | undefined;
let started: readonly [Remote<Analyst>, ...Remote<Analyst>[]] | undefined;

/** The workers for long jobs, on every core but the page's. They stay once started. The odds have one of their own. */
export function pool(): NonNullable<typeof started> {
  const others = Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1) - 1;
  first ??= startWorker();
  started ??= [first, ...Array.from({ length: others }, startWorker)];
  return started;
}

/** Has one worker fetch the rules, which takes longer than a first verdict does. A failure is met again by that. */
export function getReady(system: string): void {
  first ??= startWorker();
  first.load(system).catch(() => {});
}

/** Has that worker fight it out once, since the first fight is the slowest by far. */
export function tryOnce(fight: Fight): void {
  first ??= startWorker();
  first.runBatch({ fight: writeFight(fight), style: 'sensible', seed: 0, from: 0, to: 1 }).catch(() => {});
}

export const lanes = (): Lane[] => pool().map((worker) => (batch) => worker.runBatch(batch));

/** An error loses its class on the way from a worker, and keeps its name. */
export function faultOf(error: unknown): string {
  return error instanceof Error && error.name === 'InputError' ? error.message : `Datapad has a bug here: ${error}`;
}
