import type { Dice, Sum } from '../../engine/index.ts';
import { DAY, keepsTurns } from '../../engine/index.ts';
import type { OsrFight, OsrFighter } from './schema.ts';

/** How far below 0 hit points a named character dies. */
export const DEATH = 10;

export const hitPointsLeft = ({ profile, state }: OsrFighter): number => profile.hp - state.damage;
export const isDown = ({ profile, state }: OsrFighter): boolean => state.damage >= profile.hp;
const isOut = ({ state }: OsrFighter): boolean => state.stunned || state.ionShare > 0 || state.offline > 0;
export const isWorking = (fighter: OsrFighter): boolean => !isDown(fighter) && !isOut(fighter);
export const isStanding = (fighter: OsrFighter): boolean => isWorking(fighter) && !fighter.profile.isVehicle;
export const isDead = (fighter: OsrFighter): boolean => hitPointsLeft(fighter) <= -DEATH && isNamed(fighter);
export const isDying = (fighter: OsrFighter): boolean =>
  isDown(fighter) && !fighter.state.stable && hitPointsLeft(fighter) > -DEATH && isNamed(fighter);
export const isCraving = ({ state }: OsrFighter): boolean => state.addicted && state.sinceSalt > DAY;
export const isRedirecting = ({ table: { guards } }: OsrFight, { name }: OsrFighter): boolean =>
  guards.length > 0 && guards.includes(name);
export const isOnGuard = (fight: OsrFight, jedi: OsrFighter): boolean =>
  jedi.state.deflecting || isRedirecting(fight, jedi);

/** Machines do not bleed, and an unnamed foe is simply out at 0. */
export function isNamed({ sheet, hero, group, profile }: OsrFighter): boolean {
  if (profile.electrical) return false;
  return sheet.named ?? (hero || (group === null && profile.level > 0 && sheet.level === undefined));
}

export function conditionOf(fighter: OsrFighter): string {
  if (isDown(fighter)) return 'down';
  if (isOut(fighter)) return 'stunned';
  if (fighter.state.dazed > 0) return 'dazed';
  return fighter.state.damage > 0 ? 'hurt' : 'unharmed';
}

/** What weighs on every attack, check and save. */
export function addHindrances(sum: Sum, fighter: OsrFighter): Sum {
  const { dazed, intimidated } = fighter.state;
  if (dazed > 0) sum.add('osr/stun', 'Dazed', -2 * dazed);
  if (intimidated > 0) sum.add('osr/intimidate', 'Intimidated', -2);
  return isCraving(fighter) ? sum.add('osr/species', 'Craving salt', -2) : sum;
}

export function addBoosts(sum: Sum, { state }: OsrFighter, to: string): Sum {
  return state.boosts.length === 0 ? sum : addEach(sum, state.boosts, to);
}

function addEach(sum: Sum, boosts: OsrFighter['state']['boosts'], to: string): Sum {
  for (const boost of boosts) {
    if (boost.to === to) sum.add(boost.gear ? 'osr/check-gear' : 'osr/force-powers', boost.name, boost.amount);
  }
  return sum;
}

/** A boost replaces an earlier one of the same name. */
export function boost({ state }: OsrFighter, added: OsrFighter['state']['boosts'][number]): void {
  state.boosts = [...state.boosts.filter(({ name }) => name !== added.name), added];
}

export const isAble = (fighter: OsrFighter): boolean =>
  isStanding(fighter) && !fighter.state.surprised && fighter.state.heldRounds === 0;

export function checkAble(dice: Dice, fighter: OsrFighter): void {
  if (!isAble(fighter)) sayWhyUnable(dice, fighter);
}

function sayWhyUnable(dice: Dice, fighter: OsrFighter): void {
  const { name, state, sheet } = fighter;
  if (sheet.vehicle) dice.refuse('osr/vehicles', `${name} is a vehicle: its crew act for it`);
  if (isDown(fighter)) dice.unable('osr/hit-points', `${name} is down`);
  if (isOut(fighter)) dice.unable(state.stunned ? 'osr/stun' : 'osr/ion', `${name} is stunned`);
  if (state.surprised) dice.unable('osr/surprise', `${name} is surprised, and loses this round`);
  if (state.heldRounds > 0) dice.unable('osr/force-powers', `${name} is held by the Force`);
}

/** Uses the round's one action. Only while turns are kept is a second refused. */
export function takeAction(dice: Dice, fight: OsrFight, fighter: OsrFighter): void {
  checkAble(dice, fighter);
  if (keepsTurns(fight)) {
    if (fighter.state.acted) dice.refuse('osr/round', `${fighter.name} has already acted this round`);
    fighter.state.acted = true;
  }
  fighter.state.aim = 0;
}

export function checkHands(dice: Dice, { name, state }: OsrFighter): void {
  if (state.cuffs > 0) dice.refuse('osr/binder-cuffs', `${name} is in binder cuffs`);
}
