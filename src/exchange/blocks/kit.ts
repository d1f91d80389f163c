import { type Entry, KINDS, type Kind, SLOTS } from '../../engine/index.ts';
import type { ImportedItem } from '../imported.ts';
import { abilitiesIn, gearIn } from './lists.ts';
import { isName, type Mentioned, readMention } from './mention.ts';
import { nameOf } from './names.ts';
import { isNothing, Reading } from './reading.ts';
import { itemOf, withTwin } from './settle.ts';

const MOST_LISTED = 200;
const MONEY = /^(?:and )?(?:[\d,]{1,12}(?:d\d{0,3})? ?(?:standard )?(?:credits|cr)\b|\$\d)/i;
/** Money and nothing else, unlike "2,000 credits of spice" or "500 credits in debt". */
const CASH = /^(?:and )?(?:(\d{1,3}(?:,?\d{3}){0,2}) ?(?:standard )?(?:credits|cr)|\$(\d{1,3}(?:,?\d{3}){0,2}))\.?$/i;

export type Kit = Record<Kind, Entry[]>;

/** Everything that a fighter's block lists. Special abilities that are weapons or armor are gear too, and those that the caller has `applied` are not reported. */
export function readKit(block: Reading, applied?: RegExp): Kit {
  const kit: Kit = { weapon: [], armor: [], gear: [] };
  const add = (read: ImportedItem, count: number, reading: Reading) => {
    const { unread, place, name } = reading;
    if (kit[read.kind].length >= MOST_LISTED) return block.note(`only ${MOST_LISTED} of a kind are read`, place);
    for (const { kind, ...item } of withTwin(reading, read)) kit[kind].push({ ...item, ...(count > 1 && { count }) });
    for (const one of unread) block.unread.push({ ...one, of: block.name, why: `${name}: ${one.why}` });
  };
  for (const field of block.fields('gear', 'armor', '', 'special')) {
    const entries = field.key === 'special' ? abilitiesIn(field) : gearIn(field, field.label ? 'gear' : 'loose');
    const unnamed = field.key === 'armor' ? 'Armor' : 'Weapon';
    const read = entries.filter(({ printed }) => !isNothing(printed)).map((one) => readMention(block, one, unnamed));
    const isGear = ({ stated, item }: Mentioned) => stated || (item.id !== undefined && field.text.length < 200);
    if (field.key === '' && !read.some(isGear)) continue;
    block.drop(field);
    // Among entries that are plainly gear, the others are too.
    const entered = field.key === '' ? entries.map((one) => readMention(block, { ...one, listed: 'gear' })) : read;
    for (const { item, count, reading } of entered) {
      const { printed } = reading.place;
      const [, inCredits, cash = inCredits] = ((field.key === 'gear' || field.key === '') && CASH.exec(printed)) || [];
      if (cash !== undefined) block.cash += Number(cash.replaceAll(',', ''));
      else if (applied?.test(printed)) block.kept.push(printed);
      else if (
        MONEY.test(printed) ||
        (field.key === '' && item.kind === 'gear' && !isName(item.name)) ||
        (item.kind === 'gear' && (field.key === 'special' || field.key === 'armor'))
      )
        block.keep(reading.place);
      else add(item, count, reading);
    }
  }
  for (const part of block.parts) {
    const reading = new Reading(block, nameOf(part)?.name ?? 'Weapon', part.heading ?? block.place, part);
    add(itemOf(reading, block.dialect.readItem(reading)), 1, reading);
  }
  return kit;
}

/** A kit under the keys of a fighter. */
export const slotsOf = (kit: Kit): Entry =>
  Object.fromEntries(KINDS.filter((kind) => kit[kind].length > 0).map((kind) => [SLOTS[kind], kit[kind]]));
