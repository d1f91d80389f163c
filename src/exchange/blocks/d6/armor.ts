import type { Entry } from '../../../engine/index.ts';
import { DIE_CODE, everywhere, pattern, spellCode } from '../../text/index.ts';
import type { Sign } from '../dialect.ts';
import { GOODS_SIGNS } from '../goods.ts';
import type { Reading } from '../reading.ts';
import { readScale } from './codes.ts';

const ARMOR = pattern`armou?r|suit\b|\b(?:vest|helm(?:et)?|hide|plat(?:es?|ing)|shell|scales|carapace|jacket|skin)\b`;
const CODES = everywhere(pattern`(?<![\w/])([+-]?) ?(${DIE_CODE})|(?<![\w])([+-]) ?([012])(?![\dD%])|\b([12]) pips?`);
const PHYSICAL = /\bphys|\bph\b|^ ?p\b|\bkinetic/i;
const ENERGY = /\benergy|\ben(?:g|er|rg)?\b|^ ?e\b|\bblasters?\b/i;
const DEXTERITY = /\bdex/i;
const RESISTING = /resist|protect|\barmou?r|against|\bvs\b|\bversus|for damage|damage purposes|\ball attacks|\bsoak/i;
const HARMING = /\b(?:damage|attacks?|drain|inflict|deals?|does|strike|blast\b)/i;
const LEADING =
  /\b(?:phys(?:ical)?|energy|dex(?:terity)?)(?: (?:attacks|damage|protection|armou?r|penalty))?[:. ]{0,2}$/i;

/** "Against physical attacks it gives +1D", unless the code has a side of its own after it. */
const AGAINST = /\b(?:against|vs\.?|versus|from) (?:all )?(?:phys|energy).{0,60}$/i;
const SIDE_NEXT = /^(?:(?! and )[^,]){0,30}\b(?:phys|energy)/i;

export const ARMOR_SIGNS: readonly Sign[] = [...GOODS_SIGNS, ['protection', /^.+/]];

type Protection = Partial<Record<'physical' | 'energy' | 'dexterityPenalty', string>>;

/** Finds each die code and what the words beside it say that it is for. `unused` counts the codes for anything else. */
function protectionIn(source: string, isNamed: boolean): { figures: Protection; unused: number } {
  const text = source.replace(/\(?non-? ?energy\)?/gi, '').replace(/(?<=[\dD]) ?\/ ?(?=[+-])/g, ' / ');
  const codes = [...text.matchAll(CODES)];
  const figures: Protection = {};
  let unused = 0;
  let wordsLead = false;
  const isSigned = /(?<![\dD] ?)\+ ?\d/.test(text);
  for (const [at, code] of codes.entries()) {
    const [whole, diceSign, dice, pipSign, pips, bare] = code;
    const previous = codes[at - 1];
    const between = text.slice(previous ? previous.index + previous[0].length : 0, code.index);
    const before = between.split(/;|(?<!vs)\. /i).at(-1) ?? '';
    const [after = ''] = text.slice(code.index + whole.length, codes[at + 1]?.index).split(/;|(?<!vs|phys)\. /i, 1);
    const opens: boolean = wordsLead || !previous || before !== between;
    const lead: string | undefined =
      (opens || /: ?$/.test(before) ? LEADING.exec(before)?.[0] : undefined) ??
      (opens && !whole.startsWith('-') && !SIDE_NEXT.test(after) ? AGAINST.exec(before)?.[0] : undefined);
    wordsLead = lead !== undefined;
    const words = lead ?? after;
    const size = spellCode(dice ?? pips ?? bare ?? '');
    const bonus = size === '0' ? '0D' : `+${size}`;
    const reduces = /penalty|reduc|subtract|los[es]|minus/i.test(`${before.slice(-60)} ${after.slice(0, 12)}`);
    const against = { physical: PHYSICAL.test(words), energy: ENERGY.test(words) };
    if ((diceSign ?? pipSign) === '-' || (reduces && diceSign !== '+' && pipSign !== '+')) {
      const isBare = /\bpenalty: ?$/i.test(before) && !/\w/.test(after);
      if ((isBare || DEXTERITY.test(`${words} ${before.slice(-70)}`)) && !figures.dexterityPenalty)
        figures.dexterityPenalty = `-${size}`;
      else unused++;
    } else if ((against.physical && !figures.physical) || (against.energy && !figures.energy)) {
      if (against.physical) figures.physical ??= bonus;
      if (against.energy) figures.energy ??= bonus;
    } else if (between === ' / ' && at === 1 && figures.physical) figures.energy = bonus;
    else {
      const general =
        RESISTING.test(after) || (isNamed && /^(?::? ?(?:to )?str\w*)?\W*$/i.test(after.split(',', 1)[0] ?? ''));
      const special = /cold|heat|radiation|poison|toxi|disease|stun|force|stamina|willpower|search|sensor/i.test(after);
      // Beside bonuses that have a sign, a code without one is a total.
      const isTotal = isSigned && dice !== undefined && !diceSign;
      if (general && !special && !isTotal && !figures.physical && !figures.energy)
        Object.assign(figures, { physical: bonus, energy: bonus });
      else unused++;
    }
  }
  return { figures, unused };
}

/** Whether an entry in a list of gear gives the figures of armor. */
export function isArmor(name: string, figures: string): boolean {
  if (/^(?:does )?str(?:ength)? ?\+/i.test(figures) && !ARMOR.test(name)) return false;
  if (
    !ARMOR.test(name) &&
    !/\+ ?\d[^;.]{0,40}(?:phys|energy|resist(?:ing)? damage)/i.test(figures.replace(/\dD\+\d/g, ''))
  )
    return false;
  const { physical, energy } = protectionIn(figures, ARMOR.test(name)).figures;
  // "+1D energy damage" adds to a blow, unless something says that it wards one off.
  const wards = ARMOR.test(`${name} ${figures}`) || RESISTING.test(`${name} ${figures}`) || (physical && energy);
  if (!wards && HARMING.test(`${name} ${figures}`)) return false;
  return physical !== undefined || energy !== undefined;
}

/** Whether a block is armor, whatever weapons are built into it. */
export const isSuit = (block: Reading): boolean =>
  block.has('protection') ||
  (ARMOR.test(`${block.name} ${block.peek('type')}`) &&
    /\+\d[^.;]{0,40}\bphys/i.test(block.peek('gameNotes', 'notes')));

export function readArmor(block: Reading): Entry | undefined {
  const keys = ['protection', 'armor', 'gameNotes', 'notes', 'special', ''];
  const text = block.peek(...keys);
  const isNamed = block.has('protection') || ARMOR.test(`${block.name} ${block.peek('type', 'model')}`);
  if (!block.has('protection') && (block.listed || !(isNamed || isArmor('', text)))) return undefined;
  const { figures, unused } = protectionIn(text, isNamed);
  if (!figures.physical && !figures.energy) return undefined;
  block.take('scale', readScale);
  const partial = /\b(?:head|torso|chest|front|arms|legs) only|\bonly\b/i.test(text);
  for (const { line, printed, more } of block.takeAll(...keys)) {
    const place = { line, printed: [printed, ...more.map((one) => one.printed)].join(' ') };
    if (/\d/.test(place.printed) && (unused > 0 || partial))
      block.keep(place, 'only its protection and Dexterity penalty count in play, for the whole body');
    else if (!block.listed) block.kept.push(place.printed);
  }
  return { kind: 'armor', ...figures };
}
