import {
  type Form,
  fieldsOf,
  findItem,
  type Item,
  isRecord,
  type Kind,
  type Origin,
  type System,
  titleOf,
} from '../../engine/index.ts';
import { wordsFor } from '../form/options.ts';
import { lengthIn } from '../ui/words.ts';

/** Keys that a card shows in its own way, or not at all. */
const NOT_FIGURES = ['id', 'kind', 'name', 'origin', 'origins', 'description', 'contents'];
const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });

export const KIND_WORDS: Record<Kind, string> = { weapon: 'Weapons', armor: 'Armor', gear: 'Gear' };

export const numberIn = (amount: number): string => NUMBERS.format(amount);
export const creditsIn = (credits: number): string => `${numberIn(credits)} cr`;
export const weightIn = (system: System, weight: number): string => `${numberIn(weight)} ${system.weightUnit}`;

export function titleIn(system: System, kind: Kind, key: string): string {
  return fieldsOf(system.items[kind])[key]?.title ?? titleOf(key);
}

/** Every figure of an item, with its origin if that is not the item's own. */
export function figuresOf(system: System, item: Item): { title: string; words: string; origin?: Origin }[] {
  const fields = fieldsOf(system.items[item.kind]);
  const values: Readonly<Record<string, unknown>> = item;
  const own = Object.keys(fields).filter((key) => !NOT_FIGURES.includes(key) && !fields[key]?.hidden);
  const last = ['cost', 'weight', 'availability', 'aliases'];
  return own
    .toSorted((a, b) => last.indexOf(a) - last.indexOf(b))
    .map((key) => {
      const value = values[key];
      const amount =
        typeof value === 'number' && (key === 'cost' ? creditsIn(value) : key === 'weight' && weightIn(system, value));
      const length = typeof value === 'number' && fields[key]?.onBoard && lengthIn(system, value);
      const origin = item.origins?.[key];
      return {
        title: titleIn(system, item.kind, key),
        words: amount || length || inWords(system, value, fields[key]),
        ...(origin && { origin }),
      };
    })
    .filter(({ words }) => words !== '');
}

export function inWords(system: System, value: unknown, form: Form | undefined): string {
  if (Array.isArray(value)) {
    const measures = value.every((one) => /^\d/.test(String(one)));
    return value.map((one) => inWords(system, one, undefined)).join(measures ? ' / ' : ', ');
  }
  if (isRecord(value)) {
    if (typeof value.name === 'string' && 'origin' in value) return value.name;
    const parts = Object.entries(value).map(([key, one]) => [wordsFor(key), inWords(system, one, undefined)]);
    return parts.flatMap(([key, words]) => (words ? `${key}: ${words}` : [])).join(', ');
  }
  if (typeof value === 'number') return numberIn(value);
  if (typeof value !== 'string') return value === true ? 'Yes' : '';
  if (form?.pick === 'catalog') return findItem(system, value)?.name ?? wordsFor(value);
  return /^[a-z][a-z -]*$/.test(value) ? wordsFor(value) : value;
}

/** What a kit unpacks into. */
export function contentsOf(system: System, { contents = [] }: Item): string {
  const named = contents.map(
    ({ id, count }) => `${count > 1 ? `${count} × ` : ''}${findItem(system, id)?.name ?? titleOf(id)}`,
  );
  return named.join(', ');
}
