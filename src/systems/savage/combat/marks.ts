import { type Dice, distanceBetween, formatLength, Sum } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { barrierBetween } from '../gadgets/effects.ts';
import { TARGET } from '../rolls.ts';
import type { SavageFighter } from '../schema/shape.ts';
import { shelterOf } from '../vehicles/crew.ts';
import { isStanding } from './condition.ts';
import { addAttacker, addBlasterslinger, addGangUp } from './modifiers.ts';
import { COVER } from './order.ts';
import { addParry } from './parry.ts';
import { addDarkness, addRange } from './sight.ts';
import type { Mark } from './tally.ts';
import type { Share } from './targets.ts';
import type { Attack } from './terms.ts';
import { ADJACENT } from './weapons.ts';

export const PRONE_COVER_FROM = 3;

export function checkOther(by: SavageFighter, target: SavageFighter): void {
  if (target === by) throw new InputError(`${by.name} cannot be both attacker and target`);
}

/** What it takes to hit a target, and those who come after. */
export function markOf(dice: Dice, attack: Attack, share: Share): Mark {
  const { fight, by, order, terms } = attack;
  const { cover } = terms;
  const target = share.target.in(fight);
  const { state, profile } = target;
  const distance = order.distance ?? distanceBetween(by.position, target.position);
  const zoned = fight.table.zones.length > 0;
  if (zoned || target === by || target.withdrawn !== null || state.aboard !== null) checkLine(dice, attack, target);
  const mayBeClose = terms.melee || order.inMelee || distance <= ADJACENT;
  const parried = mayBeClose && isAgainstParry(dice, attack, target, distance);
  // A called total has its modifiers in it, so their sum is not shown.
  const bonus = dice.log !== undefined && order.roll === undefined ? sumAgainst(dice, target) : new Sum(false);
  if (order.roll === undefined) addAttacker(bonus, attack);
  if (terms.melee) addGangUp(bonus, attack, target);
  else addRange(dice, bonus, attack, distance);
  if (zoned || terms.light !== 'normal') addDarkness(dice, bonus, attack, target.position, distance);
  if (terms.blasterslinger) addBlasterslinger(bonus, attack, target);
  if (state.prone || cover > 0) addCover(bonus, target, cover, distance);
  if (profile.bulk !== 0) bonus.add('savage/size', "Target's size", profile.bulk);
  const needs = parried ? parryOf(dice, target) : TARGET;
  const leeway = order.coverStrength === undefined ? 0 : cover;
  const next = share.next === undefined ? undefined : markOf(dice, attack, share.next);
  return { target, dice: share.dice, bonus, needs, leeway, place: share.place, width: share.width, next };
}

const sumAgainst = (dice: Dice, { name }: SavageFighter): Sum => dice.sum(`Modifier against ${name}`, 'bonus');
const parryOf = (dice: Dice, target: SavageFighter): number => addParry(dice.sum('Parry'), target).total;

function addCover(bonus: Sum, { state }: SavageFighter, cover: number, distance: number): void {
  if (state.prone && distance > PRONE_COVER_FROM && cover < COVER.medium) {
    bonus.add('savage/prone', 'Prone target', -COVER.medium).strike('savage/cover', 'Cover', -cover);
  } else if (cover > 0) bonus.add('savage/cover', 'Cover', -cover);
}

/** Refuses an attack that cannot get at its target. */
function checkLine(dice: Dice, { fight, by, order }: Attack, target: SavageFighter): void {
  checkOther(by, target);
  if (target.withdrawn === 'fled') dice.refuse('table/withdrawing', `${target.name} has fled`);
  const hull = shelterOf(fight, target);
  if (hull && hull !== shelterOf(fight, by)) dice.refuse('savage/vehicles', `${target.name} is inside ${hull.name}`);
  if (order.distance === undefined && barrierBetween(fight, by.position, target.position)) {
    dice.refuse('savage/powers', `A barrier stands between ${by.name} and ${target.name}`);
  }
}

/** It also refuses a blow from too far off, and a long gun from too near. */
function isAgainstParry(dice: Dice, attack: Attack, target: SavageFighter, distance: number): boolean {
  const { order, terms } = attack;
  const { reach, pistol, twoHanded } = terms.make;
  if (terms.style === 'melee') {
    if (distance > reach) {
      dice.refuse('savage/melee', `${target.name} is ${formatLength(distance)}" away, beyond a reach of ${reach}"`);
    }
    return true;
  }
  if (!order.inMelee && (order.distance !== undefined || !isStanding(target) || attack.platform)) return false;
  if (!pistol && (twoHanded || order.inMelee)) {
    dice.refuse('savage/shooting-in-melee', `Only a pistol can be fired in melee, not ${terms.weapon.name}`);
  }
  dice.log?.note('savage/shooting-in-melee', 'In melee, a shot is against Parry');
  return true;
}
