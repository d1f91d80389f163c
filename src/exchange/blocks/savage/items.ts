import type { Entry } from '../../../engine/index.ts';
import { given } from '../../entries.ts';
import { type Figure, pattern, phrases, readDice, readNumber, readRange } from '../../text/index.ts';
import type { Sign } from '../dialect.ts';
import { GOODS_SIGNS } from '../goods.ts';
import { namesake } from '../names.ts';
import { printedOf, type Reading, textOf } from '../reading.ts';

const DIE = String.raw`\d{0,2}d\d{1,2}\b`;
const ADDED = String.raw`(?: ?\+ ?${DIE}| ?[+-] ?\d{1,2}(?![\dd])){0,4}`;
const DAMAGE = String.raw`(?:str(?:ength)?\b|(?:1-)?${DIE})${ADDED}`;
const ARMOR =
  /armou?r|suit\b|mail\b|\b(?:vest|helm(?:et)?|hide|plate|plating|leathers?|jacket|hauberk|corselet|breastplate|kevlar|duster)\b/i;

/** "Agile (+2): They are quick" gives the points that an ability costs. */
const SENTENCE = /\b(?:is|are|has|have|can)\b/i;

const WEAPON_SIGNS: readonly Sign[] = [
  ...GOODS_SIGNS,
  ['minStr', pattern`\bmin(?:imum|\.)? ?str(?:ength|\.)?:? ?(d\d{1,2}(?:\+\d\d?)?)`],
  [
    'range',
    pattern`(?:\b(?:range|rng):? ?)?(?<![\d/.])([\d.]{1,6}"? ?/ ?[\d.]{1,6}"? ?/ ?[\d.]{1,6}"?)|\brange:? (melee)`,
  ],
  ['rof', pattern`\b(?:rof|rate of fire):? ?(\d{1,2}(?:-\d)?)`],
  ['ap', pattern`\b(?:ap|armou?r[ -]piercing):? ?(\d{1,4})`],
  ['shots', pattern`\bshots:? ?(\d{1,6})|\b(\d{1,6}) shots`],
  [
    'damage',
    pattern`\b(?:damage|dmg):? ?(${DAMAGE})|\b(str(?:ength)? ?\+ ?${DIE}${ADDED})(?: damage)?|\b(${DAMAGE}) (?:damage|dmg)
      |(?<=^|[,;(] ?)((?:str(?:ength)?\b|(?:1-)?\dd\d{1,2}\b|${DIE}(?=\+d))${ADDED})(?= ?(?:$|[,;.()]|\d))`,
  ],
  // A row with no header has its rate of fire after the range and damage.
  ['rof', /(?<=^;[, ]{0,2};[, ]{0,2})[1-6](?=$|[;, ])/],
  ['notes', /^(?=.*[a-z]).+/i],
];

const PROTECTION = pattern`(?:\barmou?r:? ?\+? ?|(?<![\w])\+ ?)(\d{1,3})(?![\dd])(?! (?:to )?(?:parry|notice|stealth))(?: armou?r)?|\b(\d{1,3}) armou?r`;
const ARMOR_SIGNS: readonly Sign[] = [...GOODS_SIGNS, ['protection', PROTECTION], ['notes', /^(?=.*[a-z]).+/i]];

export function signsFor(name: string, figures: string): readonly Sign[] {
  const isBare = /^\+\d\d?(?:$|[;,])/.test(figures) && !/shield/i.test(name) && !SENTENCE.test(figures);
  const protects = ARMOR.test(name) || isBare || /\barmou?r:? ?\+\d|\+\d\d? armou?r(?![ -]pierc)/i.test(figures);
  return protects && PROTECTION.test(figures) && !/\bdamage:? ?(?:\d?d|str)|\bstr ?\+/i.test(figures)
    ? ARMOR_SIGNS
    : WEAPON_SIGNS;
}

type Remark = readonly [RegExp, (found: string) => Entry];

const WEAPON_REMARKS: readonly Remark[] = [
  [/^(?:ap|armou?r[ -]piercing):? ?(\d+)$/i, (ap) => ({ ap: Number(ap) })],
  [/^parry:? ?([+-] ?\d)|^([+-]\d) parry$/i, (parry) => ({ parry: Number(parry.replace(' ', '')) })],
  [/^reach(?::? ?\+?(\d+)"?)?$/i, (reach) => ({ reach: Number(reach) || 1 })],
  [/^(?:hw|heavy weapon)$/i, () => ({ heavy: true })],
  [/^snap ?fire(?: penalty)?$/i, () => ({ snapfire: true })],
  [/^(?:requires )?(?:2|two)[ -]hand(?:s|ed)$/i, () => ({ twoHanded: true })],
  [/^(?:sbt|small (?:burst|blast)(?: template)?)$/i, () => ({ template: 'small' })],
  [/^(?:mbt|medium (?:burst|blast)(?: template)?)$/i, () => ({ template: 'medium' })],
  [/^(?:lbt|large (?:burst|blast)(?: template)?)$/i, () => ({ template: 'large' })],
  [/^(?:range:? )?cone(?: template)?$/i, () => ({ template: 'cone' })],
  [/^(?:sa|semi[ -]?auto(?:matic)?|double[ -]tap)$/i, () => ({ modes: ['double-tap'] })],
  [/^(?:3rb|(?:3|three)[ -]round burst)$/i, () => ({ modes: ['three-round-burst'] })],
  [/^skill (\w+)$/i, (skill) => ({ skill })],
];

const ARMOR_REMARKS: readonly Remark[] = [
  [/^(?:fully )?sealed$/i, () => ({ sealed: true })],
  [
    /^covers (.+)$/i,
    (parts) => ({
      covers: Object.entries({ torso: /torso/i, head: /head/i, limbs: /limbs|arms|legs/i }).flatMap(([part, named]) =>
        named.test(parts) || /^all\b|body/i.test(parts) ? [part] : [],
      ),
    }),
  ],
];

/** The figures that stand alone among some notes, as in "AP 2, MBT, Parry -1", and the other notes. */
export function marksIn(notes: string, remarks = WEAPON_REMARKS): { marks: Entry; rest: string[] } {
  const marks: Record<string, unknown> = {};
  const text = notes.replace(/, (?:and )?(?=(?:arms|legs|head|torso)\b)/gi, ' and ');
  const rest = phrases(text, /[;,]|\. /g).filter((phrase) => {
    const [sign, read] = remarks.find(([one]) => one.test(phrase)) ?? [];
    const { modes, ...found } = read?.(sign?.exec(phrase)?.slice(1).find(Boolean) ?? '') ?? {};
    Object.assign(marks, found, modes && { modes: [marks.modes ?? [], modes].flat() });
    return !read;
  });
  return { marks, rest };
}

/** The figures among an item's notes. The other notes are kept as text. */
function remarksOf(block: Reading, remarks: readonly Remark[]): Entry {
  const figures: Record<string, unknown> = {};
  for (const field of block.takeAll('notes', 'special')) {
    const { marks, rest } = marksIn(textOf(field), remarks);
    Object.assign(figures, marks);
    const place = { line: field.line, printed: block.listed ? rest.join(', ') : printedOf(field) };
    if (rest.length > 0 && block.listed && !/\d/.test(place.printed)) block.kept.push(place.printed);
    else if (rest.length > 0) block.keep(place, `"${rest.join(', ').slice(0, 100)}" has no effect in play`);
  }
  return figures;
}

export function readDamage(text: string): Figure<string> | undefined {
  const [, most] = /^1-(\dd\d{1,2})/.exec(text) ?? [];
  return most ? { value: most, note: `read as ${most} at every range` } : readDice(text);
}

export function readWeapon(block: Reading): Entry | undefined {
  const damage = block.take('damage', readDamage);
  if (damage === undefined) return undefined;
  const inches = (text: string) => (/^(?:melee|cone|touch)/i.test(text) ? { value: undefined } : readRange(text, 'in'));
  const cone = /^cone/i.test(block.peek('range'));
  const figures: Entry = {
    kind: 'weapon',
    damage,
    ...(cone && { template: 'cone' }),
    ...remarksOf(block, WEAPON_REMARKS),
    ...given({
      range: block.take<number[] | undefined>('range', inches),
      rof: block.take('rof', readNumber),
      ap: block.take('ap', readNumber),
      capacity: block.take('shots', readNumber),
      minStr: block.take('minStr', readDice),
      parry: block.take('parry', readNumber),
    }),
  };
  if (damage.startsWith('Str') || figures.skill) return figures;
  const like: Entry | undefined =
    block.listed === 'special' ? undefined : namesake(block.system, block.name, 'weapon')?.item;
  const kin = given({
    class: like?.class,
    ...(!like?.class &&
      /grenade|detonator/i.test(block.name) &&
      !/launcher/i.test(block.name) && { skill: 'throwing' }),
  });
  if (figures.range || figures.template === 'cone') return { ...kin, ...figures };
  if (like?.range) {
    block.note(`its range is that of the catalog's ${like.name}`);
    return { ...kin, ...given({ range: like.range, template: like.template }), ...figures };
  }
  if (/pistol|rifle|gun\b|blaster|bow\b|cannon|laser|carbine|revolver/i.test(block.name))
    block.note('it gives no range');
  else {
    block.note('it has no range, so it is taken for a melee weapon, with Strength already in its damage');
    return { skill: 'fighting', ...figures };
  }
  return figures;
}

/** In a fighter's lists a bare bonus is as likely to be a scope's, or to Size or Fear. */
const PROTECTIVE = pattern`${ARMOR.source}|skin|scale|shell|carapace|chitin|fur\b|bark|blubber|exoskel|shield
  |coat|cloak|robe|cloth|weave|mesh|chain|flak|cuirass|greave|brace|padd|uniform|fatigues|torso|chest|head|arms|legs|body|field`;

export function readArmor(block: Reading): Entry | undefined {
  if (block.listed && block.listed !== 'loose' && !PROTECTIVE.test(block.place.printed)) return undefined;
  const armor = block.take('protection', readNumber) ?? block.take('armor', readNumber);
  return armor === undefined ? undefined : { kind: 'armor', armor, ...remarksOf(block, ARMOR_REMARKS) };
}
