import type { Pool } from '../../dice/index.ts';
import type { Decision, Habits, Stance } from '../decision.ts';
import type { Explanation } from '../explanation.ts';
import type { Fighter } from '../fight.ts';
import { Refusal } from '../refusal.ts';
import type { RuleId } from '../rule.ts';
import { Sum, type Unit } from '../sum.ts';
import { KnownRoll, type Roll } from './roll.ts';

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export interface Named {
  readonly name: string;
}

/**
 * Everything that a rule cannot know by itself. A rule changes the fight it is given and depends on nothing
 * but that fight, its command and this port, so the port alone decides whether it is played, enumerated or sampled.
 */
export abstract class Dice {
  /** Only at the table. Write `dice.log?.note(…)`, so that the text is not even built elsewhere. */
  readonly log: Explanation | undefined;
  /** The running command's own answers to decisions, and whether the GM overrules its refusals. */
  orders: Habits | undefined = undefined;
  overruled = false;

  protected constructor(log: Explanation | undefined) {
    this.log = log;
  }

  /** Rolls `pool` and adds `bonus`, which must be complete by now. */
  abstract roll(pool: Pool, who: Named, label: string, rule: RuleId, bonus?: Sum): Roll;

  /** One of `count` equally likely things, from 0: a card, or a tie's lot. It is never typed in. */
  abstract draw(count: number): number;

  protected abstract stanceOf(who: Fighter): Stance;

  /** Starts a sum, which takes its place in the explanation here. */
  sum(label: string, unit: Unit = 'number'): Sum {
    return this.log === undefined ? new Sum(false) : this.log.startSum(label, unit);
  }

  /** A total that was rolled at the table and called out, modifiers included. */
  called(total: number, who: Named, label: string): Roll {
    this.log?.note('table/called-roll', `${who.name} calls ${total} for ${label}`);
    return new KnownRoll(total, undefined);
  }

  /** `advise` is the sensible answer. It runs only if that is wanted, and may ask questions of rolls. */
  decide<Choice extends string>(decision: Decision<Choice>, who: Fighter, advise?: () => Choice): Choice {
    const habit = this.habitOf(decision, who);
    if (habit === 'sensible' || habit === 'ask') return advise === undefined ? decision.choices[1] : advise();
    return habit === 'never' ? decision.choices[0] : choiceNamed(decision, habit);
  }

  /** Whether the fighter is sure to decline. It asks nothing. */
  declines(decision: Decision, who: Fighter): boolean {
    const habit = this.habitOf(decision, who);
    return habit === 'never' || habit === decision.choices[0];
  }

  protected habitOf(decision: Decision, who: Fighter): string {
    return this.orders?.[decision.id] ?? who.habits?.[decision.id] ?? this.stanceOf(who);
  }

  /** Stops the command, unless the GM overrules: the rule must then carry on as best it can. */
  refuse(rule: RuleId, why: string, lost = false): void {
    if (!this.overruled) throw new Refusal(rule, why, lost);
    this.log?.add({ kind: 'overruled', rule, text: why });
  }

  /** Refuses because the fighter is in no state to act. Call it before anything has changed. */
  unable(rule: RuleId, why: string): void {
    this.refuse(rule, why, true);
  }

  /**
   * `reduce`, except that exact odds merge the branches that agree after each step, so that they add up rather than
   * multiply. A step passes things on only through the fight and its result, never by assigning to an outer variable.
   */
  fold<Item, Kept extends Json>(
    items: readonly Item[],
    start: Kept,
    step: (kept: Kept, item: Item, index: number) => Kept,
  ): Kept {
    let kept = start;
    let index = 0;
    for (const item of items) kept = step(kept, item, index++);
    return kept;
  }

  /** A loop that merges between its steps, on the terms of `fold`. */
  each<Item>(items: readonly Item[], step: (item: Item, index: number) => void): void {
    let index = 0;
    for (const item of items) step(item, index++);
  }

  /**
   * What happens to one target, aimed at or within a blast. The step may roll, and read anything, but change only the
   * target (but not its sheet or position): exact odds skip it while they work out somebody else's.
   */
  against(target: Fighter, step: () => void): void {
    if (this.follows(target)) step();
  }

  /** `against`, for a step that is the rest of its function: `if (!dice.follows(target)) return`. */
  follows(_target: Fighter): boolean {
    return true;
  }

  /** Lists a fighter among the targets of the odds, though nothing happens to them inside `against`. */
  involve(target: Fighter): void {
    this.follows(target);
  }

  /**
   * Stores a roll's total in a fighter's state, such as a dodge that stands for the round. Exact odds read the total
   * only if some rule then reads that key, so go on using the roll itself for now.
   */
  keep<Key extends string>(state: Record<NoInfer<Key>, number | null>, key: Key, roll: Roll): void {
    state[key] = roll.value();
  }

  /** Reports that a rule has left something in the fight for a later rule to settle. */
  defer(): void {}

  /** Whether to look for any such thing. Only a port that sees a whole fight can say that none is new since last asked. */
  mayHaveDeferred(): boolean {
    return true;
  }

  /** Reports that `attacker` makes one attack, hit or miss. */
  attack(_attacker: Fighter, _weapon: Named): void {}

  /** Reports a hit, harmless or not. */
  hit(_target: Fighter): void {}

  /** Reports how a task ended, in a few fixed words ("safe jump"): its odds are given by these. */
  result(_label: string): void {}
}

function choiceNamed<Choice extends string>({ choices }: Decision<Choice>, name: string): Choice {
  return choices.find((choice) => choice === name) ?? choices[0];
}
