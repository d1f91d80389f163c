import { DIE_CODE, everywhere, pattern } from '../../text/index.ts';
import { COMMON_LABELS, type Dialect, type Label } from '../dialect.ts';
import { readGoods } from '../goods.ts';
import { ARMOR_SIGNS, isArmor, isSuit, readArmor } from './armor.ts';
import { withColons } from './colons.ts';
import { diceLast } from './dice-first.ts';
import { ATTRIBUTES, readCharacter, readVehicle } from './fighter.ts';
import { readWeapon, WEAPON_SIGNS } from './weapon.ts';
import { writeFighter, writeItem } from './write.ts';

const attribute = (words: string): Label => ({
  words: `(?:${words})(?!: ?[-+]\\d)`,
  bare: String.raw` ?(?:\.{2,40} ?|[-—] ?)?${DIE_CODE}`,
  of: 'fighter',
  role: 'list',
});
const BRACKETED = everywhere(pattern`\b(${ATTRIBUTES.join('|')}) ?[([](${DIE_CODE})[)\]]`);
/** A scanner reads the figure 1 as a letter. */
const SCANNED_ONE = /(?<=\dD ?\+ ?)[lI]\b|(?<=(?:TERITY|LEDGE|[CN]ICAL|PTION|NGTH|STR ?\+) ?)[lI](?=D\b)/g;
const STRENGTH_LAST = everywhere(pattern`(?<![\w+])(${DIE_CODE}) ?\+ ?(str(?:ength)?)\b(?! ?\+)`);
const SQUARE = /(?<=\dD(?:\+\d)? ?)\[([^[\]]{1,500})\]/g;
const SKILLS_AFTER = pattern`^${DIE_CODE}(?:[^\d.]{4,40}${DIE_CODE}){2}`;
const SPAN = pattern`^${DIE_CODE} ?[/-] ?${DIE_CODE}`;
const NUMBER = String.raw` \d{1,3}(?![\dD])`;
const band = (words: string): Label => ({
  words: String.raw`${words}(?: range)?(?=: ?\d[\d,.]*(?![\dD]))`,
  of: 'item',
});
const about = (words: string): Label => ({ words, role: 'about', repeats: true });

const labels: Dialect['labels'] = {
  ...COMMON_LABELS,
  model: { words: 'model', role: 'opening' },
  type: { words: '(?:template )?type|template', role: 'opening' },

  dexterity: attribute('dexterity|dex'),
  knowledge: attribute('knowledge|know?|knl'),
  mechanical: attribute('mechanical|mech?'),
  perception: attribute('perception|perc?'),
  strength: attribute('(?<!body |hull |damage: )(?:strength|str)'),
  technical: attribute('technical|tech?'),
  allStats: {
    words: 'all (?:other )?(?:stats|attributes|skills)(?: and skills)?(?: are)?(?: at)?',
    bare: ` ${DIE_CODE}`,
    of: 'fighter',
    role: 'list',
  },
  skills: { words: '(?:force |special )?skills?|attributes|stats|speciali[sz]ations?', role: 'list', repeats: true },
  powers: { words: '(?:force )?powers|story factors', role: 'note', repeats: true },
  move: { words: 'move(?:ment)?|speed', bare: NUMBER },
  forceSensitive: { words: String.raw`force[- ]sensitive\??`, bare: String.raw` (?:yes|no)\b` },
  forcePoints: { words: 'force p(?:oin)?ts?|fps?', bare: NUMBER },
  darkSidePoints: { words: 'dark ?side p(?:oin)?ts?|dsps?', bare: NUMBER },
  characterPoints: { words: 'char(?:acter)? p(?:oin)?ts?|cps?', bare: NUMBER },
  points: { words: 'cp/fp' },
  credits: { words: 'credits' },
  size: { ...about('size|orneriness|attribute dice'), ability: true },

  craft: { words: 'craft', of: 'vehicle', role: 'opening' },
  maneuverability: { words: 'man[oe]{1,2}uve?rability', of: 'vehicle' },
  hull: { words: 'hull|body strength', of: 'vehicle' },
  shields: { words: '(?<!ship |capital )shields' },
  hyperdrive: { words: 'hyperdrive(?: multiplier)?' },
  passengers: { words: 'passengers' },
  crew: about('crew'),
  cover: about('cover'),
  details: about(
    'length|body|crew skill|cargo capacity|consumables|hyperdrive backup|nav computer|altitude range|sensors(?=:(?! \\dD))|' +
      'passive|(?:scan|search|focus)(?=: ?\\d+ ?/)',
  ),

  scale: { words: 'scale' },
  fireArc: { words: 'fire arc', of: 'item', role: 'about' },
  damage: { words: 'damage(?: rating| code)?|dmg', of: 'item' },
  stunDamage: { words: 'stun damage' },
  ranges: { words: 'space/atmospher(?:e|ic) ranges?', of: 'item' },
  atmosphere: { words: 'range:? atmosphere|atmos(?:pher(?:e|ic)|\\.)?(?: ranges?)?' },
  space: { words: 'range:? space|space(?: ranges?)?' },
  blast: { words: '(?:blast|burst|damage) (?:radius|range|area)|blast|radius' },
  short: band('short'),
  medium: band('med(?:ium)?'),
  long: band('long'),
  range: { words: '(?:ranges?|rng)(?: ~{1,20})?', of: 'item' },
  fireControl: { words: 'fire control', of: 'item' },
  fireRate: { words: 'fire rate|rate of fire|rof' },
  ammo: { words: 'ammo|ammunition|shots' },
  difficulty: { words: '(?:base )?difficulty' },
  protection: {
    words: '(?:armou?r )?protection|armou?r (?:bonus|value|rating)|basic (?:suit|armou?r)',
    role: 'note',
    repeats: true,
  },
  gameNotes: { words: 'game[ _](?:notes?|effects?)|special rules', of: 'item', role: 'note', repeats: true },
};

export const d6: Dialect = {
  labels,
  marks:
    /(?<![\w.])\d{1,2}D(?![A-Za-z\d])|\b(?:[Dd]ex|[Ss]tr|DEX|STR)\w{0,6}:? \d\d?d\b|\+[12] (?:physical|energy)|\bScale: [CcSsWw]|\b[Ff]ire [AaCc](?:rc|ontrol):/g,
  prepare: (line) =>
    withColons(diceLast(line))
      .replace(SCANNED_ONE, '1')
      .replace(BRACKETED, '$1 $2')
      .replace(SQUARE, '($1)')
      .replace(STRENGTH_LAST, '$2+$1'),
  signsFor: (name, figures) => (isArmor(name, figures) ? ARMOR_SIGNS : WEAPON_SIGNS),
  subjectOf(block) {
    const attributes = ATTRIBUTES.filter((key) => block.has(key)).length;
    if (attributes > 1 || block.has('allStats')) return 'fighter';
    if (block.has('hull') && block.has('craft', 'maneuverability')) return 'vehicle';
    if (block.has('damage', 'fireControl', 'protection')) return 'item';
    const hasSkills = new RegExp(`[a-z]:? ${DIE_CODE}`).test(block.peek('', 'skills'));
    if (attributes > 0 && SKILLS_AFTER.test(block.peek(...ATTRIBUTES))) return 'fighter';
    if (block.has('move', 'characterPoints', 'forcePoints') && (attributes > 0 || hasSkills)) return 'fighter';
    const described = ['model', 'type', 'cost', 'availability', 'gameNotes', 'scale', 'weight', 'also'];
    const isGoods = block.has('model', 'type', 'cost', 'weight');
    return isGoods && described.filter((key) => block.has(key)).length > 1 ? 'item' : undefined;
  },
  refusal: (block) =>
    ATTRIBUTES.filter((key) => SPAN.test(block.peek(key))).length > ATTRIBUTES.length / 2
      ? 'not imported: it gives the least and most of each attribute, so it is a species and not a character'
      : undefined,
  readItem(block) {
    const figures = (isSuit(block) ? readArmor(block) : undefined) ?? readWeapon(block) ?? readArmor(block);
    return { kind: 'gear', ...figures, ...readGoods(block) };
  },
  readFighter: (block) => (block.has('hull') && !block.has(...ATTRIBUTES) ? readVehicle(block) : readCharacter(block)),
  writeItem,
  writeFighter,
};
