import * as z from 'zod';
import { type Carried, carryingKeys, type Fight, type Fighter, field, itemKeys } from '../../engine/index.ts';
import { materialName, skillName } from './names.ts';
import type { Profile } from './profile.ts';

const MOST_POINTS = 1e9;
const MOST_KEYS = 100;
export const MOST_DESIGNS = 100;
export const HIGHEST_LEVEL = 1000;

const points = (title: string) => field.whole(title, 0, MOST_POINTS);
const amounts = (name: typeof skillName, amount: z.ZodInt) =>
  z
    .record(name, amount)
    .refine((all) => Object.keys(all).length <= MOST_KEYS, `the most allowed is ${MOST_KEYS} in the list`)
    .default({});

export const options = z.object({
  hitChance: field.flag('Shots can miss', 'The chance to hit falls from 100% at point blank to 50% at maximum range.'),
});

export const table = z.object({});

/** A weapon on paper. */
export const design = z.object({
  name: field.name.meta({ title: 'Name' }),
  type: z.enum(['blaster', 'explosive', 'artillery', 'melee', 'capital-grade']).default('blaster'),
  damageType: z
    .enum(['energy', 'explosive', 'physical', 'ionic'])
    .optional()
    .meta({ description: 'If left out: physical for melee, explosive for an explosive, otherwise energy.' }),
  damage: field.whole('Damage rating', 0, 1e6),
  maxRange: field
    .length('Maximum range')
    .optional()
    .meta({ description: 'In sectors. A melee weapon has none.', onBoard: true }),
  rateOfFire: field.whole('Rate of fire', 1, 100).default(1).meta({ description: 'Uses a round.' }),
  weight: itemKeys.weight,
  materials: amounts(materialName, field.whole('Units', 1, 1e6)).meta({ title: 'Required materials' }),
  stunRounds: field
    .whole('Rounds of stun', 1, 100)
    .optional()
    .meta({ description: 'For ionic damage. 1 if left out.' }),
  immovable: field.flag('Immovable', 'Artillery that stays where it stands.'),
  thrown: field.flag('Thrown', 'Each use spends one.'),
});

export type Design = z.output<typeof design>;

export function damageTypeOf({ type, damageType }: Pick<Design, 'type' | 'damageType'>) {
  return damageType ?? (type === 'melee' ? 'physical' : type === 'explosive' ? 'explosive' : 'energy');
}

export const weapon = z
  .object({ ...itemKeys, kind: z.literal('weapon').default('weapon'), ...design.shape })
  .transform((figures) => ({ ...figures, damageType: damageTypeOf(figures) }));

const defences = {
  shields: points('Shields').default(0),
  energyArmor: points('Energy armor').default(0),
  physicalArmor: points('Physical armor').default(0),
};

export const armor = z.object({ ...itemKeys, kind: z.literal('armor').default('armor'), ...defences });

export const gear = z.object({ ...itemKeys, kind: z.literal('gear').default('gear') });

export const carrying = z.object({
  ...carryingKeys,
  left: carryingKeys.left.meta({ description: 'Uses left, for a weapon that runs out.' }),
  broken: field.flag('Cut in two'),
  used: z.int().min(0).max(1e9).default(0).meta({ hidden: true }),
});

export const sheet = z.object({
  kind: z.enum(['character', 'droid', 'animal', 'vehicle', 'starship']).default('character'),
  life: points('Life').default(10),
  ...defences,
  quantum: z.number().min(0).max(100).default(0).meta({ title: 'Quantum', description: 'As a percentage.' }),
  allowance: z
    .number()
    .min(0)
    .max(1e9)
    .optional()
    .meta({ title: 'Weight allowance', description: 'No limit if left out.' }),
  level: field.whole('Level', 1, HIGHEST_LEVEL).default(1),
  skills: amounts(skillName, field.whole('Skill level', 0, HIGHEST_LEVEL)),
  masters: z.array(skillName).max(MOST_KEYS).default([]).meta({ title: 'Skills taught by a master' }),
  designs: z.array(design).max(MOST_DESIGNS).default([]).meta({ title: 'Weapon designs' }),
});

export const state = z.object({
  lifeLost: points('Life lost').default(0),
  shieldsLost: points('Shields lost').default(0),
  energyArmorLost: points('Energy armor lost').default(0),
  physicalArmorLost: points('Physical armor lost').default(0),
  stunned: field.whole('Rounds of stun left', 0, 100).default(0),
  turnOrder: field.whole('Place in the turn order', 1, 1000).nullable().default(null),
  /** Whether the fighter has had the use of this round, so that it does not count towards a stun. */
  acted: z.boolean().default(false).meta({ hidden: true }),
  moved: z.boolean().default(false).meta({ hidden: true }),
});

export type Weapon = z.output<typeof weapon>;

export interface Unleashed {
  readonly options: z.output<typeof options>;
  readonly table: z.output<typeof table>;
  readonly sheet: z.output<typeof sheet>;
  readonly state: z.output<typeof state>;
  readonly item: Weapon | z.output<typeof armor> | z.output<typeof gear>;
  readonly carrying: z.output<typeof carrying>;
  readonly profile: Profile;
}

export type UnleashedFight = Fight<Unleashed>;
export type UnleashedFighter = Fighter<Unleashed>;
export type Arm = Carried<Unleashed> & { item: Weapon };
