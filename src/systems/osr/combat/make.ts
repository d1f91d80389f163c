import { type Pool, poolOf } from '../../../dice/index.ts';
import { oncePer } from '../../../engine/index.ts';
import {
  hasFireMode,
  incrementOf,
  incrementsOf,
  isArea,
  isMelee,
  pointBlankOf,
  type Setting,
  type Weapon,
} from '../items.ts';

/** What a weapon's figures imply, worked out once for each. */
export interface Make {
  readonly weapon: Weapon;
  readonly damage: Pool;
  readonly melee: boolean;
  readonly area: boolean;
  /** It has range increments, as a flame has not. */
  readonly ranged: boolean;
  readonly lightsaber: boolean;
  readonly ion: boolean;
  readonly personal: boolean;
  /** A tool, or on a swivel rig. */
  readonly awkward: boolean;
  readonly multi: boolean;
  readonly auto: boolean;
  readonly usualSetting: Setting;
  readonly increment: number;
  readonly increments: number;
  /** How near is point blank; under 0 for a weapon that never is. */
  readonly pointBlank: number;
}

export const makeOf = oncePer(
  (weapon: Weapon): Make => ({
    weapon,
    damage: poolOf(weapon.damage),
    melee: isMelee(weapon),
    area: isArea(weapon),
    ranged: weapon.increment !== undefined,
    lightsaber: weapon.lightsaber === true,
    ion: weapon.type === 'ion',
    personal: weapon.scale === 'personal',
    awkward: weapon.tool === true || weapon.holster === 'swivel',
    multi: hasFireMode(weapon, 'multi'),
    auto: hasFireMode(weapon, 'auto'),
    usualSetting: weapon.settings?.[0] ?? 'normal',
    increment: incrementOf(weapon),
    increments: incrementsOf(weapon),
    pointBlank: weapon.thrown ? -1 : pointBlankOf(weapon),
  }),
);
