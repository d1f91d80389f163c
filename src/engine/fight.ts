import { InputError } from '../errors.ts';
import type { Position } from './board.ts';
import type { Habits } from './decision.ts';
import type { Carrying, Item } from './item.ts';
import { lookUp, titleOf, unknownName } from './reading/names.ts';
import type { System } from './system.ts';

/**
 * The types that a system brings. `table`, `state` and `carrying` are flat records that rules assign to; whatever
 * they hold, and everything else here, is replaced whole and never changed in place.
 */
export interface Shape {
  readonly options: object;
  /** What belongs to the fight and to no fighter, such as a deck of cards. */
  readonly table: object;
  /** Who a fighter is. */
  readonly sheet: object;
  /** What has happened to a fighter. */
  readonly state: object;
  readonly item: Item;
  readonly carrying: Carrying;
  /** What follows from the sheet and the gear, worked out once. Never saved. */
  readonly profile: object;
}

/** An item in somebody's hands or pack. It holds the whole item, so that no later change to a catalog reaches it. */
export type Carried<S extends Shape = Shape> = S['carrying'] & { item: S['item'] };

export interface Fighter<S extends Shape = Shape> {
  readonly name: string;
  side: string;
  /** The entry that `count` made this fighter from. */
  group: string | null;
  /** A player's character. */
  hero: boolean;
  /** Whether the players are kept from knowing of this fighter, and whether they see its numbers. No rule reads these. */
  hidden: boolean;
  revealed: boolean;
  position: Position;
  withdrawn: 'fled' | 'surrendered' | null;
  credits: number;
  habits: Habits | null;
  notes: string;
  sheet: Readonly<S['sheet']>;
  gear: readonly Carried<S>[];
  readonly state: S['state'];
  profile: S['profile'];
}

/** Everyone at the table, in a fight or between fights. */
export interface Fight<S extends Shape = Shape> {
  readonly system: System<S>;
  options: Readonly<S['options']>;
  readonly table: S['table'];
  fighters: readonly Fighter<S>[];
  /** Each name's place in `fighters`. */
  seats: ReadonlyMap<string, number>;
  round: number;
  /** Game time, in seconds. */
  clock: number;
  /** This round's turns, by name. Empty when nobody is keeping turns. */
  order: readonly string[];
  turn: number;
  /** Those whose turn had begun when somebody cut in. */
  interrupted: readonly string[];
}

export function findFighter<S extends Shape>(fight: Fight<S>, name: string): Fighter<S> | undefined {
  const seat = fight.seats.get(name);
  return seat === undefined ? undefined : fight.fighters[seat];
}

/** As `findFighter`, for a name as somebody typed it. */
export function fighterMeant<S extends Shape>(fight: Fight<S>, name: string): Fighter<S> | undefined {
  return findFighter(fight, name) ?? findFighter(fight, lookUp(name, fight.seats.keys()) ?? name);
}

export function fighterNamed<S extends Shape>(fight: Fight<S>, name: string): Fighter<S> {
  return findFighter(fight, name) ?? fighterMeant(fight, name) ?? refuseName(fight, name);
}

export function fightersNamed<S extends Shape>(fight: Fight<S>, names: readonly string[] | undefined): Fighter<S>[] {
  if (names?.length === 1) return [fighterNamed(fight, names[0] ?? '')];
  const fighters: Fighter<S>[] = [];
  for (const name of names ?? []) fighters.push(fighterNamed(fight, name));
  return fighters;
}

function refuseName({ seats }: Fight, name: string): never {
  throw new InputError(unknownName('fighter', name, seats.keys()));
}

/** A name that is looked up again and again, as a routine's are. It tries first where the fighter last sat. */
export class Mention {
  private readonly name: string;
  private seat = 0;

  constructor(name: string) {
    this.name = name;
  }

  in<S extends Shape>(fight: Fight<S>): Fighter<S> {
    const fighter = fight.fighters[this.seat];
    return fighter !== undefined && fighter.name === this.name ? fighter : this.find(fight);
  }

  private find<S extends Shape>(fight: Fight<S>): Fighter<S> {
    const fighter = fighterNamed(fight, this.name);
    this.seat = fight.fighters.indexOf(fighter);
    return fighter;
  }
}

export function seat<S extends Shape>(fight: Fight<S>, fighters: readonly Fighter<S>[]): void {
  fight.fighters = fighters;
  fight.seats = new Map(fighters.map(({ name }, index) => [name, index]));
}

/** Call after changing a fighter's sheet, or any gear that the profile depends on. */
export function refit<S extends Shape>(fight: Fight<S>, fighter: Fighter<S>): void {
  fighter.profile = fight.system.profile(fighter.sheet, fighter.gear, fight.options);
}

export function isFighting<S extends Shape>(fight: Fight<S>, fighter: Fighter<S>): boolean {
  return fighter.withdrawn === null && fight.system.isStanding(fighter);
}

/** Out of the fight through harm, as an empty vehicle is not. */
export function isDown<S extends Shape>({ system }: Fight<S>, fighter: Fighter<S>): boolean {
  return system.isWrecked?.(fighter) ?? !system.isStanding(fighter);
}

export function isVehicle(system: System, fighter: Fighter): boolean {
  return system.isWrecked?.(fighter) !== undefined;
}

export function conditionWords({ system }: Fight, fighter: Fighter): string {
  return fighter.withdrawn ? titleOf(fighter.withdrawn) : (system.conditions[system.conditionOf(fighter)] ?? '');
}

export function sidesFighting(fight: Fight): string[] {
  return [...new Set(fight.fighters.filter((fighter) => isFighting(fight, fighter)).map(({ side }) => side))];
}

/** `map`, but with lists of one layout only, which is what lets the rules read them quickly. */
function copyEach<One>(all: readonly One[], copy: (one: One) => One): One[] {
  const copies = all.slice();
  for (let at = 0; at < all.length; at++) {
    const one = all[at];
    if (one !== undefined) copies[at] = copy(one);
  }
  return copies;
}

const copyCarried = <Kind>(carried: Kind): Kind => ({ ...carried });

export function copyFighter<S extends Shape>(fighter: Fighter<S>): Fighter<S> {
  // Spelt out, so that every copy has one layout and the rules stay quick on all of them.
  return {
    name: fighter.name,
    side: fighter.side,
    group: fighter.group,
    hero: fighter.hero,
    hidden: fighter.hidden,
    revealed: fighter.revealed,
    position: fighter.position,
    withdrawn: fighter.withdrawn,
    credits: fighter.credits,
    habits: fighter.habits,
    notes: fighter.notes,
    sheet: fighter.sheet,
    gear: copyEach(fighter.gear, copyCarried),
    state: { ...fighter.state },
    profile: fighter.profile,
  };
}

/** A fight that rules may change without touching this one. */
export function copyFight<S extends Shape>(fight: Fight<S>): Fight<S> {
  const { system, options, seats, round, clock, order, turn, interrupted } = fight;
  const fighters = copyEach(fight.fighters, copyFighter);
  return { system, options, table: { ...fight.table }, fighters, seats, round, clock, order, turn, interrupted };
}
