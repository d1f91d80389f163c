import { bandOf } from '../../engine/index.ts';
import type { AttackPlan } from './attack-plan.ts';
import type { Seat } from './seat.ts';

/** A melee attack must be this much better than shooting, to be worth the run. */
const CHARGE = 0.6;

export interface Candidate {
  readonly plan: AttackPlan;
  readonly reaches: boolean;
  /** Against the target alone, before any delay. */
  readonly worth: number;
  /** An area attack within reach, which may be worth more for those around the target. */
  readonly spreads: boolean;
  /** The most that any later candidate can be worth. */
  rest: number;
}

/** One fighter's attacks, ranked once for each kind of foe and stretch of distance. */
export class Armament {
  private readonly plans: readonly AttackPlan[];
  /** How far away an enemy is still worth a charge. */
  private readonly near: number;
  /** Every distance at which the ranking may change. */
  private readonly edges: readonly number[];
  private readonly rankings: (readonly Candidate[] | undefined)[];

  constructor(plans: readonly AttackPlan[], near: number, kinds: number) {
    this.plans = plans;
    this.near = near;
    this.edges = [...new Set([near, ...plans.flatMap(({ edges, longest }) => [...edges, longest])])].sort(
      (a, b) => a - b,
    );
    this.rankings = Array.from({ length: kinds * (this.edges.length + 1) }, () => undefined);
  }

  /** The best first. Those that are out of reach count only as a charge, or as a reason to close in. */
  against(target: Seat, distance: number): readonly Candidate[] {
    const key = target.kind * (this.edges.length + 1) + bandOf(distance, this.edges);
    return this.rankings[key] ?? this.rank(key, target, distance);
  }

  private rank(key: number, target: Seat, distance: number): readonly Candidate[] {
    const ranked = this.plans.map((plan) => this.weigh(plan, target, distance)).sort((a, b) => b.worth - a.worth);
    ranked.reduceRight((rest, candidate) => {
      candidate.rest = rest;
      return candidate.spreads ? Infinity : Math.max(rest, candidate.worth);
    }, -1);
    this.rankings[key] = ranked;
    return ranked;
  }

  private weigh(plan: AttackPlan, target: Seat, distance: number): Candidate {
    const reaches = distance <= plan.longest;
    const charges = plan.option.melee && distance <= this.near;
    let worth = 1;
    if (this.plans.length > 1)
      worth = reaches ? plan.worth(target, distance) : charges ? plan.worth(target, 0) * CHARGE : 0;
    return { plan, reaches, worth, spreads: reaches && plan.isArea, rest: Infinity };
  }
}
