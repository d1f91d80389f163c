import { type Game, play, readFight, type SavedFight, startGame, writeFight } from '../../campaign/index.ts';
import { Rng, randomSeed } from '../../dice/index.ts';
import { type Command, type Fight, sidesFighting } from '../../engine/index.ts';
import { InputError } from '../../errors.ts';
import { loadSystem } from '../../systems/index.ts';
import { addCounts, type Counts, noCounts } from './counts.ts';
import { report, type Simulation } from './report.ts';
import { Simulator } from './simulator.ts';
import { type Style, stanceOf, styleNamed } from './styles.ts';

const MOST_RUNS = 100_000_000;
const RUNS = 10_000;
/** Batches start at this many fighters' worth of runs and grow to about this long, so that progress is prompt. */
const FIRST_BATCH = 200;
const BATCH_MS = 100;

/** Some runs of one encounter, as plain data for a worker. */
export interface Batch {
  readonly fight: SavedFight;
  readonly style: Style;
  readonly seed: number;
  readonly from: number;
  readonly to: number;
}

/** Runs a batch, usually by calling `runBatch` on another thread. */
export type Lane = (batch: Batch) => Promise<Counts>;

export interface SimulateOptions {
  readonly runs?: number | undefined;
  readonly seed?: number | undefined;
  /** `sensible` (the default), `to-the-last` or `stand-and-shoot`. */
  readonly tactics?: string | undefined;
  /** One for each worker. The default runs on this thread. The result does not depend on them. */
  readonly lanes?: readonly Lane[] | undefined;
  readonly signal?: AbortSignal | undefined;
  /** `sofar` builds the result of the runs done, if it is wanted. */
  onProgress?(done: number, sofar: () => Simulation): void;
}

let last: { readonly key: string; readonly simulator: Simulator } | undefined;

/** What a worker does. It keeps the last encounter ready, with all that its fighters have learnt. */
export async function runBatch({ fight, style, seed, from, to }: Batch): Promise<Counts> {
  const key = JSON.stringify([fight, style]);
  const system = await loadSystem(fight.system);
  if (last?.key !== key) last = { key, simulator: new Simulator(readFight(system, fight), style) };
  return last.simulator.run(seed, from, to);
}

/** Gives other work on this thread a chance between batches. */
const ownThread: Lane = (batch) => new Promise((resolve) => setTimeout(resolve)).then(() => runBatch(batch));

/** Fights side against side to the end, from the start or from wherever `fight` stands. */
export async function simulate(fight: Fight, options: SimulateOptions = {}): Promise<Simulation> {
  const { runs = RUNS, seed = randomSeed(), lanes = [ownThread], signal, onProgress } = options;
  const style = styleNamed(options.tactics);
  if (!Number.isInteger(runs) || runs < 1 || runs > MOST_RUNS)
    throw new InputError(`runs must be from 1 to ${MOST_RUNS}`);
  if (sidesFighting(fight).length < 2)
    throw new InputError('a fight needs somebody standing on two sides. Give each fighter a "side"');
  const saved = writeFight(fight);
  const counts = noCounts();
  const first = Math.ceil(FIRST_BATCH / fight.fighters.length);
  let next = 0;

  async function work(lane: Lane): Promise<void> {
    for (let size = first; next < runs;) {
      signal?.throwIfAborted();
      const from = next;
      next = Math.min(runs, from + Math.min(size, Math.max(first, Math.ceil((runs - from) / lanes.length))));
      const began = performance.now();
      addCounts(counts, await lane({ fight: saved, style, seed, from, to: next }));
      size = Math.ceil(size * Math.min(4, BATCH_MS / (performance.now() - began + 1)));
      signal?.throwIfAborted();
      onProgress?.(counts.runs, () => report(fight, style, seed, counts));
    }
  }

  await Promise.all(lanes.map(work));
  return report(fight, style, seed, counts);
}

/** One run of a simulation, played again at the table with every roll explained. Undo steps back through it. */
export function replay(
  fight: Fight,
  options: { readonly seed: number; readonly run: number; readonly tactics?: string | undefined },
): Game {
  const style = styleNamed(options.tactics);
  const simulator = new Simulator(fight, style);
  const commands: Command[] = [];
  simulator.arena.record = commands;
  simulator.play(new Rng(options.seed, options.run));
  const setup = { rng: new Rng(options.seed, options.run), stanceOf: () => stanceOf(style) };
  return commands.reduce((game, command) => {
    const step = play(game, command, setup);
    return step.kind === 'done' ? step.game : game;
  }, startGame(fight));
}
