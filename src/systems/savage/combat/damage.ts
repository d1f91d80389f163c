import type { Pool } from '../../../dice/index.ts';
import type { Dice, Named, Roll, Sum } from '../../../engine/index.ts';
import { counted } from '../../../engine/index.ts';
import type { Location } from '../characters/profile.ts';
import { SOAK } from '../decisions.ts';
import { bonusOf, RAISE, rollTrait, spendForcePoint } from '../rolls.ts';
import type { SavageFight, SavageFighter } from '../schema/shape.ts';
import { damageVehicle } from '../vehicles/damage.ts';
import { toughnessAgainst } from './armor.ts';
import { isDead, leaveDue, shake, standing } from './condition.ts';
import { stun } from './stun.ts';
import { unshake } from './unshaking.ts';

/** More raises than any roll will have. */
const EVERY_RAISE = 1000;

/** Damage on its way to one target. */
export interface Blow {
  readonly by: Named;
  readonly pool: Pool;
  readonly bonus: Sum | undefined;
  readonly location: Location;
  readonly ap: number;
  /** Armor from whatever is in the way. */
  readonly cover: number;
  readonly heavy: boolean;
  readonly kind: 'lethal' | 'nonlethal' | 'stun';
}

/** Damage that comes from no weapon: a fall, a fire, a crash. */
export function mishap(by: Named, pool: Pool, location: Location): Blow {
  return { by, pool, bonus: undefined, location, ap: 0, cover: 0, heavy: false, kind: 'lethal' };
}

/** Rolls the damage and applies it. Returns the roll, if there was one. */
export function harm(dice: Dice, fight: SavageFight, target: SavageFighter, blow: Blow): Roll | undefined {
  const { state, profile } = target;
  if ((profile.heavyArmor || state.wounds >= profile.woundLimit) && isBeyondHarm(dice, target, blow)) return undefined;
  const damage = dice.roll(blow.pool, blow.by, 'damage', 'savage/damage', blow.bonus);
  if (blow.kind === 'stun') stun(dice, target, damage, blow);
  else {
    const toughness = toughnessAgainst(dice, target, blow);
    dice.log?.note('savage/damage', compareDamage(damage, toughness));
    if (!damage.atLeast(toughness)) dice.log?.outcome('savage/damage', `${target.name} takes no harm`);
    else if (profile.isVehicle) damageVehicle(dice, fight, target, damage, toughness, blow.pool);
    else wound(dice, target, damage, toughness, blow);
  }
  return damage;
}

function isBeyondHarm(dice: Dice, target: SavageFighter, { heavy }: Blow): boolean {
  const { state, profile } = target;
  if (profile.heavyArmor && !heavy) {
    dice.log?.outcome('savage/heavy-armor', `Only a Heavy Weapon can harm ${target.name}`);
    return true;
  }
  if (state.wounds < profile.woundLimit || state.fate === 'stable' || state.fate === 'bleeding-out') return false;
  dice.log?.note('savage/damage', `${standing(target)} already`);
  return true;
}

function compareDamage(damage: Roll, toughness: number): string {
  const steps = damage.steps(toughness, RAISE, EVERY_RAISE);
  const result =
    steps === 0 ? 'no effect' : steps === 1 ? 'a success' : `a success with ${counted(steps - 1, 'raise')}`;
  return `Damage ${damage.value()} against Toughness ${toughness}: ${result}`;
}

function wound(dice: Dice, target: SavageFighter, damage: Roll, toughness: number, blow: Blow): void {
  const { state, profile } = target;
  const least = state.shaken ? 1 : 0;
  let wounds = Math.max(least, damage.steps(toughness + RAISE, RAISE, Math.max(1, profile.woundLimit - state.wounds)));
  if (dice.log !== undefined && least > 0 && !damage.atLeast(toughness + RAISE))
    dice.log.note('savage/damage', 'Shaken again, which is a wound');
  if (wounds > 0 && state.forcePoints > 0 && dice.decide(SOAK, target) === 'yes') {
    wounds = soak(dice, target, Math.max(least, damage.steps(toughness + RAISE, RAISE, EVERY_RAISE)));
    if (wounds === 0) return;
  }
  shake(dice, target);
  if (wounds > 0) takeWounds(dice, target, wounds, blow.kind === 'nonlethal');
  dice.log?.outcome(wounds > 0 ? 'savage/wounds' : 'savage/shaken', standing(target));
}

export function takeWounds(dice: Dice, { state, profile }: SavageFighter, wounds: number, nonlethal = false): void {
  state.wounds = Math.min(profile.woundLimit, state.wounds + wounds);
  state.sinceWounded = 0;
  if (state.treatedBy.length > 0) state.treatedBy = [];
  if (state.wounds < profile.woundLimit || isDead(state)) return;
  state.fate = nonlethal ? 'knocked-out' : null;
  // An Extra who simply drops has nothing to roll until the fight is over.
  if (profile.wildCard || nonlethal || state.flight > 0) leaveDue(dice, state);
}

/** Returns the wounds that are left. They are not yet taken, so they do not count against the roll. */
function soak(dice: Dice, target: SavageFighter, wounds: number): number {
  spendForcePoint(dice, target, 'to Soak');
  const { vigor, soak: grit } = target.profile.nature;
  const bonus = bonusOf(dice, target, vigor).include(grit);
  if (target.profile.soaksBetter) bonus.add('savage/upgrading', 'Upgraded armor', 1);
  const soaked = Math.max(0, rollTrait(dice, target, vigor, bonus, wounds));
  dice.log?.outcome('savage/soak', `${target.name} soaks ${soaked} of ${counted(wounds, 'wound')}`);
  if (soaked === wounds) {
    unshake(target);
    dice.log?.outcome('savage/soak', standing(target));
  }
  return wounds - soaked;
}
