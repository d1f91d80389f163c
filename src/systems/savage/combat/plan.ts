import { InputError } from '../../../errors.ts';
import { isArm } from '../gear/devices.ts';
import type { Setting } from '../schema/items.ts';
import type { Arm, SavageFight, SavageFighter } from '../schema/shape.ts';
import type { AttackOrder } from './order.ts';
import { armFor, platformOf, settingOf } from './readying.ts';
import { type Terms, termsOf } from './terms.ts';
import { strayKey } from './weapons.ts';

/** What an order comes to for a fighter as they are now equipped: which weapon, and on what terms. */
export interface Plan {
  readonly terms: Terms;
  /** The vehicle whose gun it is. */
  readonly platform: SavageFighter | undefined;
  /** The weapon's place in its owner's gear; -1 for bare hands. */
  readonly slot: number;
  /** How the weapon was set. */
  readonly setting: Setting | null;
  /** Whether the order's words would mean the same weapon another time. */
  readonly lasting: boolean;
  /** Whether the rules may forbid the attack outright. */
  readonly doubtful: boolean;
  /** Whether there is more to do first than have the weapon in hand: to draw it, switch it or arm it. */
  readonly fiddly: boolean;
}

export function planOf(fight: SavageFight, by: SavageFighter, order: AttackOrder): Plan {
  const platform = by.state.aboard === null || order.unarmed ? undefined : platformOf(fight, by, order.with);
  const owner = platform ?? by;
  const arm = armFor(owner, order);
  const { nature } = by.profile;
  const mounted = platform !== undefined;
  const terms = termsOf(nature, order, arm?.item ?? nature.fists, order.setting ?? settingOf(arm), mounted);
  const stray = strayKey(order, terms.make, terms.style) ?? (!arm && order.setting ? 'setting' : undefined);
  if (stray)
    throw new InputError(`"${stray}" has no bearing on this attack with ${terms.weapon.name}`, { path: [stray] });
  return {
    terms,
    platform,
    slot: arm ? owner.gear.indexOf(arm) : -1,
    setting: arm?.setting ?? null,
    lasting: by.state.aboard === null && (order.unarmed || order.with !== undefined),
    doubtful: terms.fault !== undefined || mounted || nature.oneArm,
    fiddly: order.draw || order.setting !== undefined || terms.make.detonator,
  };
}

/** Whether a plan from another time still fits. */
export function stillFits({ terms, slot, setting, lasting }: Plan, { profile, state, gear }: SavageFighter): boolean {
  if (!lasting || terms.nature !== profile.nature || state.aboard !== null) return false;
  if (slot < 0) return true;
  const arm = gear[slot];
  return (
    arm !== undefined &&
    arm.item === terms.weapon &&
    (setting === null ? arm.setting === null : arm.setting === setting)
  );
}

/** Nothing, for bare hands. */
export function armIn({ slot }: Plan, { gear }: SavageFighter): Arm | undefined {
  const arm = slot < 0 ? undefined : gear[slot];
  return arm !== undefined && isArm(arm) ? arm : undefined;
}
