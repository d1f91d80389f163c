import type { Dice, Roll, Sum } from '../../../engine/index.ts';
import { classBonus, FATIGUE } from '../checks.ts';
import { addBoosts } from '../condition.ts';
import type { Armor } from '../items.ts';
import { type OsrFight, type OsrFighter, SIZES } from '../schema.ts';
import { OUTFLYING, pilotOf } from './crew.ts';
import type { Make } from './make.ts';

/** Armor Class as it is now, against anybody. */
export function addArmorClass(sum: Sum, fight: OsrFight, target: OsrFighter): Sum {
  const { profile, state } = target;
  sum.include(profile.ac);
  if (state.deflecting) sum.add('osr/lightsaber-specialist', 'Deflect', profile.saberGuard);
  if (state.raging > 0) sum.add('osr/wookiee-rage', 'Rage', -2);
  if (state.fatigued > 0) sum.add('osr/wookiee-rage', 'Fatigued', FATIGUE);
  if (state.pilot !== null) addPilot(sum, pilotOf(fight, target));
  if (state.outflew !== null) sum.add('osr/piloting', 'Won the maneuver', OUTFLYING);
  return addBoosts(sum, target, 'ac');
}

function addPilot(sum: Sum, pilot: OsrFighter | undefined): void {
  if (pilot) sum.add('osr/piloting', pilot.name, classBonus(pilot, 'pilot').total);
}

/** `source` is the attacker, or the vehicle whose gun it is. */
export function armorClassAgainst(dice: Dice, fight: OsrFight, target: OsrFighter, source: OsrFighter, make: Make) {
  const sum = addArmorClass(dice.sum(dice.log === undefined ? '' : `${target.name}'s Armor Class`), fight, target);
  const { armor, acAgainstLarge } = target.profile;
  if (make.lightsaber && armor) ignoreArmor(sum, armor);
  if (acAgainstLarge !== 0 && isLarge(source)) {
    sum.add('osr/species', 'Small against large', acAgainstLarge);
  }
  return sum.total;
}

const isLarge = ({ sheet }: OsrFighter): boolean => SIZES.indexOf(sheet.size) > SIZES.indexOf('medium');

function ignoreArmor(sum: Sum, { resistsLightsabers, bonus }: Armor): void {
  if (resistsLightsabers) sum.strike('osr/lightsaber', 'Armor ignored, but it resists', -bonus);
  else sum.add('osr/lightsaber', 'Armor ignored', -bonus);
}

/** A natural 20 always hits, and a natural 1 always misses. */
export function hits(dice: Dice, roll: Roll, ac: number, what: string): boolean {
  const hit = roll.atLeast(ac) ? roll.natural(2, true) : roll.natural(20, false);
  dice.log?.add({ kind: hit ? 'note' : 'outcome', rule: 'osr/attack', text: verdict(roll.value(), ac, hit, what) });
  return hit;
}

function verdict(total: number, ac: number, hit: boolean, what: string): string {
  const natural = hit === total >= ac ? '' : `, on a natural ${hit ? 20 : 1}`;
  return `${total} against AC ${ac}: ${hit ? 'a hit on' : 'a miss on'} ${what}${natural}`;
}
