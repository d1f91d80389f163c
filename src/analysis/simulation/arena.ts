import { Rng } from '../../dice/index.ts';
import {
  type Command,
  copyFight,
  distanceBetween,
  type Fight,
  type Fighter,
  isDown,
  isFighting,
  isVehicle,
  type Prepared,
  passTurn,
  performPrepared,
  prepare,
  readCommand,
  type Shape,
  type TacticRules,
} from '../../engine/index.ts';
import { CountingDice } from './counting-dice.ts';
import { firstFighting, nearestTo, type Seat, type Side } from './seat.ts';
import { type Style, stanceOf } from './styles.ts';
import { uniformFight } from './uniform.ts';

/** Harm is counted in whole thousandths of a fighter, so that sums do not depend on how runs are shared out. */
export const HARM_UNITS = 1000;

/** One fight at a time, played in place by the rules, with a running count of who is left. */
export class Arena {
  readonly start: Fight;
  readonly rules: TacticRules<Shape>;
  readonly dice: CountingDice;
  readonly sides: readonly Side[];
  readonly seats: readonly Seat[];
  fight: Fight;
  readonly kinds: number;
  private readonly hasVehicles: boolean;
  /** 0 while everybody is where they began. A new number whenever somebody moves, or gets up again. */
  layout = 0;
  private layouts = 0;
  sidesFighting = 0;
  /** Harm done to enemies, and enemies dropped, in all the fights so far. */
  harm = 0;
  drops = 0;
  /** Set to keep the commands of a fight, for replaying it at the table. */
  record: Command[] | undefined = undefined;
  /** Saves looking up who is hit, as a rule. */
  lastTarget: Seat | undefined = undefined;
  private lastStruck: Seat | undefined = undefined;
  private readonly endTurnCommand: Command;

  constructor(start: Fight, style: Style) {
    this.start = copyFight(uniformFight(start));
    this.fight = copyFight(this.start);
    this.rules = start.system.tactics;
    this.endTurnCommand = readCommand(start.system, 'end-turn');
    this.dice = new CountingDice(new Rng(0), stanceOf(style), this);
    const sides = new Map<string, Side>();
    const likenesses = start.fighters.map(({ sheet, gear }) => JSON.stringify([sheet, gear.map(({ item }) => item)]));
    const kinds = [...new Set(likenesses)];
    this.kinds = kinds.length;
    this.hasVehicles = start.fighters.some((fighter) => isVehicle(start.system, fighter));
    this.seats = this.fight.fighters.map((fighter, index) => {
      const side = sides.get(fighter.side) ?? {
        name: fighter.side,
        enemies: [],
        members: [],
        strength: 0,
        fighting: 0,
      };
      sides.set(side.name, side);
      if (isFighting(start, fighter) || fighter.withdrawn || isDown(start, fighter)) side.strength++;
      return {
        index,
        side,
        kind: kinds.indexOf(likenesses[index] ?? ''),
        fighter,
        fighting: false,
        struck: false,
        health: 1,
        earlier: undefined,
        dropped: false,
        testedMorale: false,
        quarry: side.enemies,
        foe: undefined,
        distance: 0,
        sawLayout: 0,
      };
    });
    this.sides = [...sides.values()];
    for (const side of this.sides)
      for (const seat of this.seats) (seat.side === side ? side.members : side.enemies).push(seat);
  }

  reset(rng: Rng): void {
    this.fight = copyFight(this.start);
    this.dice.rng = rng;
    // A fight in progress may start with something unsettled.
    this.dice.defer();
    for (const seat of this.seats) {
      seat.fighter = this.fight.fighters[seat.index] ?? seat.fighter;
      seat.dropped = false;
      seat.testedMorale = false;
      seat.foe = undefined;
      this.review(seat);
    }
    this.layout = 0;
  }

  seatOf(name: string): Seat | undefined {
    const index = this.fight.seats.get(name);
    return index === undefined ? undefined : this.seats[index];
  }

  prepared(command: Command): Prepared {
    return prepare(this.start.system, command);
  }

  /** Carries out a command, and takes stock of whoever it hit. */
  act(prepared: Prepared, actor: Seat): void {
    const { fighter } = actor;
    const { position } = fighter;
    this.record?.push(prepared.command);
    performPrepared(this.dice, this.fight, prepared, fighter);
    if (this.lastStruck !== undefined) this.takeStock(actor.side);
    if (fighter.position !== position) this.layout = ++this.layouts;
  }

  /** A command of the table's own, such as starting the fight. */
  step(prepared: Prepared): void {
    this.record?.push(prepared.command);
    performPrepared(this.dice, this.fight, prepared);
    this.takeStock(undefined);
  }

  endTurn({ fighter }: Seat): void {
    this.record?.push(this.endTurnCommand);
    passTurn(this.dice, this.fight, fighter);
    if (this.lastStruck !== undefined) this.takeStock(undefined);
  }

  noteHit(target: Fighter): void {
    const likely = this.lastTarget;
    const seat = likely !== undefined && likely.fighter === target ? likely : this.seatOf(target.name);
    if (seat === undefined || seat.struck) return;
    seat.struck = true;
    seat.health = this.rules.health(target);
    seat.earlier = this.lastStruck;
    this.lastStruck = seat;
  }

  private takeStock(attackers: Side | undefined): void {
    for (let seat = this.lastStruck; seat !== undefined; seat = seat.earlier) {
      const { fighting } = seat;
      seat.struck = false;
      this.review(seat);
      if (seat.side === attackers) continue;
      const lost = seat.health - this.rules.health(seat.fighter);
      if (lost > 0) this.harm += Math.round(lost * HARM_UNITS);
      if (fighting && !seat.fighting) this.drops++;
    }
    this.lastStruck = undefined;
  }

  /** Notices if the fighter has left the fight or come back to it. */
  review(seat: Seat): void {
    if (isFighting(this.fight, seat.fighter)) {
      if (!seat.fighting) this.recount(seat, true);
      return;
    }
    if (!seat.dropped) seat.dropped = isDown(this.fight, seat.fighter);
    if (seat.fighting) this.recount(seat, false);
  }

  private recount(seat: Seat, fighting: boolean): void {
    const { side } = seat;
    seat.fighting = fighting;
    side.fighting += fighting ? 1 : -1;
    if (side.fighting === (fighting ? 1 : 0)) this.sidesFighting += fighting ? 1 : -1;
    if (fighting) this.layout = ++this.layouts;
  }

  /** The nearest enemy, or whatever shelters them. The seat's `distance` is then how far away that is. */
  targetFor(seat: Seat): Seat | undefined {
    const last = seat.foe;
    const foe = last?.fighting === true && seat.sawLayout === this.layout ? last : this.takeAim(seat);
    return foe !== undefined && this.hasVehicles ? this.shelterOf(seat, foe) : foe;
  }

  isSheltered({ fighter }: Seat): boolean {
    return this.hasVehicles && (this.rules.targetOf?.(this.fight, fighter) ?? fighter) !== fighter;
  }

  private shelterOf(seat: Seat, foe: Seat): Seat | undefined {
    const shelter = this.rules.targetOf?.(this.fight, foe.fighter) ?? foe.fighter;
    if (shelter === foe.fighter) return foe;
    seat.foe = undefined;
    seat.distance = distanceBetween(seat.fighter.position, shelter.position);
    return this.seatOf(shelter.name);
  }

  private takeAim(seat: Seat): Seat | undefined {
    const foe = this.layout === 0 ? firstFighting(seat.quarry) : nearestTo(seat);
    seat.foe = foe;
    seat.sawLayout = this.layout;
    if (foe !== undefined) seat.distance = distanceBetween(seat.fighter.position, foe.fighter.position);
    return foe;
  }
}
