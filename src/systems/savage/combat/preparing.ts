import { type Dice, fighterNamed, groundOf } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import type { Arm, SavageFight, SavageFighter } from '../schema/shape.ts';
import { act } from './acting.ts';
import { isDown } from './condition.ts';
import { checkOther } from './marks.ts';
import type { AttackOrder } from './order.ts';
import { armIn, type Plan } from './plan.ts';
import { armDetonator, checkReady, drawCost, drawWeapon, switchSetting } from './readying.ts';
import { namedIn, type Targets } from './targets.ts';
import type { Attack, Terms } from './terms.ts';
import { type Make, makeOf } from './weapons.ts';

/** Checks an order against the rules, takes its actions and readies the weapon. Returns nothing if no attack follows. */
export function prepare(
  dice: Dice,
  fight: SavageFight,
  by: SavageFighter,
  order: AttackOrder,
  plan: Plan,
  targets: Targets,
): Attack | undefined {
  const { terms, platform } = plan;
  const owner = platform === undefined ? by : platform;
  const arm = armIn(plan, owner);
  if (plan.doubtful) checkAllowed(dice, order, plan, arm);
  const count = terms.mostDice === 0 ? 1 : diceOf(dice, order, arm, terms);
  if (!by.state.begun || plan.fiddly || order.coveredBy !== undefined) checkAim(fight, by, order, terms);
  const atHand = arm === undefined || (arm.ready && !plan.fiddly);
  const actions = act(dice, fight, by, order, atHand || platform ? 1 : attackCost(by, arm, order, terms.make));
  if (actions === 0) return undefined;
  const attack = { fight, by, order, terms, targets, carried: arm, platform, dice: count, actions };
  if (arm === undefined) return attack;
  checkReady(dice, fight, owner, arm, plan.slot, count * terms.roundsPerDie);
  return atHand || makeReady(dice, attack, arm) ? attack : undefined;
}

function checkAllowed(dice: Dice, order: AttackOrder, { terms, platform }: Plan, arm: Arm | undefined): void {
  if (terms.fault) dice.refuse(terms.fault[0], terms.fault[1]);
  if (platform && isDown(platform)) dice.unable('savage/vehicle-damage', `${platform.name} is wrecked`);
  if (terms.nature.oneArm && terms.make.twoHanded && !platform && !order.oneHanded && !arm?.mount) {
    dice.refuse('savage/hindrances', `${terms.weapon.name} needs two hands`);
  }
}

/** Draws, switches and arms a weapon. Returns false if it fails to arm. */
function makeReady(dice: Dice, attack: Attack, arm: Arm): boolean {
  const { fight, by, order, platform, terms } = attack;
  if (!platform && (order.draw || !arm.ready)) drawWeapon(dice, fight, by, arm);
  if (order.setting) switchSetting(dice, fight, by, arm, order.setting);
  return !needsArming(arm, order, terms.make) || armDetonator(dice, attack, arm);
}

/** A roll to stop being Shaken, or to arm, may end the attack early. A badly aimed order is an error all the same. */
function checkAim(fight: SavageFight, by: SavageFighter, order: AttackOrder, { area }: Terms): void {
  if (order.thrownBackBy && order.coveredBy) throw new InputError('a grenade is thrown back or covered, not both');
  if (area) groundOf(fight, by, order);
  else for (const name of namedIn(order)) checkOther(by, fighterNamed(fight, name));
}

const needsArming = (arm: Arm, order: Partial<AttackOrder>, { detonator }: Make): boolean =>
  detonator && !arm.armed && !order.armed;

/** The actions that an attack takes, with any drawing and arming that go before it. */
export function attackCost(by: SavageFighter, arm: Arm, order: Partial<AttackOrder>, make = makeOf(arm.item)): number {
  return 1 + (order.draw || !arm.ready ? drawCost(by, arm, make) : 0) + (needsArming(arm, order, make) ? 1 : 0);
}

/** Left unsaid, as many dice as the weapon and its ammunition allow; in a Rapid Attack on several, one each. */
function diceOf(dice: Dice, order: AttackOrder, arm: Arm | undefined, terms: Terms): number {
  const { fire, shots, at } = order;
  const { weapon, mostDice: most, roundsPerDie } = terms;
  if (shots !== undefined && shots > most) {
    const rule = fire === 'auto' ? 'savage/autofire' : 'savage/rapid-attack';
    dice.refuse(rule, `${weapon.name} rolls at most ${most} dice that way`);
  }
  const named = fire === 'rapid-attack' && at !== undefined && at.length > 1 ? at.length : most;
  const loaded = arm === undefined || arm.left === null ? most : Math.floor(arm.left / roundsPerDie);
  const count = shots ?? Math.max(1, Math.min(most, named, loaded));
  if (count > 1 && order.roll !== undefined) {
    throw new InputError(`one called "roll" cannot stand for ${count} dice. Type in their faces instead`);
  }
  return count;
}
