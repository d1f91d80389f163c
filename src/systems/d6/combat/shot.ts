import * as z from 'zod';
import { attackKeys, type Dice, field, rollKeys } from '../../../engine/index.ts';
import { dieCodeField } from '../code.ts';
import { forcePointKey } from '../points.ts';
import type { Handling } from '../profile.ts';
import { multiAction, type Setting, settingField } from '../schema/fields.ts';
import type { D6Fighter } from '../schema/index.ts';
import type { Weapon } from '../schema/items.ts';

export const reactionField = z.enum(['dodge', 'full-dodge', 'parry', 'full-parry']);
export type Reaction = z.output<typeof reactionField>;

export const attackInput = z.object({
  by: attackKeys.by,
  at: attackKeys.at,
  with: attackKeys.with,
  multiAction,
  cover: z
    .union([z.enum(['quarter', 'half', 'three-quarters', 'full']), field.whole('Cover', 0, 100)])
    .optional()
    .meta({
      title: 'Cover',
      blank: 'In the open',
      description: 'Named cover is rolled. A number adds that much to the difficulty.',
    }),
  setting: settingField.optional(),
  reaction: reactionField.optional().meta({ title: "The target's reaction" }),
  distance: attackKeys.distance,
  point: attackKeys.point,
  visibility: z
    .enum(['light-smoke', 'poor-light', 'thick-smoke', 'moonlight', 'very-thick-smoke', 'darkness'])
    .optional()
    .meta({ title: 'Visibility' }),
  coverStrength: dieCodeField('Strength of the cover')
    .optional()
    .meta({ description: 'Flimsy door 1D, wooden 2D, metal 3D, reinforced 4D, blast door 6D.' }),
  calledShot: z
    .enum(['small', 'tiny', 'minute'])
    .optional()
    .meta({ title: 'Called shot', description: 'Small is 10 to 50 cm, tiny 1 to 10 cm, and minute under 1 cm.' }),
  unarmed: field.flag('Bare hands'),
  restrain: field.flag('Hold back', 'With lightsaber combat up, control dice come off the damage.'),
  forcePoint: forcePointKey,
  ...rollKeys,
  /** From a scene: the whole number of actions of each target who reacts. */
  targetActions: z.record(field.name, z.int().min(1).max(1e4)).optional().meta({ hidden: true }),
});

export type Order = z.output<typeof attackInput>;

/** One attack, with its weapon settled. */
export interface Shot {
  readonly order: Order;
  readonly attacker: D6Fighter;
  /** The vehicle whose gun this is. */
  readonly mount: D6Fighter | undefined;
  readonly weapon: Weapon;
  readonly handling: Handling;
  readonly setting: Setting;
  readonly scale: number;
  readonly aimed: boolean;
}

/**
 * `dice.follows`, unless what happens to the target also changes somebody else: the attacker's points, or a vehicle's
 * crew. Exact odds must then not skip it.
 */
export function follows(dice: Dice, target: D6Fighter, touchesOthers = false): boolean {
  return dice.follows(target) || touchesOthers || target.sheet.vehicle !== null;
}
