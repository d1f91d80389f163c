import {
  type AttackOption,
  bandOf,
  type Carried,
  distanceBetween,
  type Fighter,
  isInCone,
  type Prepared,
} from '../../engine/index.ts';
import type { Arena, Seat } from './arena.ts';
import { aimedAt, attackCommand, rate } from './ratings.ts';

/** A second victim of a blast is seldom as near its middle as the first. */
const FURTHER_VICTIM = 0.6;

/** Who stands within an area attack on one target, as of `Arena.layout`. */
interface Catch {
  readonly layout: number;
  readonly friends: readonly Seat[];
  readonly enemies: readonly Seat[];
}

/** One attack option of one fighter: what it is worth against whom, its commands, and what it has done so far. */
export class AttackPlan {
  readonly owner: Seat;
  readonly option: AttackOption;
  readonly edges: readonly number[];
  readonly longest: number;
  readonly isArea: boolean;
  uses = 0;
  harm = 0;
  drops = 0;
  spent = 0;
  private readonly arena: Arena;
  private readonly holder: Seat | undefined;
  private readonly slot: number;
  private readonly rounds: number;
  /** By the foe's kind and the range band. Fighters of one kind share it. */
  private readonly ratings: Map<number, number>;
  private attack: Prepared | undefined = undefined;
  /** By target. */
  private readonly commands: (Prepared | undefined)[];
  /** The last one is used again if it fits, since a system may have worked something out for it. */
  private readonly bursts: ({ readonly at: readonly string[]; readonly prepared: Prepared } | undefined)[];
  private readonly catches: (Catch | undefined)[];

  constructor(arena: Arena, owner: Seat, option: AttackOption, ratings: Map<number, number>) {
    this.arena = arena;
    this.owner = owner;
    this.option = option;
    this.ratings = ratings;
    this.holder = option.weapon && arena.seatOf(option.weapon.holder);
    this.slot = option.weapon?.slot ?? 0;
    this.rounds = option.rounds ?? 1;
    this.edges = option.reach.bands.map(({ edge }) => edge);
    this.longest = this.edges.at(-1) ?? option.reach.cone?.length ?? 0;
    this.isArea = option.reach.blast !== undefined || option.reach.cone !== undefined;
    this.commands = arena.seats.map(() => undefined);
    this.bursts = arena.seats.map(() => undefined);
    this.catches = arena.seats.map(() => undefined);
  }

  weapon(): Carried | undefined {
    return this.holder?.fighter.gear[this.slot];
  }

  /** Against the target alone. */
  worth({ kind }: Seat, distance: number): number {
    const band = bandOf(distance, this.edges);
    const key = kind * (this.edges.length + 1) + band;
    const known = this.ratings.get(key);
    if (known !== undefined) return known;
    const { start, seats } = this.arena;
    const attacker = start.fighters[this.owner.index];
    // A foe of that kind on another side, so that nobody is rated against themselves.
    const foe = start.fighters.find((one, index) => seats[index]?.kind === kind && one.side !== attacker?.side);
    const middle = ((this.edges[band - 1] ?? 0) + (this.edges[band] ?? this.longest)) / 2;
    const rating =
      attacker && foe
        ? rate(start, { attacker, option: this.option, attack: this.attackOn(foe), foe, distance: middle })
        : 0;
    this.ratings.set(key, rating);
    return rating;
  }

  /** How many times its worth an area attack comes to: nothing if it would catch a friend. */
  crowd(target: Seat): number {
    const { friends, enemies } = this.catchAround(target);
    for (const { fighter } of friends) if (!fighter.withdrawn) return 0;
    let others = 0;
    for (const { fighting } of enemies) if (fighting) others++;
    return 1 + others * FURTHER_VICTIM;
  }

  private catchAround(target: Seat): Catch {
    const { layout } = this.arena;
    const known = this.catches[target.index];
    if (known?.layout === layout) return known;
    const { members, enemies } = this.owner.side;
    const isCaught = (seat: Seat): boolean => seat !== target && this.covers(seat.fighter, target);
    const found = { layout, friends: members.filter(isCaught), enemies: enemies.filter(isCaught) };
    this.catches[target.index] = found;
    return found;
  }

  private covers({ position }: Fighter, target: Seat): boolean {
    const { blast, cone } = this.option.reach;
    const aim = target.fighter.position;
    if (cone) return isInCone(position, this.owner.fighter.position, aim, cone);
    const radius = blast?.at(-1) ?? 0;
    return (
      Math.abs(position[0] - aim[0]) <= radius &&
      Math.abs(position[1] - aim[1]) <= radius &&
      distanceBetween(position, aim) <= radius
    );
  }

  carryOut(target: Seat, distance: number): void {
    const { arena } = this;
    const { harm, drops } = arena;
    const weapon = this.weapon();
    const stock = weapon === undefined ? 0 : (weapon.left ?? weapon.count);
    const single = this.commands[target.index] ?? this.firstCommand(target);
    arena.act(this.rounds === 1 ? single : this.burst(single, target, distance), this.owner);
    this.uses++;
    this.harm += arena.harm - harm;
    this.drops += arena.drops - drops;
    if (weapon !== undefined) this.spent += Math.max(0, stock - (weapon.left ?? weapon.count));
  }

  private firstCommand({ index, fighter }: Seat): Prepared {
    this.commands[index] = aimedAt(this.attackOn(fighter), [fighter.name]);
    return this.commands[index];
  }

  private attackOn(foe: Fighter): Prepared {
    this.attack ??= attackCommand(this.arena.start, this.owner.fighter, this.option, foe);
    return this.attack;
  }

  /** A round each for the enemies in the target's range band, and round again while there are rounds to spare. */
  private burst(single: Prepared, target: Seat, distance: number): Prepared {
    const { fight, rules } = this.arena;
    const band = bandOf(distance, this.edges);
    const at = [target.fighter.name];
    for (const { fighter, fighting } of this.owner.side.enemies) {
      if (at.length === this.rounds) break;
      if (!fighting || fighter === target.fighter || (rules.targetOf?.(fight, fighter) ?? fighter) !== fighter)
        continue;
      const own = distanceBetween(this.owner.fighter.position, fighter.position);
      if (bandOf(own, this.edges) === band) at.push(fighter.name);
    }
    for (let round = 0; at.length < this.rounds; round++) at.push(at[round] ?? target.fighter.name);
    const last = this.bursts[target.index];
    if (last?.at.every((name, round) => name === at[round])) return last.prepared;
    const prepared = aimedAt(single, at);
    this.bursts[target.index] = { at, prepared };
    return prepared;
  }
}
