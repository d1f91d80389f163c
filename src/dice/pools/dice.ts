import type { Distribution } from '../distribution.ts';
import { type Budget, LIMITS } from '../limits.ts';
import { sumOdds } from '../odds/sums.ts';
import { Pool } from '../pool.ts';
import type { FaceSource, Rng } from '../rng.ts';
import { type Die, rollDie, type Thrown, tally, throwDie } from '../thrown.ts';

/** Like dice added up: `3d6`, or `3d6!` if each explodes. */
export class Dice extends Pool {
  readonly count: number;
  readonly sides: number;
  readonly explodes: boolean;

  constructor(count: number, sides: number, explodes: boolean) {
    super(count * sides * (explodes ? LIMITS.explosions + 1 : 1));
    this.count = count;
    this.sides = sides;
    this.explodes = explodes;
  }

  total(rng: Rng): number {
    const { sides, explodes } = this;
    let total = 0;
    for (let left = this.count; left > 0; left--) total += rollDie(rng, sides, explodes);
    return total;
  }

  throw(source: FaceSource): Thrown {
    return tally(this.throwEach(source));
  }

  throwEach(source: FaceSource): Die[] {
    const dice: Die[] = [];
    for (let left = this.count; left > 0; left--) dice.push(throwDie(source, this.sides, this.explodes));
    return dice;
  }

  protected write(): string {
    return `${this.count}d${this.sides}${this.explodes ? '!' : ''}`;
  }

  protected odds(budget: Budget): Distribution {
    return sumOdds(this.count, this.sides, this.explodes, budget);
  }
}
