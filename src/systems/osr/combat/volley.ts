import { type Dice, distanceBetween, fighterNamed, type Mention } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { isDown, isWorking } from '../condition.ts';
import { isArea, type Weapon } from '../items.ts';
import type { OsrFight, OsrFighter } from '../schema.ts';
import { checkAmmunition, shotsLeft, WeaponMention } from './arms.ts';
import { type Hand, OFF_HAND, takeUp } from './hand.ts';
import type { Make } from './make.ts';
import { attacksIn, costOf, type Order } from './order.ts';
import { isPrivate, numbersTo, type Shot, shoot, shootLike, shootWatched } from './shot.ts';

const SWEEP = 2;

export function extraAttacks({ profile }: OsrFighter, { area, lightsaber }: Make): number {
  if (area) return 0;
  return lightsaber ? profile.followThrough.lightsaber : profile.followThrough.any;
}

/** A round's shots or blows, with one weapon or two. `named` is the first of the order's targets. */
export function attackTargets(
  dice: Dice,
  fight: OsrFight,
  hand: Hand,
  order: Order,
  named: Mention | undefined,
  aim: number,
): void {
  const off = order.offHand === undefined ? undefined : takeUpSecond(dice, fight, hand, order);
  const each = attacksIn(order.fire);
  const count = off === undefined ? each : 2 * each;
  const isOne = order.at?.length === 1 && order.point === undefined;
  const target = isOne && named !== undefined ? named.in(fight) : firstTarget(fight, hand.weapon, order, count);
  checkAmmunition(dice, hand.arm, each * costOf(order.fire));
  if (off !== undefined) checkAmmunition(dice, off.arm, each * costOf(order.fire));
  const extras = order.once ? 0 : extraAttacks(hand.attacker, hand.make);
  const followed =
    order.followThrough === undefined ? target : followedBy(dice, fight, hand, order.followThrough, extras);
  const also = order.also === undefined ? undefined : secondTarget(dice, fight, order, order.also, target);
  const first: Shot = { hand, target, also, aim, backstab: order.backstab, called: order.roll };
  if (extras === 0 && off === undefined && (count === 1 || (isOne && isUnvaried(first))) && isPrivate(fight, first)) {
    shootLike(dice, fight, first, order, count);
  } else fireInTurn(dice, fight, { first, off, followed, extras }, order);
}

function followedBy(dice: Dice, fight: OsrFight, { attacker, weapon }: Hand, name: string, extras: number): OsrFighter {
  if (extras === 0) dice.refuse('osr/follow-through', `${attacker.name} cannot follow through with ${weapon.name}`);
  return fighterNamed(fight, name);
}

/** Whether a weapon's later shots are just like its first. */
const isUnvaried = ({ aim, backstab, called }: Shot): boolean => aim === 0 && !backstab && called === undefined;

interface Volley {
  readonly first: Shot;
  readonly off: Hand | undefined;
  readonly followed: OsrFighter;
  readonly extras: number;
}

function fireInTurn(dice: Dice, fight: OsrFight, { first, off, followed, extras }: Volley, order: Order): void {
  const { hand } = first;
  const each = attacksIn(order.fire);
  const isLoaded = shotsLeft(hand.arm) >= (each + extras) * costOf(order.fire);
  // With one gun on one target, all the shots after the first are alike.
  const together = off === undefined && each > 2 && order.at?.length === 1 && isLoaded && isPrivate(fight, first);
  dice.each(numbersTo(together ? 2 : off === undefined ? each : 2 * each), (number) => {
    if (number > 0) {
      const next = off !== undefined && number >= each ? off : hand;
      if (!dice.overruled && !canGoOn(dice, fight, next, order)) return;
      const shot = laterShot(fight, first, next, order, number);
      if (together) shootLike(dice, fight, shot, order, each - 1);
      else shoot(dice, fight, shot, order);
    } else if (extras === 0) shoot(dice, fight, first, order);
    else if (shootWatched(dice, fight, first, order)) followThrough(dice, fight, hand, followed, order, extras);
  });
}

function takeUpSecond(dice: Dice, fight: OsrFight, { attacker, arm }: Hand, order: Order): Hand {
  const off = takeUp(dice, fight, attacker, new WeaponMention(order.offHand), order, OFF_HAND);
  const { name } = off.weapon;
  if (off.arm === arm) throw new InputError(`${name} cannot be in both hands: name a second weapon`);
  if (isArea(off.weapon)) throw new InputError(`${name} is an area attack, and takes an action of its own`);
  return off;
}

/** Every name is checked before a die is thrown. */
function firstTarget(fight: OsrFight, weapon: Weapon, { at, point }: Order, count: number): OsrFighter {
  if (point) throw new InputError(`${weapon.name} is aimed "at" a target, not at a "point"`);
  if (at?.[0] === undefined) throw new InputError('name a target with "at"');
  if (at.length > count)
    throw new InputError(`${at.length} targets are named for ${count === 1 ? 'one attack' : `${count} attacks`}`);
  if (at.length > 1) for (const name of at) fighterNamed(fight, name);
  return fighterNamed(fight, at[0]);
}

function secondTarget(dice: Dice, fight: OsrFight, order: Order, name: string, first: OsrFighter): OsrFighter {
  const second = fighterNamed(fight, name);
  if (second === first) throw new InputError(`${name} is the first target already`, { path: ['also'] });
  if (order.fire !== 'auto') dice.refuse('osr/auto-fire', 'Only auto-fire covers two targets with one attack');
  if (distanceBetween(first.position, second.position) > SWEEP) {
    dice.refuse('osr/auto-fire', `${second.name} is more than ${SWEEP} m from ${first.name}`);
  }
  return second;
}

function canGoOn(dice: Dice, fight: OsrFight, { attacker, owner, arm }: Hand, order: Order): boolean {
  // Only a re-directed bolt can drop a shooter partway.
  if (fight.table.guards.length > 0 && !(isWorking(attacker) && isWorking(owner))) {
    dice.log?.note('osr/lightsaber-specialist', `${owner.name} is in no state to fire again`);
    return false;
  }
  if (shotsLeft(arm) >= costOf(order.fire)) return true;
  dice.log?.note('osr/reloading', `${arm.item.name} has run dry`);
  return false;
}

/** The last target named takes the rest of the shots. */
const targetOf = (fight: OsrFight, at: readonly string[], number: number): OsrFighter =>
  fighterNamed(fight, at[Math.min(number, at.length - 1)] ?? '');

/** Each target is caught unawares only once. */
function isUnaware(fight: OsrFight, at: readonly string[], target: OsrFighter, number: number): boolean {
  return at.findIndex((name) => fighterNamed(fight, name) === target) === number;
}

function laterShot(fight: OsrFight, first: Shot, hand: Hand, { at = [] }: Order, number: number): Shot {
  const target = at.length === 1 ? first.target : targetOf(fight, at, number);
  const also = target === first.target ? first.also : undefined;
  const backstab = first.backstab && isUnaware(fight, at, target, number);
  return { hand, target, also, aim: 0, backstab, called: undefined };
}

/** Each extra attack needs the one before it to have hit. */
function followThrough(
  dice: Dice,
  fight: OsrFight,
  hand: Hand,
  target: OsrFighter,
  order: Order,
  extras: number,
): void {
  const shot: Shot = { hand, target, also: undefined, aim: 0, backstab: false, called: undefined };
  for (let left = extras; left > 0 && !isDown(target) && shotsLeft(hand.arm) >= costOf(order.fire); left--) {
    dice.log?.note('osr/follow-through', `${hand.attacker.name} follows through on ${target.name}`);
    if (left === 1) shoot(dice, fight, shot, order);
    else if (!shootWatched(dice, fight, shot, order)) return;
  }
}
