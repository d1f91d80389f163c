import {
  type AttackOption,
  bandOf,
  type Carried,
  distanceBetween,
  type Fighter,
  isInCone,
  type Prepared,
} from '../../engine/index.ts';
import type { Arena } from './arena.ts';
import { aimedAt, attackCommand, rate } from './ratings.ts';
import { type Seat, seatsAround } from './seat.ts';

/** A second victim of a blast is seldom as near its middle as the first. */
const FURTHER_VICTIM = 0.6;
/** A large fight has no end of different bursts. */
const MOST_BURSTS = 200;

/** Who else stands within an area attack on one target, as of `Arena.layout`. */
interface Catch {
  readonly layout: number;
  readonly seats: readonly Seat[];
}

/** The bursts that begin with the same enemies. Each is kept, since a system may have worked something out for it. */
interface Burst {
  prepared: Prepared | undefined;
  /** By the seat of the next enemy. */
  readonly next: (Burst | undefined)[];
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
  private readonly radius: number;
  private readonly rounds: number;
  /** By the foe's kind and the range band. Fighters of one kind share it. */
  private readonly ratings: Map<number, number>;
  private attack: Prepared | undefined = undefined;
  /** By target. */
  private readonly commands: (Prepared | undefined)[];
  private burstsKept = 0;
  private bursts: Burst = { prepared: undefined, next: [] };
  private readonly catches: (Catch | undefined)[];

  constructor(arena: Arena, owner: Seat, option: AttackOption, ratings: Map<number, number>) {
    this.arena = arena;
    this.owner = owner;
    this.option = option;
    this.ratings = ratings;
    this.holder = option.weapon && arena.seatOf(option.weapon.holder);
    this.slot = option.weapon?.slot ?? 0;
    this.radius = option.reach.blast?.at(-1) ?? 0;
    this.rounds = option.rounds ?? 1;
    this.edges = option.reach.bands.map(({ edge }) => edge);
    this.longest = this.edges.at(-1) ?? option.reach.cone?.length ?? 0;
    this.isArea = option.reach.blast !== undefined || option.reach.cone !== undefined;
    this.commands = arena.seats.map(() => undefined);
    this.catches = arena.seats.map(() => undefined);
  }

  weapon(): Carried | undefined {
    return this.holder === undefined ? undefined : this.holder.fighter.gear[this.slot];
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
    const known = this.catches[target.index];
    const caught = known !== undefined && known.layout === this.arena.layout ? known.seats : this.catchAround(target);
    let others = 0;
    for (const { side, fighter, fighting } of caught) {
      if (side !== this.owner.side) others += fighting ? 1 : 0;
      else if (fighter.withdrawn === null) return 0;
    }
    return 1 + others * FURTHER_VICTIM;
  }

  private catchAround(target: Seat): readonly Seat[] {
    const { arena, owner } = this;
    const { cone } = this.option.reach;
    const aim = target.fighter.position;
    const seats =
      cone === undefined
        ? seatsAround(target, arena.seats, this.radius)
        : arena.seats.filter(
            (seat) => seat !== target && isInCone(seat.fighter.position, owner.fighter.position, aim, cone),
          );
    this.catches[target.index] = { layout: arena.layout, seats };
    return seats;
  }

  carryOut(target: Seat, distance: number): void {
    const { arena } = this;
    const { harm, drops } = arena;
    const weapon = this.weapon();
    const stock = weapon === undefined ? 0 : (weapon.left ?? weapon.count);
    const command = this.rounds > 1 ? this.burst(target, distance) : this.commands[target.index];
    arena.lastTarget = target;
    arena.act(command ?? this.firstCommand(target), this.owner);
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
  private burst(target: Seat, distance: number): Prepared {
    const { arena, owner } = this;
    const band = bandOf(distance, this.edges);
    const targets = [target];
    for (const seat of owner.side.enemies) {
      if (targets.length === this.rounds) break;
      if (!seat.fighting || seat === target || arena.isSheltered(seat)) continue;
      if (bandOf(distanceBetween(owner.fighter.position, seat.fighter.position), this.edges) === band)
        targets.push(seat);
    }
    let burst: Burst | undefined = this.bursts;
    for (const { index } of targets) burst = burst?.next[index];
    return burst?.prepared ?? this.firstBurst(targets, target);
  }

  private firstBurst(targets: readonly Seat[], first: Seat): Prepared {
    if (++this.burstsKept % MOST_BURSTS === 0) this.bursts = { prepared: undefined, next: [] };
    let burst = this.bursts;
    for (const { index } of targets) {
      burst.next[index] ??= { prepared: undefined, next: [] };
      burst = burst.next[index];
    }
    const at = Array.from(
      { length: this.rounds },
      (_, round) => (targets[round % targets.length] ?? first).fighter.name,
    );
    burst.prepared = aimedAt(this.attackOn(first.fighter), at);
    return burst.prepared;
  }
}
