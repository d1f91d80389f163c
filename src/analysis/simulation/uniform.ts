// The rules run markedly faster on records that share one layout, and on texts that compare by address. Neither
// holds for what a schema has read, since it leaves out absent keys. Nothing here changes what a fight means.
import {
  copyFight,
  copyFighter,
  type Fight,
  fieldsOf,
  type Item,
  isRecord,
  KINDS,
  positionAt,
  refit,
  seat,
} from '../../engine/index.ts';

/** JavaScript engines keep a single copy of any text that has served as a key. */
const interned = (text: string): string => Object.keys({ [text]: 0 })[0] ?? text;

function plain(value: unknown): unknown {
  if (typeof value === 'string') return interned(value);
  // YAML's whole numbers arrive stored as fractions, and a schema freezes some lists.
  if (typeof value === 'number') return (value | 0) === value ? value | 0 : value;
  if (Array.isArray(value)) return Array.from(value, plain);
  return isRecord(value) && Object.getPrototypeOf(value) === Object.prototype ? uniform(value) : value;
}

/** A copy that has all of `keys`, absent ones too, in that order. */
export function uniform<Kind extends object>(record: Kind, keys: Iterable<string> = []): Kind {
  const values = new Map<string, unknown>(Array.from(keys, (key) => [key, undefined]));
  for (const [key, value] of Object.entries(record)) values.set(key, plain(value));
  // Only a parsed object has room for all its keys within itself. Numbers go in now, to be stored as numbers.
  const slots = Array.from(values, ([key, value]) => [key, typeof value === 'number' ? value : null]);
  const copy: Kind = JSON.parse(JSON.stringify(Object.fromEntries(slots)));
  return Object.assign(copy, Object.fromEntries(values));
}

/** Makes equal records one and the same, so that whatever a system works out from one serves them all. */
function sharing<Kind extends object>(keys: readonly string[]): (record: Kind) => Kind {
  const known = new Map<string, Kind>();
  return (record) => {
    const likeness = JSON.stringify(record);
    const shared = known.get(likeness) ?? uniform(record, keys);
    known.set(likeness, shared);
    return shared;
  };
}

export function uniformFight(original: Fight): Fight {
  const { system } = original;
  const keysOf = (schema: typeof system.sheet): string[] => Object.keys(fieldsOf(schema));
  const sheetLike = sharing<object>(keysOf(system.sheet));
  const itemLike = sharing<Item>(KINDS.flatMap((kind) => keysOf(system.items[kind])));
  const fight = copyFight({
    ...original,
    options: uniform(original.options),
    table: uniform(original.table, keysOf(system.table)),
    order: original.order.map(interned),
  });
  const fighters = Array.from(original.fighters, (fighter) =>
    copyFighter({
      ...fighter,
      name: interned(fighter.name),
      side: interned(fighter.side),
      group: fighter.group === null ? null : interned(fighter.group),
      position: positionAt(...fighter.position),
      sheet: sheetLike(fighter.sheet),
      state: uniform(fighter.state, keysOf(system.state)),
      gear: Array.from(fighter.gear, (carried) =>
        Object.assign(uniform(carried, keysOf(system.carrying)), { item: itemLike(carried.item) }),
      ),
    }),
  );
  seat(fight, fighters);
  for (const fighter of fighters) refit(fight, fighter);
  return fight;
}
