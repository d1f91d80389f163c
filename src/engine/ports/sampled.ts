import type { Pool, Rng } from '../../dice/index.ts';
import type { Stance } from '../decision.ts';
import type { RuleId } from '../rule.ts';
import type { Sum } from '../sum.ts';
import { Dice, type Named } from './dice.ts';
import { KnownRoll, type Roll } from './roll.ts';

/** Rolls with no record. It draws the same faces as the table would from the same generator. */
export class SampledDice extends Dice {
  rng: Rng;
  private readonly stance: Stance;

  constructor(rng: Rng, stance: Stance) {
    super(undefined);
    this.rng = rng;
    this.stance = stance;
  }

  roll(pool: Pool, _who: Named, _label: string, _rule: RuleId, bonus?: Sum): Roll {
    const dice = pool.total(this.rng);
    return new KnownRoll(bonus === undefined ? dice : dice + bonus.total, dice);
  }

  draw(count: number): number {
    return this.rng.face(count) - 1;
  }

  protected stanceOf(): Stance {
    return this.stance;
  }
}
