import { type Form, findItem, labelOf, titleOf } from '../../engine/index.ts';
import type { Setting } from './Control.tsx';

export interface Option {
  readonly value: string;
  readonly label: string;
  /** A heading that it is listed under, after those without one. */
  readonly group?: string;
}

const ALPHABET = new Intl.Collator('en', { numeric: true });

export const byName = (a: { name: string }, b: { name: string }): number => ALPHABET.compare(a.name, b.name);

/** Dice and names stay as they are written; an id becomes words. */
export function wordsFor(value: string): string {
  return /^\d*d\d|^[A-Z]| [A-Z]/.test(value) ? value : titleOf(value);
}

/** What a field is picked from, if it is picked and not typed. */
export function optionsFor(
  form: Form,
  setting: Setting | undefined,
  allowed?: readonly string[],
): Option[] | undefined {
  const system = form.pick === 'catalog' ? setting?.fight.system : undefined;
  if (system) {
    if (!allowed) return system.catalog.map(({ id, name }) => ({ value: id, label: name }));
    return allowed.map((value) => ({ value, label: findItem(system, value)?.name ?? value }));
  }
  const names = namesFor(form, setting);
  if (names) return (allowed ?? names).map((name) => ({ value: name, label: name }));
  const values = allowed ?? (form.type === 'choice' ? form.values : form.type === 'text' ? form.usual : undefined);
  // A list of species, Edges or powers goes by their own names.
  const kinds = (setting?.fight.system.traits ?? []).map(({ builtIn, homebrew = [] }) => [...builtIn, ...homebrew]);
  const named = [...kinds, kinds.flat()]
    .map((traits) => new Map(traits.map(({ id, name }) => [id, name])))
    .find((names) => values?.every((value) => names.has(value)));
  return values?.map((value) => ({ value, label: named?.get(value) ?? wordsFor(value) }));
}

function namesFor({ pick }: Form, setting: Setting | undefined): string[] | undefined {
  if (pick === 'fighter') return setting?.fight.fighters.map(({ name }) => name);
  const owner = setting?.fighter;
  if (!owner || (pick !== 'weapon' && pick !== 'carried')) return undefined;
  return owner.gear
    .filter(({ item }) => pick === 'carried' || item.kind === 'weapon')
    .map((one) => labelOf(owner, one));
}

/** What a new row starts as. */
export function firstValue(form: Form): unknown {
  if (form.default !== undefined) return form.default;
  if (form.type === 'choice') return form.values[0];
  if (form.type === 'number') return Math.min(form.max, Math.max(form.min, 1));
  if (form.type === 'flag') return true;
  if (form.type === 'list') return [firstValue(form.of)];
  if (form.type === 'either' && form.of[0]) return firstValue(form.of[0]);
  return form.type === 'group' || form.type === 'map' ? {} : (form.usual?.[0] ?? '');
}

/** Whether a name that is not on the list will do. */
export const isOpen = (form: Form, allowed: unknown): boolean => form.type === 'text' && !form.pick && !allowed;
