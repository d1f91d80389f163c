import { InputError } from '../errors.ts';
import { type Carried, type Fight, type Fighter, refit, type Shape } from './fight.ts';
import { type Item, KINDS, type Kind, MOST_IN_STACK } from './item.ts';
import { oncePer } from './once.ts';
import { squash, unknownName } from './reading/names.ts';
import type { System } from './system.ts';

const MOST_CARRIED = 500;

type Owner<S extends Shape> = Pick<Fighter<S>, 'name' | 'gear'>;

/** The first that the fighter has of a catalog item. */
export function findCarried<S extends Shape>(owner: Owner<S>, id: string): Carried<S> | undefined {
  return owner.gear.find((carried) => carried.count > 0 && carried.item.id === id);
}

/** What a command calls this item: its name, numbered from the second of that name. */
export function labelOf<S extends Shape>(owner: Owner<S>, carried: Carried<S>): string {
  const { name } = carried.item;
  const place = owner.gear.filter((other) => other.item.name === name).indexOf(carried);
  return place > 0 ? `${name} ${place + 1}` : name;
}

/** The item that a command names by label or id, or with no name the first of that kind that is not used up. */
export function carriedNamed<S extends Shape>(owner: Owner<S>, name: string | undefined, kind?: Kind): Carried<S> {
  for (const carried of owner.gear) {
    const { item } = carried;
    const fits = name === undefined ? carried.count > 0 : item.name === name;
    if (fits && (kind === undefined || item.kind === kind)) return carried;
  }
  return carriedMeant(owner, name, kind);
}

function carriedMeant<S extends Shape>(owner: Owner<S>, name: string | undefined, kind?: Kind): Carried<S> {
  const among = owner.gear.filter(({ item }) => !kind || item.kind === kind);
  if (name === undefined) {
    // With all used up, the rule that wanted one says which has run out.
    if (among[0]) return among[0];
    throw new InputError(`${owner.name} has no ${kind ?? 'gear'}`);
  }
  const wanted = squash(name);
  const found =
    among.find((carried) => squash(labelOf(owner, carried)) === wanted) ??
    among.find(({ item }) => squash(item.id) === wanted);
  if (found) return found;
  const labels = among.map((carried) => labelOf(owner, carried));
  throw new InputError(`${owner.name} has ${unknownName(kind ?? 'item', name, labels)}`);
}

/** The places in a catalog of the items with each id, and of those that go by each name: ids first, then the rest. */
const indexOf = oncePer((catalog: readonly Item[]) => {
  const ids = catalog.map(({ id }, at) => [id, at] as const);
  const names = catalog.flatMap(({ name, aliases = [] }, at) => [name, ...aliases].map((one) => [one, at] as const));
  return { ids: Map.groupBy(ids, ([id]) => id), names: Map.groupBy([...ids, ...names], ([name]) => squash(name)) };
});

export function findItem<S extends Shape>(system: System<S>, name: string, kind?: Kind): S['item'] | undefined {
  const { ids, names } = indexOf(system.catalog);
  const among = (places: ReturnType<typeof ids.get>) =>
    places?.map(([, at]) => system.catalog[at]).find((item) => !kind || item?.kind === kind);
  return among(ids.get(name)) ?? among(names.get(squash(name)));
}

export function catalogItem<S extends Shape>(system: System<S>, name: string, kind?: Kind): S['item'] {
  const item = findItem(system, name, kind);
  if (item) return item;
  const other = findItem(system, name);
  if (other) throw new InputError(`"${name}" is ${other.kind === 'weapon' ? 'a weapon' : other.kind}, not ${kind}`);
  const ids = system.catalog.filter((one) => !kind || one.kind === kind).map(({ id }) => id);
  throw new InputError(`the ${system.name} armory has ${unknownName(kind ?? 'item', name, ids)}`);
}

/** New and full, but neither drawn nor worn. */
export function fresh<S extends Shape>(system: System<S>, item: S['item'], count = 1): Carried<S> {
  return { ...system.carrying.parse({ count, left: system.capacity(item), ready: item.kind === 'gear' }), item };
}

/** Adds to a fighter's gear, on a stack of the same if there is one. Weapons come first, then armor. */
export function stow<S extends Shape>(fight: Fight<S>, fighter: Fighter<S>, added: Carried<S>): void {
  const likeness = (carried: Carried<S>): string => JSON.stringify({ ...carried, count: 0 });
  const stack = fight.system.stacks(added.item) && fighter.gear.find((other) => likeness(other) === likeness(added));
  if (stack) {
    if (stack.count + added.count > MOST_IN_STACK)
      throw new InputError(`the most allowed is ${MOST_IN_STACK} of one item`);
    stack.count += added.count;
  } else {
    const singles = fight.system.stacks(added.item) ? 1 : added.count;
    if (fighter.gear.length + singles > MOST_CARRIED) {
      throw new InputError(`${fighter.name} cannot keep more than ${MOST_CARRIED} separate items`);
    }
    const pieces = Array.from({ length: singles }, () => ({ ...added, count: added.count / singles }));
    // The first weapon is the usual one, so grenades go behind the rest.
    const rank = ({ item }: Carried<S>): number =>
      KINDS.indexOf(item.kind) + (item.kind === 'weapon' && fight.system.stacks(item) ? 0.5 : 0);
    fighter.gear = [...fighter.gear, ...pieces].sort((a, b) => rank(a) - rank(b));
  }
  refit(fight, fighter);
}

/** Takes up to `count` away, and returns them. If some stay behind, so does the one in use. */
export function takeAway<S extends Shape>(
  fight: Fight<S>,
  fighter: Fighter<S>,
  carried: Carried<S>,
  count = 1,
): Carried<S> {
  const taken = { ...carried, count: Math.min(count, carried.count) };
  if (taken.count < carried.count) {
    taken.left = fight.system.capacity(carried.item);
    carried.count -= taken.count;
  } else fighter.gear = fighter.gear.filter((other) => other !== carried);
  refit(fight, fighter);
  return taken;
}

export function weightCarried<S extends Shape>(gear: readonly Carried<S>[]): number {
  return gear.reduce((total, { item, count }) => total + (item.weight ?? 0) * count, 0);
}
