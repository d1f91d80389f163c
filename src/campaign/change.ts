import {
  copyFighter,
  type Entry,
  type Fight,
  type Fighter,
  findFighter,
  readFighter,
  refit,
  seat,
  writeFighter,
} from '../engine/index.ts';

type Values = Readonly<Record<string, unknown>>;

interface FighterChange {
  readonly name: string;
  /** For one who is new, or whose sheet or list of gear differs. */
  readonly whole?: Entry;
  readonly own?: Values;
  readonly state?: Values;
  readonly gear?: readonly (Values | null)[];
}

/** What turns one state of a fight into another, as plain data. Applying it runs no rule. */
export interface Change {
  readonly own?: Values;
  readonly table?: Values;
  /** Everyone at the table afterwards, if that differs. */
  readonly names?: readonly string[];
  readonly fighters: readonly FighterChange[];
}

const FIGHT_PARTS = new Set(['system', 'table', 'fighters', 'seats']);
const FIGHTER_PARTS = new Set(['sheet', 'state', 'gear', 'profile']);

/** `among` names the only fighters who can differ, if that is known. */
export function changeBetween(from: Fight, to: Fight, among?: ReadonlySet<string>): Change {
  const own = differences(from, to, FIGHT_PARTS);
  const table = differences(from.table, to.table);
  return {
    ...(own && { own }),
    ...(table && { table }),
    ...(from.seats !== to.seats && { names: [...to.seats.keys()] }),
    fighters: to.fighters.flatMap((fighter) => {
      const before = findFighter(from, fighter.name);
      return before && among?.has(fighter.name) === false ? [] : (fighterChange(before, fighter) ?? []);
    }),
  };
}

function fighterChange(from: Fighter | undefined, to: Fighter): FighterChange | undefined {
  const { name } = to;
  const sameItems =
    from?.gear.length === to.gear.length && to.gear.every(({ item }, at) => item === from.gear[at]?.item);
  if (!from || from.sheet !== to.sheet || !sameItems) return { name, whole: writeFighter(to) };
  const own = differences(from, to, FIGHTER_PARTS);
  const state = differences(from.state, to.state);
  const gear = to.gear.map((carried, at) => differences(from.gear[at] ?? {}, carried) ?? null);
  const gearChanged = gear.some(Boolean);
  if (!own && !state && !gearChanged) return undefined;
  return { name, ...(own && { own }), ...(state && { state }), ...(gearChanged && { gear }) };
}

function differences(from: object, to: object, skipped?: ReadonlySet<string>): Values | undefined {
  let changed: Record<string, unknown> | undefined;
  for (const key in to) {
    const value: unknown = Reflect.get(to, key);
    if (value === Reflect.get(from, key) || skipped?.has(key)) continue;
    changed ??= {};
    changed[key] = value;
  }
  return changed;
}

/** A new fight. Fighters whom the change leaves alone are the same objects as before. */
export function applyChange(from: Fight, change: Change): Fight {
  const fight: Fight = { ...from, ...change.own, table: { ...from.table, ...change.table } };
  const changes = new Map(change.fighters.map((one) => [one.name, one]));
  const newOptions = fight.options !== from.options;
  const fighters = (change.names ?? [...from.seats.keys()]).flatMap((name) => {
    const old = findFighter(from, name);
    const { whole, own, state, gear } = changes.get(name) ?? {};
    if (whole) return readFighter(fight, whole);
    if (!old || !(changes.has(name) || newOptions)) return old ?? [];
    const fighter = Object.assign(copyFighter(old), own);
    Object.assign(fighter.state, state);
    for (const [at, carried] of fighter.gear.entries()) Object.assign(carried, gear?.[at]);
    if (gear || newOptions) refit(fight, fighter);
    return fighter;
  });
  if (change.names) seat(fight, fighters);
  else fight.fighters = fighters;
  return fight;
}
