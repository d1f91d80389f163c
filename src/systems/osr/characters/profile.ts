import { type Modifier, oncePer, Sum, titleOf, weightCarried } from '../../../engine/index.ts';
import { powerOf } from '../catalog/powers.ts';
import { speciesOf } from '../catalog/species.ts';
import { type Armor, carrying, weapon } from '../items.ts';
import type { Arm, Held, Sheet } from '../schema.ts';
import { type CharacterClass, CLASSES, type ClassId, per } from './classes.ts';
import { hitPointsOf } from './hit-points.ts';
import type { Power } from './powers.ts';
import { type Ability, keysOf, modifierOf } from './skills.ts';
import type { Species } from './species.ts';

/** Kilograms for each point of Strength. */
export const EASY_LOAD = 3;

/** The ways of attacking, each with its own score and class bonus. */
export type Style = 'melee' | 'ranged' | 'lightsaber' | 'gunnery' | 'redirect';

export interface Profile {
  readonly species: Species;
  readonly level: number;
  readonly classes: readonly (CharacterClass & { readonly level: number })[];
  readonly scores: Readonly<Record<Ability, number>>;
  readonly hitPoints: Sum;
  readonly hp: number;
  readonly ac: Sum;
  readonly armor: Armor | undefined;
  /** What being small adds to AC against the large. */
  readonly acAgainstLarge: number;
  /** A Jedi's bonus to AC for having a lightsaber. */
  readonly saberGuard: number;
  readonly isSaberist: boolean;
  readonly attack: Readonly<Record<Style, Sum>>;
  readonly initiative: Sum;
  /** Null without the ability. */
  readonly fastDraw: number | null;
  readonly backstab: { readonly bonus: number; readonly times: number };
  readonly followThrough: { readonly any: number; readonly lightsaber: number };
  readonly forcePoints: Sum;
  readonly powers: readonly Power[];
  readonly electrical: boolean;
  readonly isVehicle: boolean;
  /** Carried more than an easy load when the gear last changed. What is used up since only lightens it. */
  readonly mayBeLaden: boolean;
  readonly regenerates: boolean;
  readonly unarmed: Arm;
}

export function profileOf(sheet: Sheet, gear: readonly Held[]): Profile {
  const species = speciesOf(sheet.species);
  const classes = keysOf(sheet.classes);
  const levelsIn = (ids: readonly ClassId[]): number => ids.reduce((sum, id) => sum + (sheet.classes[id] ?? 0), 0);
  const level = levelsIn(classes) || (sheet.level ?? 0);
  const { jedi = 0, soldier = 0, medic = 0 } = sheet.classes;
  const score = (ability: Ability): number => scoreOf(sheet, ability).total;
  const scores = {
    strength: score('strength'),
    dexterity: score('dexterity'),
    constitution: score('constitution'),
    intelligence: score('intelligence'),
    wisdom: score('wisdom'),
    charisma: score('charisma'),
  };
  const armor = gear
    .flatMap(({ item, ready, count }) => (item.kind === 'armor' && ready && count > 0 ? [item] : []))
    .sort((a, b) => b.bonus - a.bonus)[0];
  const isSaberist = jedi > 0 && gear.some(({ item, count }) => item.kind === 'weapon' && item.lightsaber && count > 0);
  const saberGuard = isSaberist ? guardOf(jedi, armor) : 0;
  const hitPoints = hitPointsOf(sheet, modifierOf(scores.constitution));
  const stabber = levelsIn(classes.filter((id) => CLASSES[id].backstab));
  const drawers = classes.filter((id) => CLASSES[id].fastDraw);
  const attack = (style: Style): Sum => attackOf(sheet, scores, level, style);
  return {
    species,
    level,
    classes: classes.map((id) => ({ ...CLASSES[id], level: levelsIn([id]) })),
    scores,
    hitPoints,
    hp: hitPoints.total,
    ac: armorClassOf(sheet, modifierOf(scores.dexterity), armor, saberGuard),
    armor,
    acAgainstLarge: species.acAgainstLarge ?? 0,
    saberGuard,
    isSaberist,
    attack: {
      melee: attack('melee'),
      ranged: attack('ranged'),
      lightsaber: attack('lightsaber'),
      gunnery: attack('gunnery'),
      redirect: attack('redirect'),
    },
    initiative: new Sum()
      .add('osr/initiative', 'Dexterity', modifierOf(scores.dexterity))
      .add('osr/species', species.name, species.initiative ?? 0),
    fastDraw: drawers.length > 0 ? drawers.reduce((sum, id) => sum + per(levelsIn([id]), 3), 0) : null,
    backstab: { bonus: stabber + medic > 0 ? 4 : 2, times: Math.min(5, 2 + Math.floor(stabber / 4)) },
    followThrough: { any: extraAttacksAt(soldier), lightsaber: extraAttacksAt(soldier + jedi) },
    forcePoints: new Sum()
      .add('osr/force-powers', 'Twice the level', 2 * jedi)
      .add('osr/force-powers', 'Wisdom', jedi > 0 ? Math.max(-2 * jedi, modifierOf(scores.wisdom)) : 0),
    powers: sheet.powers.map(powerOf),
    electrical: sheet.droid || species.machine === true || sheet.vehicle !== undefined,
    isVehicle: sheet.vehicle !== undefined,
    mayBeLaden: sheet.vehicle === undefined && weightCarried(gear) > EASY_LOAD * scores.strength,
    regenerates: Boolean(species.regenerates),
    unarmed: unarmedOf(species),
  };
}

export function attackWith({ attack }: Profile, style: Style): Sum {
  // Nearly every attack is of the first kind, and a look-up by a changing key is slow.
  return style === 'ranged' ? attack.ranged : attack[style];
}

export function scoreOf(sheet: Sheet, ability: Ability): Sum {
  const [given, rolled] = [sheet.attributes[ability], sheet.rolled[ability]];
  if (given !== undefined || rolled === undefined) return new Sum().add('osr/scores', 'Score', given ?? 10);
  const { name, scores } = speciesOf(sheet.species);
  return new Sum().add('osr/scores', 'Rolled', rolled).add('osr/species', name, scores?.[ability] ?? 0);
}

const extraAttacksAt = (level: number): number => (level >= 12 ? 2 : level >= 3 ? 1 : 0);

function guardOf(level: number, armor: Armor | undefined): number {
  if (armor?.class === 'heavy') return 0;
  return armor?.class === 'medium' ? Math.floor(per(level, 2) / 2) : per(level, 2);
}

function armorClassOf(sheet: Sheet, dexterity: number, armor: Armor | undefined, saberGuard: number): Sum {
  if (sheet.ac !== undefined) return new Sum().add('osr/armor-class', 'Armor Class', sheet.ac);
  const species = speciesOf(sheet.species);
  return new Sum()
    .add('osr/armor-class', 'Base', 10)
    .add('osr/armor-class', 'Dexterity', dexterity)
    .add('osr/armor-class', armor?.name ?? '', armor?.bonus ?? 0)
    .add('osr/species', species.name, species.ac ?? 0)
    .add('osr/classes', 'Cover Up', sheet.classes.soldier ? 1 : 0)
    .add('osr/lightsaber-specialist', 'Lightsaber', saberGuard);
}

/** The score that an attack goes by. */
export function abilityFor(style: Style, { strength, dexterity }: Profile['scores']): Ability {
  return style === 'melee' || (style === 'lightsaber' && strength >= dexterity) ? 'strength' : 'dexterity';
}

function attackOf(sheet: Sheet, scores: Profile['scores'], level: number, style: Style): Sum {
  if (sheet.attackBonus !== undefined) return new Sum().add('osr/attack', 'Attack bonus', sheet.attackBonus);
  const { classes } = sheet;
  const species = speciesOf(sheet.species);
  const ability = abilityFor(style, scores);
  const isClose = style === 'melee' || style === 'lightsaber';
  const bonuses: Modifier[] = [];
  if (classes.pilot && style === 'gunnery') bonuses.push({ rule: 'osr/piloting', label: 'Ace', amount: 2 });
  if (classes.jedi && (style === 'lightsaber' || style === 'redirect')) {
    bonuses.push({ rule: 'osr/lightsaber-specialist', label: 'Lightsaber Specialist', amount: 1 });
  }
  if (classes.soldier) {
    bonuses.push({ rule: bonuses.length > 0 ? 'osr/multi-class' : 'osr/classes', label: 'Combatant', amount: 1 });
  }
  return new Sum()
    .add(keysOf(classes).length > 1 ? 'osr/multi-class' : 'osr/classes', `Level ${level}`, per(level, 2))
    .add(style === 'lightsaber' ? 'osr/lightsaber' : 'osr/attack', titleOf(ability), modifierOf(scores[ability]))
    .addBest(bonuses)
    .add('osr/species', species.name, isClose ? 0 : (species.rangedAttacks ?? 0));
}

const unarmedOf = oncePer(({ natural }: Species): Arm => {
  const [name, damage] = natural ?? ['Fists', '1d2'];
  return {
    ...carrying.parse({}),
    item: weapon.parse({ id: 'unarmed', name, damage, type: 'physical', settings: ['normal'], origin: 'supplied' }),
  };
});
