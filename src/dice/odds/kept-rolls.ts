import { certain, Distribution, gcd } from '../distribution.ts';
import type { Budget } from '../limits.ts';
import { type Case, mixture } from './mixture.ts';

/** The work of handling a case, apart from its totals. */
const WORK_PER_CASE = 1000;

/** The sum of the highest `keep` of some unlike rolls. */
export function highestRollsOdds(rolls: readonly Distribution[], keep: number, budget: Budget): Distribution {
  return keep === 1 ? rolls.reduce((a, b) => bestOdds(a, b, budget)) : bestFewOdds(rolls, keep, budget);
}

/** The higher of two rolls. */
export function bestOdds(a: Distribution, b: Distribution, budget: Budget): Distribution {
  if (a.min !== b.min || a.step !== b.step) return bestOfUnlike(a, b, budget);
  const long = a.max < b.max ? b.chances : a.chances;
  const short = a.max < b.max ? a.chances : b.chances;
  const chances = budget.allocate(long.length);
  // Past the end of the shorter, the longer always wins.
  chances.set(long);
  for (let index = 0, end = short.length, longBelow = 0, shortUpTo = 0; index < end; index++) {
    const longHere = long[index] ?? 0;
    const shortHere = short[index] ?? 0;
    shortUpTo += shortHere;
    chances[index] = longHere * shortUpTo + shortHere * longBelow;
    longBelow += longHere;
  }
  return new Distribution(chances, a.min, a.step, a.tail + b.tail);
}

/** Lists both rolls by the same totals first. Those that can never be the higher count as the least that can. */
function bestOfUnlike(a: Distribution, b: Distribution, budget: Budget): Distribution {
  const min = Math.max(a.min, b.min);
  const step = gcd(gcd(a.step, b.step), a.min - b.min) || 1;
  const size = (Math.max(a.max, b.max) - min) / step + 1;
  const relisted = (roll: Distribution): Distribution => {
    const chances = budget.allocate(size).map((_, index) => roll.chance(min + index * step));
    chances[0] = roll.between(roll.min, min);
    return new Distribution(chances, min, step, roll.tail);
  };
  return bestOdds(relisted(a), relisted(b), budget);
}

/** Takes each total in turn as the lowest one kept. */
function bestFewOdds(rolls: readonly Distribution[], keep: number, budget: Budget): Distribution {
  for (const roll of rolls) budget.spend(roll.chances.length * WORK_PER_CASE);
  const totals = new Set(rolls.flatMap((roll) => roll.entries().map(([total]) => total)));
  // The tails are counted once here, and not again in every case.
  const tail = rolls.reduce((sum, roll) => sum + roll.tail, 0);
  const bare = rolls.map(({ chances, min, step }) => new Distribution(chances, min, step, 0));
  const cases = [...totals].flatMap((lowest) => casesWithLowest(lowest, bare, keep, budget));
  return mixture(cases, tail, budget);
}

/**
 * The cases in which the last roll kept totals `lowest`. Ties go to the earlier roll, so it is one particular roll.
 * `before[n]` and `after[n]` hold the cases with n higher rolls so far, before and after meeting that one.
 */
function casesWithLowest(lowest: number, rolls: readonly Distribution[], keep: number, budget: Budget): Case[] {
  let before: Case[][] = [[{ chance: 1, odds: certain(lowest) }]];
  let after: Case[][] = [];
  for (const roll of rolls) {
    budget.spend(2 * keep * WORK_PER_CASE);
    const advance = (cases: Case[][], higher: number, keptFrom: number) => [
      ...weighted(cases[higher], roll.between(-Infinity, keptFrom - 1)),
      ...keeping(cases[higher - 1], roll, keptFrom, budget),
    ];
    after = Array.from({ length: keep }, (_, higher) =>
      merged([...advance(after, higher, lowest + 1), ...weighted(before[higher], roll.chance(lowest))], budget),
    );
    before = Array.from({ length: keep }, (_, higher) => merged(advance(before, higher, lowest), budget));
  }
  return after[keep - 1] ?? [];
}

function weighted(cases: Case[] | undefined, weight: number): Case[] {
  return (cases ?? [])
    .map(({ chance, odds }) => ({ chance: chance * weight, odds }))
    .filter(({ chance }) => chance > 0);
}

/** The cases in which `roll` also makes `low` or more, and is added. */
function keeping(cases: Case[] | undefined, roll: Distribution, low: number, budget: Budget): Case[] {
  return weighted(cases, roll.atLeast(low)).map(({ chance, odds }) => ({
    chance,
    odds: odds.plus(roll.within(low, Infinity, budget), budget),
  }));
}

function merged(cases: Case[], budget: Budget): Case[] {
  if (cases.length < 2) return cases;
  const all = cases.reduce((sum, { chance }) => sum + chance, 0);
  const shares = cases.map(({ chance, odds }) => ({ chance: chance / all, odds }));
  return [{ chance: all, odds: mixture(shares, 0, budget) }];
}
