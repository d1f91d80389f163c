import { poolOf, type Rng } from '../../../dice/index.ts';
import { type CharacterRules, type Entry, titleOf } from '../../../engine/index.ts';
import { armors } from '../catalog/armor.ts';
import { equipment } from '../catalog/gear.ts';
import { POWER_IDS } from '../catalog/powers.ts';
import { SPECIES_IDS, speciesOf } from '../catalog/species.ts';
import { weapons } from '../catalog/weapons.ts';
import type { Osr, OsrFighter } from '../schema.ts';
import { CLASSES, LAST_HIT_DIE } from './classes.ts';
import { budgetsOf, faultsOf, powersAt, specialtiesAt } from './faults.ts';
import { sheetOf } from './sheet.ts';
import { ABILITIES, keysOf, SKILLS, SPECIALTIES } from './skills.ts';

const GIFTS: Readonly<Record<string, string>> = { jedi: 'Force powers', tech: 'specialties' };

function describeClass(id: keyof typeof CLASSES): string {
  const { hitDie, armor, skills, saves = {}, backstab, fastDraw } = CLASSES[id];
  const gifts = [
    GIFTS[id],
    ...keysOf(skills).map(titleOf),
    backstab && 'backstab',
    fastDraw && 'fast draw',
    ...Object.keys(saves).map((threat) => `saves against ${threat}`),
  ].filter(Boolean);
  const wears = armor === 'clothing' ? 'no armor' : `up to ${armor} armor`;
  return `A d${hitDie} for hit points, and ${wears}.${gifts.length > 0 ? ` Good at ${gifts.join(', ')}.` : ''}`;
}

export const SCORE_DICE = { '3d6': '3d6', '4d6-keep-3': '4d6kh3' };

/** What a new hero buys, in order, while the money lasts. Only the first weapon within reach is bought. */
const SIDEARMS = ['blaster-pistol', 'sporting-blaster', 'vibrodagger'];
const SHOPPING = ['power-pack', 'comlink', 'blast-vest', 'medpac', 'glow-rod'];

function some<Option>(rng: Rng, options: readonly Option[], count: number): Option[] {
  const left = [...options];
  return Array.from({ length: count }, () => left.splice(rng.face(left.length) - 1, 1)).flat();
}

function random(rng: Rng): Entry {
  const [species = 'human'] = some(rng, SPECIES_IDS, 1);
  const [id = 'soldier'] = some(
    rng,
    keysOf(CLASSES).filter((one) => one !== 'jedi' || !speciesOf(species).machine),
    1,
  );
  const { hitDie, credits: purse, skills } = CLASSES[id];
  const rolls = ABILITIES.map(() => poolOf(SCORE_DICE['4d6-keep-3']).total(rng)).sort((a, b) => b - a);
  const prime = id === 'jedi' ? 'wisdom' : SKILLS[keysOf(skills)[0] ?? 'dexterity'];
  const ranked = [...new Set([prime, 'dexterity', ...some(rng, ABILITIES, ABILITIES.length)])];
  const rolled = Object.fromEntries(ranked.map((ability, rank) => [ability, rolls[rank]]));
  const wisdom = (rolled.wisdom ?? 10) + (speciesOf(species).scores?.wisdom ?? 0);
  let credits = rng.face(purse[0]) * purse[1];
  const buy = (wanted: string) => {
    const item = [...weapons, ...armors, ...equipment].find((one) => one.id === wanted);
    if (item?.cost === undefined || item.cost > credits) return [];
    credits -= item.cost;
    return [item];
  };
  const breather = speciesOf(species).needsBreather ? buy('helium-breather') : [];
  // A Jedi's lightsaber is handed down, since no purse covers it.
  const arms =
    id === 'jedi'
      ? ['lightsaber']
      : SIDEARMS.values()
          .flatMap(buy)
          .take(1)
          .map((item) => item.id)
          .toArray();
  const bought = [...breather, ...SHOPPING.flatMap(buy)];
  const ids = (kind: string) => bought.flatMap((item) => (item.kind === kind ? [item.id] : []));
  return {
    hero: true,
    species,
    classes: { [id]: 1 },
    rolled,
    hitRolls: { [id]: [rng.face(hitDie)] },
    specialties: some(rng, SPECIALTIES, id === 'tech' ? specialtiesAt(1) : 0),
    powers: some(rng, POWER_IDS, id === 'jedi' ? powersAt(1, wisdom) : 0),
    credits,
    weapons: arms,
    armor: ids('armor'),
    gear: ids('gear'),
  };
}

function rollScores(rng: Rng, dice: string): Entry {
  return { rolled: Object.fromEntries(ABILITIES.map((ability) => [ability, poolOf(dice).total(rng)])) };
}

function rollHitDice(rng: Rng, { sheet: { classes } }: OsrFighter): Entry {
  let left = LAST_HIT_DIE;
  const rolls = keysOf(classes).map((id) => {
    const length = Math.min(left, classes[id] ?? 0);
    left -= length;
    return [id, Array.from({ length }, () => rng.face(CLASSES[id].hitDie))];
  });
  return { hitRolls: Object.fromEntries(rolls) };
}

/** By the first class, or the usual purse until one is picked. */
function rollCredits(rng: Rng, { sheet }: OsrFighter): Entry {
  const [die, times] = CLASSES[keysOf(sheet.classes)[0] ?? 'soldier'].credits;
  return { credits: rng.face(die) * times };
}

export const characters: CharacterRules<Osr> = {
  sheetOf,
  faultsOf,
  budgetsOf,
  steps: [
    {
      title: 'Species',
      hint: 'A species changes the scores that you roll, and brings traits of its own.',
      keys: ['species', 'languages'],
    },
    {
      title: 'Scores',
      hint: 'Roll 3d6, or 4d6 keeping three, for each.',
      keys: ['rolled'],
      rolls: [
        { label: 'Roll 4d6, keep 3', roll: (rng) => rollScores(rng, SCORE_DICE['4d6-keep-3']) },
        { label: 'Roll 3d6', roll: (rng) => rollScores(rng, SCORE_DICE['3d6']) },
      ],
    },
    {
      title: 'Class',
      hint: 'One class or two; a Droid may have three. Only a Tech picks specialties, and only a Jedi or Sith powers.',
      keys: ['classes', 'specialties', 'powers'],
      narrow: ({ sheet: { classes, specialties, powers } }) => ({
        classes: keysOf(CLASSES),
        ...(!classes.tech && specialties.length === 0 && { specialties: false }),
        ...(!classes.jedi && powers.length === 0 && { powers: false }),
      }),
      guide: keysOf(CLASSES).map((id) => ({ name: CLASSES[id].name, description: describeClass(id) })),
    },
    {
      title: 'Rolls',
      hint: 'The class decides the dice for starting credits and for hit points.',
      keys: ['credits', 'hitRolls'],
      rolls: [
        { label: 'Roll credits', roll: rollCredits },
        { label: 'Roll hit dice', roll: rollHitDice },
      ],
    },
  ],
  // The average of the usual 1d6 × 500 credits.
  blank: { hero: true, credits: 1750 },
  random,
};
