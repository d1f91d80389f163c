import { type Dice, distanceBetween, type Roll, type Sum } from '../../../engine/index.ts';
import { D20 } from '../checks.ts';
import { type OsrFight, type OsrFighter, REACH } from '../schema.ts';
import { armorClassAgainst, hits } from './armor-class.ts';
import { spendAmmunition } from './arms.ts';
import { shelterOf } from './crew.ts';
import { bonusOf, type Hand } from './hand.ts';
import { land } from './harm.ts';
import { COVER, costOf, type Order } from './order.ts';
import { guardOf, NEAR_MISS, redirect } from './redirect.ts';
import { addCover, addRange, addSight, checkRange } from './to-hit.ts';

export interface Shot {
  readonly hand: Hand;
  readonly target: OsrFighter;
  /** The second target of an auto-fire attack. */
  readonly also: OsrFighter | undefined;
  readonly aim: number;
  readonly backstab: boolean;
  readonly called: number | undefined;
}

/** The numbers of a volley's shots, for each length up to that of two weapons on auto-fire. */
const SHOTS = [0, 1, 2, 3, 4, 5];
const NUMBERS = [...SHOTS, SHOTS.length].map((length) => SHOTS.slice(0, length));
export const numbersTo = (count: number): readonly number[] => NUMBERS[count] ?? [];

/** Whether nobody but the target depends on how the shot goes, so that exact odds can leave it out of the others'. */
export const isPrivate = (fight: OsrFight, { hand, target, also }: Shot): boolean =>
  also === undefined && guardOf(fight, hand, target) === undefined;

/** `count` like shots, all of them private. */
export function shootLike(dice: Dice, fight: OsrFight, shot: Shot, order: Order, count: number): void {
  const { hand, target } = shot;
  const distance = letFly(dice, fight, shot, order, count);
  if (!dice.follows(target)) return;
  const bonus = bonusAgainst(dice, fight, shot, order, distance);
  const ac = armorClassAgainst(dice, fight, target, hand.owner, hand.make);
  dice.each(numbersTo(count), () => {
    if (hits(dice, rollToHit(dice, shot, bonus), ac, target.name)) land(dice, fight, hand, target, timesOf(shot));
  });
}

/** One shot on which more may hang: a follow-through, a second target or a re-directed bolt. Returns whether it hit. */
export function shootWatched(dice: Dice, fight: OsrFight, shot: Shot, order: Order): boolean {
  const { hand, target, also } = shot;
  const bonus = bonusAgainst(dice, fight, shot, order, letFly(dice, fight, shot, order, 1));
  const roll = rollToHit(dice, shot, bonus);
  const hit = resolve(dice, fight, hand, roll, target, timesOf(shot));
  if (also !== undefined) {
    dice.log?.note('osr/auto-fire', `The same attack covers ${also.name}`);
    resolve(dice, fight, hand, roll, also, 1);
  }
  return hit;
}

export function shoot(dice: Dice, fight: OsrFight, shot: Shot, order: Order): void {
  if (isPrivate(fight, shot)) shootLike(dice, fight, shot, order, 1);
  else shootWatched(dice, fight, shot, order);
}

/** Spends the shots, and gives the distance that they must cover. */
function letFly(dice: Dice, fight: OsrFight, { hand, target }: Shot, order: Order, count: number): number {
  const distance = order.distance ?? distanceBetween(hand.owner.position, target.position);
  checkRange(dice, fight, hand.make, distance, order.distance !== undefined);
  spendAmmunition(dice, hand.arm, count * costOf(order.fire));
  for (let left = count; left > 0; left--) dice.attack(hand.attacker, hand.weapon);
  return distance;
}

/** Nothing for a called roll, which has its modifiers in it. */
function bonusAgainst(dice: Dice, fight: OsrFight, shot: Shot, order: Order, distance: number): Sum | undefined {
  const { hand, target } = shot;
  const { attacker, make } = hand;
  if (target.state.aboard !== null) checkExposed(dice, fight, attacker, target);
  if (shot.called !== undefined) return undefined;
  const bonus = bonusOf(dice, fight, hand, order);
  addRange(dice, bonus, make, distance);
  if (shot.aim > 0) bonus.add('osr/aiming', 'Aiming', 2 * shot.aim);
  if (shot.backstab) bonus.add('osr/backstab', 'Backstab', attacker.profile.backstab.bonus);
  const cover = typeof order.cover === 'string' ? COVER[order.cover] : order.cover;
  addCover(bonus, fight, cover ?? (make.ranged ? target.state.cover : 0), target.position);
  addSight(bonus, fight, attacker, make.ranged ? distance : Math.min(distance, REACH));
  return bonus;
}

function checkExposed(dice: Dice, fight: OsrFight, attacker: OsrFighter, target: OsrFighter): void {
  const shelter = shelterOf(fight, target);
  if (shelter && attacker.state.aboard !== shelter.name)
    dice.refuse('osr/vehicles', `${target.name} is inside ${shelter.name}`);
}

function rollToHit(dice: Dice, { hand: { attacker }, called }: Shot, bonus: Sum | undefined): Roll {
  return called === undefined
    ? dice.roll(D20, attacker, 'attack', 'osr/attack', bonus)
    : dice.called(called, attacker, 'attack');
}

const timesOf = ({ backstab, hand }: Shot): number => (backstab ? hand.attacker.profile.backstab.times : 1);

function resolve(dice: Dice, fight: OsrFight, hand: Hand, roll: Roll, target: OsrFighter, times: number): boolean {
  const ac = armorClassAgainst(dice, fight, target, hand.owner, hand.make);
  const hit = hits(dice, roll, ac, target.name);
  if (dice.follows(target) && hit) land(dice, fight, hand, target, times);
  const guard = hit ? undefined : guardOf(fight, hand, target);
  if (guard !== undefined && roll.atLeast(ac - NEAR_MISS)) redirect(dice, fight, hand, guard);
  return hit;
}
