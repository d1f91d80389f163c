import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exactOdds } from '../src/analysis/exact.ts';
import { oddsOf } from '../src/analysis/index.ts';
import { play, redo, startGame, undo } from '../src/campaign/index.ts';
import { Rng } from '../src/dice/index.ts';
import {
  copyFight,
  emptyFight,
  formatLine,
  muster,
  OverBudget,
  perform,
  readCommand,
  refit,
  rulesCited,
  SampledDice,
  tableRules,
  writeFighter,
} from '../src/engine/index.ts';
import { InputError } from '../src/errors.ts';
import { randomCommand } from './random-commands.ts';

const RUNS = Number(process.env.LAW_RUNS ?? 1);
const seeds = (runs, law) =>
  fc.assert(fc.property(fc.nat(), law), { seed: 1977, numRuns: runs * RUNS, endOnFailure: true });
const json = (value) => JSON.parse(JSON.stringify(value));
const stored = ({ system: _, seats: __, fighters, ...rest }) => json({ ...rest, fighters: fighters.map(writeFighter) });
const sensible = () => 'sensible';

/** What must hold in every system, checked on random play among its ready-made fighters. */
export function systemLaws(system) {
  const listed = new Set([...system.rules, ...tableRules].map(({ id }) => id));

  function randomFight(rng, size) {
    const fight = emptyFight(system);
    const entries = Array.from({ length: size }, (_, index) => ({
      preset: system.presets[rng.face(system.presets.length) - 1].id,
      count: 1,
      side: index % 2 ? 'empire' : 'rebels',
      credits: 20_000,
      position: [rng.face(system.board.apart + 1) - 1, rng.face(2) - 1],
    }));
    muster(fight, entries);
    return fight;
  }

  function tryRandom(game, rng, wanted) {
    const command = randomCommand(game.fight, rng, wanted);
    const seed = rng.face(1e6);
    try {
      return { command, seed, step: play(game, command, { rng: new Rng(seed), stanceOf: sensible }) };
    } catch (error) {
      if (error instanceof InputError) return { command, step: { kind: 'faulty' } };
      throw new Error(`${JSON.stringify(command)} threw`, { cause: error });
    }
  }

  /** Plays at random, and calls `check` with the game before each command that was carried out. */
  function playAtRandom(seed, length, check = () => {}) {
    const rng = new Rng(seed);
    let game = startGame(randomFight(rng, 6));
    for (let count = 0; count < length && game.fight.fighters.length > 1; count++) {
      const played = tryRandom(game, rng);
      if (played.step.kind === 'refused') expect(listed).toContain(played.step.refusal.rule);
      if (played.step.kind !== 'done') continue;
      check(game, played);
      game = played.step.game;
    }
    return game;
  }

  /** Up to `count` attacks that can be made one after another, with other things in between if `mixed`. */
  function randomAttacks(rng, count, mixed = false) {
    const fight = randomFight(rng, 4);
    let game = startGame(fight);
    for (let tries = 0; tries < 40 && game.cursor < count && game.fight.fighters.length > 1; tries++)
      game = tryRandom(game, rng, mixed && game.cursor % 2 === 1 ? undefined : 'attack').step.game ?? game;
    return { fight, commands: game.log.map(({ command }) => command) };
  }

  const chances = ({ targets }) =>
    Object.fromEntries(
      targets.flatMap(({ name, hit, outcomes }) => [
        [`${name} hit`, hit],
        ...Object.entries(outcomes).map(([state, chance]) => [`${name} ${state}`, chance]),
      ]),
    );

  function expectClose(got, wanted, tolerance, commands) {
    for (const key of Object.keys({ ...got, ...wanted })) {
      // A rare deviation may never be sampled, which leaves its bystander off the list.
      if (tolerance > 1e-6 && !(`${key.replace(/ \S+$/, '')} hit` in got)) continue;
      expect(Math.abs((got[key] ?? 0) - (wanted[key] ?? 0)), `${key} in ${JSON.stringify(commands)}`).toBeLessThan(
        tolerance,
      );
    }
  }

  describe(`${system.name}, in random play`, () => {
    test('every command leaves a state that the schemas accept, so nothing is negative, and cites only listed rules', async () => {
      let carriedOut = 0;
      await seeds(6, (seed) => {
        playAtRandom(seed, 120, (_, { command, step }) => {
          carriedOut++;
          const { fight } = step.game;
          const again = emptyFight(system, json(fight.options));
          muster(again, stored(fight).fighters);
          expect(stored(again).fighters, JSON.stringify(command)).toEqual(stored(fight).fighters);
          expect(json(system.table.parse(json(fight.table)))).toEqual(json(fight.table));
          for (const rule of step.entry.lines.flatMap(rulesCited)) expect(listed).toContain(rule);
          expect(step.entry.lines.map(formatLine).join('\n')).not.toMatch(/NaN|undefined|Infinity|\bnull\b|\[object/);
          expect(step.entry.lines.length, JSON.stringify(command)).toBeGreaterThan(0);
          for (const fighter of copyFight(fight).fighters) {
            const shown = () => json([system.characters.sheetOf(fight, fighter), system.statusOf(fight, fighter)]);
            const before = shown();
            refit(fight, fighter);
            expect(shown(), `a stale profile after ${JSON.stringify(command)}`).toEqual(before);
          }
        });
      });
      expect(carriedOut).toBeGreaterThan(150);
    });

    test('undo restores each earlier state exactly and redo each later one, from a log stored as JSON', () =>
      seeds(6, (seed) => {
        const states = [];
        const end = playAtRandom(seed, 100, ({ fight }) => states.push(stored(fight)));
        states.push(stored(end.fight));
        let game = { ...end, log: json(end.log) };
        for (const move of [undo, redo]) {
          for (const _ of end.log) {
            game = move(game);
            expect(stored(game.fight)).toEqual(states[game.cursor]);
          }
        }
      }));

    test('the faces of a roll, typed in, replay it to the same explanation and the same state', () =>
      seeds(8, (seed) => {
        playAtRandom(seed, 100, (game, { command, step: { entry, game: after } }) => {
          const typed = play(game, readCommand(system, json(command)), {
            rng: new Rng(0),
            answers: json(entry.answers),
            facesOf: () => undefined,
          });
          expect(typed.entry.lines).toEqual(entry.lines);
          expect(stored(typed.game.fight)).toEqual(stored(after.fight));
        });
      }));

    test('sampled dice end where the table does from the same seed', () =>
      seeds(8, (seed) => {
        playAtRandom(seed, 100, (game, { command, seed: rolled, step }) => {
          const fight = copyFight(game.fight);
          perform(new SampledDice(new Rng(rolled), 'sensible'), fight, command);
          expect(stored(fight), JSON.stringify(command)).toEqual(stored(step.game.fight));
        });
      }));

    test('exact odds sum to 1 and agree with sampling of the same rule', async () => {
      let compared = 0;
      await seeds(12, (seed) => {
        const { fight, commands } = randomAttacks(new Rng(seed), 1 + (seed % 2));
        const stance = seed % 3 ? 'never' : 'sensible';
        const exact = oddsOf(fight, commands, { stance, budget: 50_000, samples: 1 });
        if (!exact.exact || commands.length === 0) return;
        compared++;
        for (const { outcomes } of exact.targets)
          expect(Object.values(outcomes).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
        expectClose(
          chances(oddsOf(fight, commands, { stance, budget: 0, samples: 4000, seed })),
          chances(exact),
          0.04,
          commands,
        );
      });
      expect(compared).toBeGreaterThan(5);
    });

    test('merging branches and keeping targets and commands apart changes no chance', async () => {
      let compared = 0;
      await seeds(14, (seed) => {
        const { fight, commands } = randomAttacks(new Rng(seed), 1 + (seed % 3), seed % 2 === 0);
        const odds = (merging) =>
          chances(exactOdds(fight, commands, { stance: 'never', budget: { left: 20_000 }, merging }));
        try {
          expectClose(odds(true), odds(false), 1e-9, commands);
          compared++;
        } catch (error) {
          if (!(error instanceof OverBudget)) throw error;
        }
      });
      expect(compared).toBeGreaterThan(4);
    });
  });

  describe(`${system.name}'s data`, () => {
    test('items have distinct ids, a description and a summary, and kits hold only what is listed', () => {
      const ids = system.catalog.map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
      for (const item of system.catalog) {
        expect(item.description, item.id).toMatch(/\w/);
        expect(item.origin).not.toBe('homebrew');
        expect(system.summarize(item), item.id).not.toMatch(/undefined|NaN/);
        for (const { id } of item.contents ?? []) expect(ids).toContain(id);
      }
    });

    test('every figure on a sheet that can be rolled names a real action', () => {
      const fight = emptyFight(system);
      muster(fight, [{ name: 'New hero', ...system.characters.blank }, ...system.presets.map(({ id }) => id)]);
      for (const fighter of fight.fighters) {
        const figures = system.characters.sheetOf(fight, fighter).flatMap((section) => section.figures);
        expect(figures.length).toBeGreaterThan(0);
        for (const { roll } of figures) if (roll) expect(readCommand(system, roll).by).toBe(fighter.name);
      }
    });

    test.runIf(system.characters.random)('a random character is legal, and the same for the same seed', () =>
      seeds(100, (seed) => {
        const entry = system.characters.random(new Rng(seed));
        expect(system.characters.random(new Rng(seed))).toEqual(entry);
        const [hero] = muster(emptyFight(system), [{ name: 'Hero', ...entry }]);
        expect(system.characters.faultsOf(hero)).toEqual([]);
        expect(hero.gear.some(({ item }) => item.kind === 'weapon')).toBe(true);
      }),
    );
  });
}
