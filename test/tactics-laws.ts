import { describe, expect, test } from 'vitest';
import { Simulator } from '../src/analysis/simulation/simulator.ts';
import { remembered } from '../src/engine/index.ts';
import { emptyFight, muster, Rng, replay, STYLES, writeFight } from '../src/index.ts';

const RUNS = Number(process.env.LAW_RUNS ?? 1);

/** What must hold of every system's simulated fights, on random encounters of its ready-made fighters. */
export function tacticsLaws(system) {
  const people = system.presets.filter(({ role }) => role !== 'vehicle');

  function encounter(seed) {
    const rng = new Rng(seed);
    const apart = (system.board.apart * rng.face(12)) / 4;
    const fight = emptyFight(system);
    const entries = Array.from({ length: 2 + rng.face(3) }, (_, index) => ({
      preset: people[rng.face(people.length) - 1].id,
      count: 1,
      side: index % 2 ? 'empire' : 'rebels',
      position: [Math.round((index % 2) * apart), Math.floor(index / 2) * system.board.spacing],
    }));
    muster(fight, entries);
    return fight;
  }

  const seeds = (count) => Array.from({ length: count * RUNS }, (_, seed) => seed);

  const fought = remembered((style) => seeds(25).map((seed) => new Simulator(encounter(seed), style).run(seed, 0, 20)));

  describe(`${system.name}, simulated`, () => {
    test.each(STYLES)('%s tactics never choose what the rules refuse', (style) => {
      for (const [seed, { refusals }] of fought(style).entries()) expect(refusals, `encounter ${seed}`).toBe(0);
    });

    test('sensible fighters nearly always bring a fight to an end', () => {
      const stalemates = fought('sensible').map(({ wins }) => wins[2] ?? 0);
      expect(stalemates.reduce((a, b) => a + b) / (20 * stalemates.length)).toBeLessThan(0.1);
    });

    test('a sampled fight, replayed through the live engine, comes to the very same end', () => {
      for (const seed of seeds(12)) {
        const fight = encounter(seed);
        const simulator = new Simulator(fight, 'sensible');
        simulator.run(seed, 0, 3);
        const game = replay(fight, { seed, run: 2 });
        expect(game.cursor).toBeGreaterThan(2);
        expect(writeFight(game.fight), `encounter ${seed}`).toEqual(writeFight(simulator.arena.fight));
      }
    });

    test('a run goes the same way whatever was run before it', () => {
      for (const seed of seeds(10)) {
        const warmed = new Simulator(encounter(seed), 'sensible');
        warmed.run(seed, 0, 30);
        expect(new Simulator(encounter(seed), 'sensible').run(seed, 30, 40)).toEqual(warmed.run(seed, 30, 40));
      }
    });
  });
}
