import type { Pool } from '../../dice/index.ts';
import type { Stance } from '../decision.ts';
import type { Fight, Fighter } from '../fight.ts';
import { type Refusal, refusalOf } from '../refusal.ts';
import type { RuleId } from '../rule.ts';
import type { Sum } from '../sum.ts';
import { type Branch, Branches } from './branches.ts';
import { Dice, type Json, type Named } from './dice.ts';
import { type Change, Journal, keyOf, sharedBy, Unread } from './journal.ts';
import { OpenRoll, type OpenRolls } from './open-roll.ts';
import type { Roll } from './roll.ts';
import { watchFight } from './watch.ts';

export interface Enumeration {
  readonly stance: Stance;
  /** Work allowed, in replays. Enumerations may share one budget. */
  readonly budget: { left: number };
  /** Whose hits are marked. */
  readonly focus: string | undefined;
  /** Whose fate is worked out. Using anybody else after a step against them throws `Overlooked`. */
  readonly followed: ReadonlySet<string>;
  /** Rolls to read in full before they go into a margin; see `Entangled`. */
  readonly reused: ReadonlySet<string>;
  /** Off only to check that merging changes nothing. */
  readonly merging: boolean;
}

/** Where a fold stands after some of its steps, on every branch that leads there. */
interface Stage<Kept> extends Branch {
  readonly kept: Kept;
  readonly bounds: OpenRolls['bounds'];
  changes: readonly Change[];
  readonly refusal?: Refusal | undefined;
}

/** Gives exact odds by replaying a rule down every branch. */
export class ExhaustiveDice extends Dice {
  /** A copy of the fight for the rules to work on. It is put back after each branch. */
  readonly fight: Fight;
  /** What has been reported on the present branch. */
  readonly marks: { hit: boolean; results: readonly string[] };
  /** Everyone aimed at or caught, on any branch. */
  readonly targets = new Set<string>();
  /** For each command, whom it changes or aims at on any branch. */
  readonly concerns: Set<string>[] = [];
  /** Marks a fighter as not worked out, so that using them throws `Overlooked`. */
  readonly overlook: (name: string) => void;
  /** Which command is running. Each of `marks.results` starts with it. */
  action = 0;
  private readonly journal = new Journal();
  private readonly rolls: OpenRolls;
  private readonly setup: Enumeration;

  constructor(fight: Fight, setup: Enumeration) {
    super(undefined);
    const watched = watchFight(fight, this.journal, (name) => this.concern(name));
    this.fight = watched.fight;
    this.overlook = watched.overlook;
    this.setup = setup;
    this.rolls = { branches: new Branches(setup.budget), bounds: [], reused: setup.reused };
    this.marks = this.journal.watch({ hit: false, results: [] });
  }

  /** Calls `rule` once for each branch, and then `leaf` with that branch's chance. */
  enumerate(rule: () => void, leaf: (chance: number) => void): void {
    this.walk({ answers: [], chance: 1 }, this.rolls.bounds, (branch) => {
      rule();
      leaf(branch.chance);
    });
  }

  /** Runs `rule`. If it is refused, takes back what it did and returns the refusal. */
  attempt(rule: () => void): Refusal | undefined {
    const mark = this.journal.mark();
    const refusal = refusalOf(rule);
    if (refusal) this.journal.rollBack(mark);
    return refusal;
  }

  roll(pool: Pool, _who: Named, label: string, _rule: RuleId, bonus?: Sum): Roll {
    return new OpenRoll(this.rolls, pool.distribution(), bonus?.total ?? 0, label);
  }

  draw(count: number): number {
    const fork = () => Array.from({ length: count }, (_, drawn) => ({ answers: [drawn], chance: 1 / count }));
    return this.rolls.branches.answer(fork);
  }

  override fold<Item, Kept extends Json>(
    items: readonly Item[],
    start: Kept,
    step: (kept: Kept, item: Item, index: number) => Kept,
  ): Kept {
    const { branches, bounds } = this.rolls;
    const outerRolls = bounds.length;
    const steps = items.map((item, index) => (kept: Kept): Kept => {
      branches.spend(1);
      try {
        return step(kept, item, index);
      } finally {
        this.rolls.bounds.length = outerRolls;
      }
    });
    // The whole fold is one fork, with a way on for each distinct ending. Its first answer only marks the place.
    if (this.setup.merging) branches.answer(() => this.endings(steps, start));
    return steps.reduce((kept, next) => next(kept), start);
  }

  override each<Item>(items: readonly Item[], step: (item: Item, index: number) => void): void {
    // Merging pays for the steps that follow, and the last has none.
    const last = items.length - 1;
    if (last > 0) {
      this.fold(items.slice(0, last), null, (_, item, index) => {
        step(item, index);
        return null;
      });
    }
    for (const item of items.slice(last)) step(item, last);
  }

  override against(target: Fighter, step: () => void): void {
    const { name, sheet, position } = target;
    super.against(target, step);
    // Other steps rely on these even when this one is skipped.
    if (target.sheet !== sheet || target.position !== position)
      throw new Error(`A step against ${name} changed too much`);
  }

  override follows({ name }: Fighter): boolean {
    this.targets.add(name);
    this.concern(name);
    const followed = this.setup.followed.has(name);
    if (!followed) this.overlook(name);
    return followed;
  }

  override keep<Key extends string>(state: Record<NoInfer<Key>, number | null>, key: Key, roll: Roll): void {
    if (this.setup.merging && !this.setup.reused.has(key)) Reflect.set(state, key, new Unread(key));
    else super.keep(state, key, roll);
  }

  override hit(target: Fighter): void {
    if (target.name === this.setup.focus) this.marks.hit = true;
  }

  override result(label: string): void {
    if (this.setup.focus === undefined) this.marks.results = [...this.marks.results, `${this.action}:${label}`];
  }

  protected stanceOf(): Stance {
    return this.setup.stance;
  }

  private concern(name: string): void {
    const names = this.concerns[this.action] ?? new Set();
    this.concerns[this.action] = names.add(name);
  }

  /** Adds one step at a time, keeping a single branch, with the whole chance, for each state that the steps can leave. */
  private endings<Kept extends Json>(steps: readonly ((kept: Kept) => Kept)[], start: Kept): Branch[] {
    const { journal, rolls } = this;
    const mark = journal.mark();
    let stages: Stage<Kept>[] = [{ answers: [0], chance: 1, kept: start, bounds: rolls.bounds, changes: [] }];
    const refused: Branch[] = [];
    for (const step of steps) {
      const next = this.advance(stages, step);
      refused.push(...next.filter(({ refusal }) => refusal));
      stages = next.filter(({ refusal }) => !refusal);
      // What all the stages agree on is made once, so that no later step has to carry it.
      const shared = sharedBy(stages.map(({ changes }) => changes));
      journal.redo(shared);
      for (const stage of stages)
        stage.changes = stage.changes.filter(({ slot }) => !shared.some((one) => one.slot === slot));
    }
    journal.rollBack(mark);
    return [...refused, ...stages];
  }

  private advance<Kept extends Json>(stages: readonly Stage<Kept>[], step: (kept: Kept) => Kept): Stage<Kept>[] {
    const { journal, rolls } = this;
    const mark = journal.mark();
    const merged = new Map<string, Stage<Kept>>();
    for (const from of stages) {
      journal.redo(from.changes);
      this.walk({ answers: [], chance: from.chance }, from.bounds, (branch) => {
        let { kept } = from;
        const refusal = refusalOf(() => {
          kept = step(kept);
        });
        const { answers, chance } = branch;
        const { bounds } = rolls;
        const changes = journal.changesSince(mark);
        const key = `${refusal?.message ?? JSON.stringify(kept)}|${bounds}|${keyOf(changes)}`;
        const twin = merged.get(key);
        if (twin) twin.chance += chance;
        else merged.set(key, { answers: from.answers.concat(answers), chance, kept, bounds, changes, refusal });
      });
      journal.rollBack(mark);
    }
    return [...merged.values()];
  }

  private walk(from: Branch, narrowed: OpenRolls['bounds'], run: (branch: Branch) => void): void {
    const mark = this.journal.mark();
    const { bounds } = this.rolls;
    this.rolls.branches.walk(from, (branch) => {
      this.rolls.bounds = narrowed.slice();
      run(branch);
      this.journal.rollBack(mark);
    });
    this.rolls.bounds = bounds;
  }
}
