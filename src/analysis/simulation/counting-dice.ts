import type { Rng } from '../../dice/index.ts';
import { type Fighter, SampledDice, type Stance } from '../../engine/index.ts';

/** Sampled dice that count attacks, and tell of each hit just before its harm is done. */
export class CountingDice extends SampledDice {
  attacks = 0;
  private deferred = true;
  private readonly watcher: { noteHit(target: Fighter): void } | undefined;

  constructor(rng: Rng, stance: Stance, watcher?: CountingDice['watcher']) {
    super(rng, stance);
    this.watcher = watcher;
  }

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
    this.watcher?.noteHit(target);
  }
}
