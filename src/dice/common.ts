// Pools that rules ask for by their figures. The same figures give the same pool, so its odds are worked out once.
// Simulations call these for every attack: a repeat call only indexes an array or a map.
import { InputError } from '../errors.ts';
import { LIMITS } from './limits.ts';
import { parseDice } from './parse.ts';
import type { Pool } from './pool.ts';
import { Constant, Sum } from './pools/arithmetic.ts';
import { Dice } from './pools/dice.ts';
import type { WildDieOne } from './pools/die-code.ts';
import { BestOfTwo } from './pools/kept.ts';

const NO_DICE = new Constant(0);
const TEXTS_REMEMBERED = 1000;

const plain: Pool[][] = [];
const acing: Pool[][] = [];
const codes: Record<WildDieOne, Pool[]> = { drop: [], add: [], complication: [] };
const plainTexts = new Map<string, Pool>();
const acingTexts = new Map<string, Pool>();

export function plainDice(count: number, sides: number): Pool {
  return plain[sides]?.[count] ?? firstDice(plain, count, sides, false);
}

/** Dice that each explode. */
export function acingDice(count: number, sides: number): Pool {
  return acing[sides]?.[count] ?? firstDice(acing, count, sides, true);
}

function firstDice(known: Pool[][], count: number, sides: number, explodes: boolean): Pool {
  const countable = Number.isInteger(count) && count >= 0 && count <= LIMITS.dice;
  // A d1 would explode for ever.
  const castable = Number.isInteger(sides) && sides >= (explodes ? 2 : 1) && sides <= LIMITS.sides;
  if (count !== 0 && !(countable && castable)) throw new InputError(`Cannot roll ${count} dice of ${sides} sides.`);
  const pool = count === 0 ? NO_DICE : new Dice(count, sides, explodes);
  known[sides] ??= [];
  known[sides][count] = pool;
  return pool;
}

/** A D6 die code such as 4D+2, with its Wild Die. */
export function dieCode(dice: number, pips: number, wildDieOne: WildDieOne): Pool {
  codes[wildDieOne][dice] ??= parseDice(`${Math.max(0, dice)}D`, { wildDieOne });
  return withBonus(codes[wildDieOne][dice], pips);
}

export function withBonus(pool: Pool, bonus: number): Pool {
  if (bonus === 0) return pool;
  const { bonuses, penalties } = pool.derived;
  const known = bonus > 0 ? bonuses : penalties;
  const size = Math.abs(bonus);
  const found = known[size];
  if (found) return found;
  if (!Number.isSafeInteger(bonus)) throw new InputError(`A bonus to a roll must be a whole number, not ${bonus}.`);
  known[size] = new Sum(pool, bonus > 0 ? 1 : -1, new Constant(size));
  return known[size];
}

export function sumOf(a: Pool, b: Pool): Pool {
  const { sums } = a.derived;
  return sums.get(b) ?? remember(sums, b, new Sum(a, 1, b));
}

/** The higher of two rolls. */
export function bestOf(a: Pool, b: Pool): Pool {
  const { bests } = a.derived;
  return bests.get(b) ?? remember(bests, b, new BestOfTwo(a, b));
}

function remember(known: WeakMap<Pool, Pool>, key: Pool, pool: Pool): Pool {
  known.set(key, pool);
  return pool;
}

/** `parseDice` for figures that come up again and again, such as a weapon's damage. */
export function poolOf(text: string, options?: { readonly acing?: boolean }): Pool {
  const known = options?.acing ? acingTexts : plainTexts;
  const found = known.get(text);
  if (found) return found;
  const pool = parseDice(text, options);
  if (known.size >= TEXTS_REMEMBERED) known.clear();
  known.set(text, pool);
  return pool;
}
