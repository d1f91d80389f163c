import type { Dice, Sum } from '../../../engine/index.ts';
import { boostOf } from '../gadgets/effects.ts';
import type { SavageFighter } from '../schema/shape.ts';
import type { Blow } from './damage.ts';

/** Adds all that stands between a blow and its target, and returns how much that is. */
export function addArmor(sum: Sum, target: SavageFighter, { location, cover }: Blow): number {
  const { armor } = target.profile;
  // Nearly every blow lands there, and a look-up by a changing key is slow.
  const worn = location === 'torso' ? armor.torso : armor[location];
  const field = location === 'bare' || target.state.effects.length === 0 ? 0 : boostOf(target, 'armor');
  if (field > worn) sum.add('savage/powers', 'Armor power', field).strike('savage/armor', 'Armor', worn);
  else sum.add('savage/armor', 'Armor', worn);
  if (location === 'area' && worn === 0) sum.strike('savage/area', 'Armor, not sealed', armor.torso);
  if (cover > 0) sum.add('savage/cover', 'Cover', cover);
  return Math.max(field, worn) + cover;
}

export function toughnessAgainst(dice: Dice, target: SavageFighter, blow: Blow): number {
  const toughness = dice.sum('Toughness').include(target.profile.toughness);
  const pierced = Math.min(addArmor(toughness, target, blow), blow.ap);
  return pierced > 0 ? toughness.add('savage/armor', 'Armor piercing', -pierced).total : toughness.total;
}
