import { type Fighter, SampledDice } from '../../engine/index.ts';

/** Sampled dice that count attacks and note who is hit. */
export class CountingDice extends SampledDice {
  attacks = 0;
  private deferred = true;
  readonly struck: Fighter[] = [];

  override defer(): void {
    this.deferred = true;
  }

  override mayHaveDeferred(): boolean {
    const { deferred } = this;
    this.deferred = false;
    return deferred;
  }

  override attack(): void {
    this.attacks++;
  }

  override hit(target: Fighter): void {
    this.struck.push(target);
  }
}
