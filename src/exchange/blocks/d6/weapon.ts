import { type Entry, findItem } from '../../../engine/index.ts';
import {
  DIE_CODE,
  everywhere,
  type Figure,
  outside,
  pattern,
  readBands,
  readNumber,
  spellCode,
  withoutBrackets,
} from '../../text/index.ts';
import type { Sign } from '../dialect.ts';
import { GOODS_SIGNS } from '../goods.ts';
import { NATURAL, namesake } from '../names.ts';
import type { Reading } from '../reading.ts';
import { readBonus, readScale } from './codes.ts';
import { firstCase, rangeOf } from './range.ts';
import { isKnown, spelling } from './skills.ts';

const CODE = String.raw`(?:str(?:ength)?\.?(?: damage)? ?\+ ?(?:${DIE_CODE}|\d(?!\d))|str\b|(?<![\w.+-])${DIE_CODE})`;
const RUN = `${CODE}(?: ?/ ?${CODE}){0,7}`;
const HARM =
  '(?:stun|ion(?:ization)?|energy|physical|normal|electric(?:al|ity)?|sonic|fire|cold|acid|poison|blast(?:er)?)';
const TYPE = `(?: ${HARM}(?:(?: ?/ ?| or )${HARM})?)?`;
const EDGE = String.raw`\d[\d.,]{0,8}(?: ?k?m\b)?`;
const BANDS = `(?:${EDGE} ?- ?)?${EDGE}`;
const LEVELS = '(?:very[ -])?(?:easy|difficult)|moderate|heroic';
const MOST = pattern`\bmax(?:imum)?\.?(?: damage)?(?: of)?:? ?(${DIE_CODE})|(${DIE_CODE}) max(?:imum)?\b`;
const atRange = (band: string) => String.raw`(${DIE_CODE}) \(?(?:at )?${band}(?: range)?\)?`;
const BY_RANGE = pattern`^${['short', 'medium', 'long'].map(atRange).join(' ?[,;/] ?')}`;

export const WEAPON_SIGNS: readonly Sign[] = [
  ...GOODS_SIGNS,
  ['most', MOST],
  ['skills', pattern`\bskill:? ([^,;()]{1,80})`],
  ['scale', pattern`\b(character|speeder|walker|starfighter|capital|death-star)[ -]scale`],
  ['fireControl', pattern`\bfire control:? (\+?${DIE_CODE}|\+\d)`],
  ['fireRate', pattern`\b(?:fire rate|rate of fire|rof):? (\d{1,3}(?:/\d{1,3})?)`],
  ['blast', pattern`\b(?:blast|burst)(?: radius)?:? (${BANDS}(?: ?/ ?${BANDS}){0,7})(?![\dD])`],
  ['range', pattern`(?:\branges?\b\D{0,20})?(?<![\w+/.,-])(${BANDS}(?: ?/ ?${BANDS}){2,3})(?![\dD])(?: ranges?\b)?`],
  [
    'difficulty',
    pattern`\bdiff(?:iculty)?[:.]? (${LEVELS}|\d{1,3})|(?<=^|[,;] ?)(${LEVELS})(?: difficulty| to hit)?(?=$|[,;])`,
  ],
  [
    'damage',
    pattern`\b(?:damage|dmg|dam)[:.]? ?(${RUN}${TYPE})|(?:\b(?:does|do|inflicts?|causes?) )?(${RUN}${TYPE}) ?(?:damage|dmg|dam)\b
      |(?<=^|[,;] ?|\bdoes )(${RUN}${TYPE})(?= ?(?:$|[,;.(]|or\b|if\b|when\b))|(str(?:ength)? ?\+ ?${DIE_CODE})`,
  ],
  ['added', pattern`(?<=^|adds? |does |get )\+ ?(${DIE_CODE}|[12]\b)(?: to)?(?: str(?:ength)?| brawling)? damage`],
  ['ammo', pattern`\bammo:? (\d{1,6})|\b(\d{1,6}) (?:shots|rounds|charges)\b`],
  ['bare', /(?<=;[, ]{0,2};[, ]{0,2})\d{1,4}(?=$|[;,]| [A-Z]{1,2}$)|(?<=;, )\d{1,4}(?=, ;)/],
];

interface Damage {
  readonly codes: string[];
  /** The codes are for different cases, rather than for rings or bands. */
  readonly alternatives: boolean;
  readonly text: string;
}

/** The least that a weapon can do, for a net or a launcher that is still aimed and fired. */
const STAND_IN: Damage = { codes: ['1D'], alternatives: false, text: 'stun' };

function readDamage(source: string): Figure<Damage> | undefined {
  const text = source.slice(0, 400).replace(everywhere(MOST), '').replace(BY_RANGE, '$1/$2/$3');
  if (/^\+ ?\d/.test(text)) {
    const value = readDamage(`STR${text}`)?.value;
    return value && { value, note: `read as ${value.codes[0]}` };
  }
  const found = [...text.matchAll(everywhere(pattern`${CODE}|^strength\b`))];
  const [first] = found;
  // "Entangles with a Strength of 4D" is no damage.
  if (!first || /[a-z]{3,} [a-z]+ [a-z]/i.test(text.slice(0, first.index))) return undefined;
  const gaps = found
    .slice(1)
    .map(({ index }, at) => text.slice((found[at]?.index ?? 0) + (found[at]?.[0].length ?? 0), index));
  const run =
    1 +
    gaps
      .values()
      .take(7)
      .toArray()
      .concat('')
      .findIndex((gap) => !/^ ?\/ ?$/.test(gap));
  const printed = found.slice(0, run > 1 ? run : 8).map(([code]) => spellCode(code));
  // Two cases with one code leave nothing to choose between.
  const codes = run > 1 ? printed : [...new Set(printed)];
  const alternatives = run === 1 && codes.length > 1;
  const more = /\d/.test(text.slice((found[run - 1]?.index ?? 0) + (found[run - 1]?.[0].length ?? 0)));
  return {
    value: { codes, alternatives, text },
    note: more ? `${codes.slice(0, run).join('/')} is taken as its usual damage` : undefined,
  };
}

function readDifficulty(text: string): Figure<string | number> | undefined {
  const [, level] = pattern`^(${LEVELS})`.exec(text) ?? [];
  const [, number] = /^\D{0,20}\((\d{1,3})\)/.exec(text) ?? [];
  if (!level) return readNumber(text);
  const note = pattern`${LEVELS}`.test(text.slice(level.length)) ? 'only the first difficulty was taken' : undefined;
  return { value: number ? Number(number) : level.toLowerCase().replace(' ', '-'), note };
}

function readFireRate(printed: string): Figure<string> | undefined {
  const text = printed
    .replace(/^(?:1|one|once)(?: shot)? (?:per|every|in) (?:(\d)|other)/i, (_, rounds = '2') => `1/${rounds}`)
    .replace(/ ?\/ ?(?:round|rd|turn)\b/i, '');
  const [rate] = /^(?:1 ?\/ ?)?\d{1,3}(?![\d/])/.exec(text) ?? [];
  const more = rate && /\d/.test(text.slice(rate.length)) && !rate.includes('/');
  return rate
    ? { value: rate.replaceAll(' ', ''), note: more ? 'only the first figure was taken' : undefined }
    : undefined;
}

function ammoOf(block: Reading): number | undefined {
  if (!block.has('ammo'))
    return block.take('bare', (text) => ({ value: Number(text), note: 'taken for its ammunition' }));
  return block.take<number | undefined>('ammo', (text) =>
    /^(?!\d)(?:unlimited|infinite|.*generator)/i.test(text) ? { value: undefined } : firstCase(readNumber)(text),
  );
}

function skillOf(block: Reading): string | undefined {
  return block.take('skills', (text) => {
    const [first = ''] = withoutBrackets(text.slice(0, 200)).split(/,| or | \/ |\/(?=[^/]*:)/i, 1);
    const skill = spelling(block.system, first.replace(/;| - /, ':').split(':', 2).join(':').slice(0, 80));
    if (!skill || isKnown(block.system, skill.value)) return skill;
    return { ...skill, note: "not one of the game's skills, so those without it roll Dexterity" };
  });
}

/** What the catalog's likest weapon has that a short entry leaves out. */
function borrowed(block: Reading, damage: readonly string[], hasReach: boolean): Entry {
  const byHand = damage.some((code) => code.startsWith('STR'));
  const general = /cannon|rifle/i.test(block.name) ? 'blaster rifle' : 'blaster pistol';
  const shoots = !byHand && /blaster|pistol|rifle|gun\b|cannon|launcher|thrower|laser$/i.test(block.name);
  const listed = block.listed === 'special' ? undefined : namesake(block.system, block.name, 'weapon')?.item;
  const like: Entry | undefined = listed ?? (shoots ? findItem(block.system, general) : undefined);
  if (!like || (byHand && like.range !== undefined)) {
    if (hasReach) return {};
    if (block.listed === 'special' && (byHand || NATURAL.test(block.name))) return { skill: 'brawling' };
    if (!byHand) block.note('it has no range, so it is taken for a melee weapon');
    return byHand ? {} : { skill: 'melee combat' };
  }
  const { skill, range, difficulty, blastRadius, thrown, damageType } = like;
  if (hasReach) return { skill, thrown, damageType };
  const rings =
    Array.isArray(blastRadius) && blastRadius.length >= damage.length ? blastRadius.slice(0, damage.length) : undefined;
  block.note(
    `its ${range ? 'range' : 'difficulty'}${rings ? ', blast' : ''} and skill are those of the catalog's ${like.name}`,
  );
  return { skill, range, difficulty, blastRadius: rings, thrown, damageType };
}

function blastOf(block: Reading, codes: readonly string[]): number[] | undefined {
  return block.take('blast', (text) => {
    const rings = readBands(text);
    if (!rings || rings.value.length === codes.length) return rings;
    const value = codes.length === 1 ? rings.value.slice(-1) : rings.value.slice(0, codes.length);
    return { value, note: `it does not have one ring for each damage code, so it was read as ${value.join('/')} m` };
  });
}

/** A spear or hatchet is two weapons: the one that is thrown, and its twin for use in the hand. */
function thrownForm(block: Reading, weapon: Entry, { codes, text }: Damage, skill = 'thrown weapons'): Entry {
  const { range: _, damageUsed, ammo: __, ...held } = weapon;
  block.twin = { ...held, name: `${block.name} (in hand)`, damage: codes[0] };
  block.note('read as two weapons, one thrown and one in the hand');
  const second = damageUsed !== undefined && /throw|ranged/i.test(text) && !codes[1]?.startsWith('STR');
  return { ...weapon, skill, ...(second && { damageUsed: 2 }) };
}

export function readWeapon(block: Reading): Entry | undefined {
  const [, most, mostAfter] = MOST.exec(block.peek('damage')) ?? [];
  const had = block.has('damage');
  const hasEffect = block.has('damage', 'fireControl') && !/^\d/.test(block.peek('damage'));
  const isAimed = block.has('range', 'long', 'space', 'atmosphere', 'ranges', 'fireControl', 'difficulty');
  const thrownSkill = /thrown weapons[^/,(]{0,40}/i.exec(block.peek('skills'))?.[0].toLowerCase().trim();
  const damage =
    block.take('damage', readDamage) ??
    block.take('stunDamage', (text) => readDamage(`${text} stun`)) ??
    block.take('added', (text) => readDamage(`+${text}`)) ??
    (isAimed && hasEffect ? STAND_IN : undefined);
  if (!damage) {
    if (had) block.note('with no die code for its damage it is gear, and cannot be used to attack');
    return undefined;
  }
  if (damage === STAND_IN)
    block.note('its damage is no die code, so 1D of stun stands in. Change it, or apply the effect by hand');
  const { codes, alternatives, text } = damage;
  const own = {
    skill: skillOf(block),
    scale: block.take('scale', readScale),
    range: rangeOf(block),
    difficulty: block.take('difficulty', readDifficulty),
    blastRadius: blastOf(block, alternatives ? codes.slice(0, 1) : codes),
    maxDamage: (most ?? mostAfter) ? spellCode(most ?? mostAfter ?? '') : block.take('most', readBonus),
    ammo: ammoOf(block),
    fireRate: block.take('fireRate', readFireRate),
    fireControl: block.take('fireControl', readBonus),
  };
  const complete =
    own.skill !== undefined &&
    (own.range ?? own.difficulty ?? own.blastRadius ?? (block.listed ? undefined : own.skill)) !== undefined;
  const hasReach = (own.range ?? own.difficulty) !== undefined;
  const figures: Entry = {
    ...(complete ? {} : borrowed(block, codes, hasReach)),
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
  };
  const usual = alternatives ? (outside(text).split(/,|\bor\b/, 1)[0] ?? '') : text;
  const single = alternatives && own.blastRadius !== undefined;
  const weapon = {
    kind: 'weapon',
    damage: codes.length > 1 && !single ? codes : codes[0],
    ...(alternatives && !single && { damageUsed: 1 }),
    ...figures,
    ...(/\bion/i.test(`${usual} ${block.listed ? '' : block.name}`) && { damageType: 'ion' }),
    ...(/stun/i.test(usual) && !/\bor\b|setting|\bon stun/i.test(usual) && { settings: ['stun'] }),
    ...(!block.listed && /^grenade/.test(String(figures.skill)) && own.ammo === undefined && { thrown: true }),
  };
  const isMelee = /^melee/.test(own.skill ?? '') || (own.skill === undefined && codes[0]?.startsWith('STR'));
  return isMelee && own.range ? thrownForm(block, weapon, damage, thrownSkill) : weapon;
}
