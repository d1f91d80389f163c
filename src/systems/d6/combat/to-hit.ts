import type { Dice, Roll } from '../../../engine/index.ts';
import { D } from '../code.ts';
import { spendToReach } from '../points.ts';
import { actionDice, rollPool } from '../rolls.ts';
import { SCALE } from '../schema/fields.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import { ionization } from '../vehicles/crew.ts';
import type { Hindrances } from './difficulty.ts';
import { addSense } from './reaction.ts';
import type { Shot } from './shot.ts';

const GOOD_HIT_MARGIN = 10;

/** The attack roll less the hindrances rolled against it, or nothing if it cannot be rolled. */
export function rollToHit(
  dice: Dice,
  fight: D6Fight,
  shot: Shot,
  target: D6Fighter | undefined,
  { cover, others }: Hindrances,
): Roll | undefined {
  const { order, attacker } = shot;
  let roll =
    order.roll === undefined ? rollAttack(dice, fight, shot, target) : dice.called(order.roll, attacker, 'attack');
  if (roll === undefined) return undefined;
  if (others !== undefined) roll = roll.minus(others);
  return cover === undefined ? roll : roll.minus(cover);
}

/** Offers the attacker's Character Points while the roll is short. */
export function press(dice: Dice, { attacker, handling }: Shot, roll: Roll, needed: number): Roll {
  return spendToReach(dice, attacker, roll, needed, handling.rating.specialized);
}

function rollAttack(dice: Dice, fight: D6Fight, shot: Shot, target: D6Fighter | undefined): Roll | undefined {
  const { order, attacker, weapon, mount } = shot;
  const { figures, rating } = shot.handling;
  const pool = actionDice(dice.sum('Attack dice', 'pips'), attacker, rating);
  pool.add('d6/fire-control', 'Fire control', figures.fireControl);
  if (mount !== undefined)
    pool.add('d6/vehicle-damage', 'Controls ionized', -Math.min(figures.fireControl, ionization(mount)));
  if (figures.lightsaber) addSense(pool, attacker);
  if (shot.aimed) pool.add('d6/aiming', 'A round of aim', D).add('d6/aiming', 'Scope', weapon.scope ? D : 0);
  // From the sheet, which exact odds may read without following the target's fate.
  if (target !== undefined && target.sheet.scale !== 'character')
    pool.add('d6/scale', 'A larger target', Math.max(0, SCALE[target.sheet.scale] - shot.scale));
  const bonus = order.modifier
    ? dice.sum('Attack bonus', 'bonus').add('table/modifier', 'GM modifier', order.modifier)
    : undefined;
  return rollPool(dice, fight, attacker, pool, 'attack', bonus);
}

export function isGoodHit({ options }: D6Fight, { weapon }: Shot, roll: Roll, difficulty: number): boolean {
  const counts = options.goodHit === 'all' || (options.goodHit === 'repeating' && weapon.repeaterRof !== undefined);
  return counts && roll.atLeast(difficulty + GOOD_HIT_MARGIN);
}
