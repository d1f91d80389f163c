import type { Distribution } from '../distribution.ts';
import type { Budget } from '../limits.ts';
import { lowestDiceOdds } from '../odds/kept-dice.ts';
import { bestOdds, highestRollsOdds } from '../odds/kept-rolls.ts';
import { dieOdds } from '../odds/sums.ts';
import { Pool } from '../pool.ts';
import type { FaceSource, Rng } from '../rng.ts';
import { dieTotal, joined, rollDie, type Thrown, tally } from '../thrown.ts';
import type { Dice } from './dice.ts';
import { Keep } from './keep.ts';

/** Some of a handful of like dice: `4d6kh3`. An exploding die counts as one die. */
export class KeptDice extends Pool {
  private readonly dice: Dice;
  private readonly keep: Keep;

  constructor(dice: Dice, keep: Keep) {
    super(dice.reach);
    this.dice = dice;
    this.keep = keep;
  }

  total(rng: Rng): number {
    const { count, sides, explodes } = this.dice;
    for (let index = 0; index < count; index++) this.keep.offer(index, rollDie(rng, sides, explodes));
    return this.keep.sum();
  }

  throw(source: FaceSource): Thrown {
    const dice = this.dice.throwEach(source);
    for (const die of this.keep.dropped(dice, dieTotal)) die.dropped = true;
    return tally(dice);
  }

  protected write(): string {
    return this.dice.text + this.keep.text;
  }

  // The highest dice are the lowest of their negatives.
  protected odds(budget: Budget): Distribution {
    const { count, sides, explodes } = this.dice;
    const die = dieOdds(sides, explodes, budget).times(-this.keep.sign, budget);
    return lowestDiceOdds(die, count, this.keep.count, budget).times(-this.keep.sign, budget);
  }
}

/** Some of several rolls: `{1d8,1d6,1d4}kh2`, or `max(1d8!,1d6!)` to keep one. */
export class KeptRolls extends Pool {
  private readonly pools: readonly Pool[];
  private readonly keep: Keep;

  constructor(pools: readonly Pool[], keep: Keep) {
    super(pools.reduce((reach, pool) => reach + pool.reach, 0));
    this.pools = pools;
    this.keep = keep;
  }

  total(rng: Rng): number {
    let index = 0;
    for (const pool of this.pools) this.keep.offer(index++, pool.total(rng));
    return this.keep.sum();
  }

  throw(source: FaceSource): Thrown {
    const rolls = this.pools.map((pool) => pool.throw(source));
    for (const roll of this.keep.dropped(rolls, ({ total }) => total)) {
      for (const die of roll.dice) die.dropped = true;
    }
    const total = this.keep.sum();
    const list = rolls.reduce((all, roll) => joined(total, `${all.working}, ${roll.working}`, all, roll));
    list.working = this.around(list.working);
    return list;
  }

  protected write(): string {
    return this.around(this.pools.map((pool) => pool.text).join(','));
  }

  protected odds(budget: Budget): Distribution {
    const { count, sign } = this.keep;
    const rolls = this.pools.map((pool) => pool.distribution(budget));
    if (sign > 0) return highestRollsOdds(rolls, count, budget);
    const negatives = rolls.map((roll) => roll.times(-1, budget));
    return highestRollsOdds(negatives, count, budget).times(-1, budget);
  }

  private around(list: string): string {
    if (this.keep.count > 1) return `{${list}}${this.keep.text}`;
    return `${this.keep.sign > 0 ? 'max' : 'min'}(${list})`;
  }
}

/** The higher of two rolls, which is every roll of a Wild Card. It is `KeptRolls` without the bookkeeping. */
export class BestOfTwo extends Pool {
  private readonly first: Pool;
  private readonly second: Pool;

  constructor(first: Pool, second: Pool) {
    super(first.reach + second.reach);
    this.first = first;
    this.second = second;
  }

  total(rng: Rng): number {
    return Math.max(this.first.total(rng), this.second.total(rng));
  }

  throw(source: FaceSource): Thrown {
    return this.inFull().throw(source);
  }

  protected write(): string {
    return this.inFull().text;
  }

  protected odds(budget: Budget): Distribution {
    return bestOdds(this.first.distribution(budget), this.second.distribution(budget), budget);
  }

  private inFull(): Pool {
    return new KeptRolls([this.first, this.second], new Keep(1, 1));
  }
}
