import { expose } from 'comlink';
import { type Odds, oddsOf, rankAttacks, rankWeapons, replay, runBatch, type Style } from '../../analysis/index.ts';
import { readFight, type SavedFight, undo } from '../../campaign/index.ts';
import { type Command, type Fight, type Item, type Stance, sidesFighting } from '../../engine/index.ts';
import { InputError } from '../../errors.ts';
import { loadSystem } from '../../systems/index.ts';

/** Small enough that an answer comes while the GM is still looking. */
const QUICK = { budget: 60_000, samples: 10_000 };

/** With both, the odds are those if the GM overrules the objection. */
export interface Forecast {
  readonly odds?: Odds;
  readonly objection?: string;
}

let fight: Fight | undefined;

const read = async (saved: SavedFight): Promise<Fight> => readFight(await loadSystem(saved.system), saved);

const analyst = {
  /** `saved` is left out when the fight is the same as last time. */
  async forecast(saved: SavedFight | undefined, commands: readonly Command[], stance: Stance): Promise<Forecast> {
    if (saved) fight = await read(saved);
    const asked = attempt(commands, stance);
    if (!asked.objection) return asked;
    const overruled = commands.map((command) => ({ ...command, overrule: true }));
    return { ...attempt(overruled, stance), objection: asked.objection };
  },

  load: async (system: string): Promise<void> => void (await loadSystem(system)),

  runBatch,

  /** The log of one simulated fight, and the sides still standing when it was called off. */
  async replay(saved: SavedFight, options: { seed: number; run: number; tactics: Style }) {
    const game = replay(await read(saved), options);
    return { log: game.log, standing: sidesFighting(undo(game).fight) };
  },

  rankAttacks: async (saved: SavedFight, name: string, stance: Stance) =>
    rankAttacks(await read(saved), name, { stance }),

  /** The weapons in `catalog` are ranked, whatever they cost, so that a long list can be shared out. */
  async rankWeapons(saved: SavedFight, catalog: readonly Item[], buyer: string, foe: string, distance: number) {
    const table = await read(saved);
    return rankWeapons({ ...table, system: { ...table.system, catalog } }, buyer, foe, {
      distance,
      credits: Number.MAX_VALUE,
    });
  },
};

function attempt(commands: readonly Command[], stance: Stance): Forecast {
  try {
    return fight ? { odds: oddsOf(fight, commands, { stance, ...QUICK }) } : {};
  } catch (error) {
    if (error instanceof InputError) return { objection: error.reason };
    throw error;
  }
}

export type Analyst = typeof analyst;
expose(analyst);
