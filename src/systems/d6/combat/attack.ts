import {
  type Dice,
  defineAction,
  fighterNamed,
  fightersNamed,
  groundOf,
  keepsTurns,
  labelOf,
  type Narrowing,
} from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { canSpendForce, spendForcePoint } from '../points.ts';
import { SCALE } from '../schema/fields.ts';
import { type Arm, type D6Fight, type D6Fighter, isArm } from '../schema/index.ts';
import { vehicleOf, whyHelpless } from '../vehicles/crew.ts';
import { FISTS, figuresOf, settingsOf } from '../weapons.ts';
import {
  armNamed,
  armsOf,
  checkReady,
  checkSetting,
  currentSetting,
  cycle,
  isWorking,
  mountOf,
  settingFor,
  spend,
} from './arms.ts';
import { blast } from './blast.ts';
import { bandAt } from './difficulty.ts';
import { bandOfBurst, bandTo, fireBurst, strike } from './direct.ts';
import { checkReaction } from './guard.ts';
import { canAct, takeAction } from './round.ts';
import { attackInput, type Order, type Shot } from './shot.ts';

export const attack = defineAction({
  id: 'attack',
  title: 'Attack',
  summary: 'One shot, throw or blow. With a repeater it is one burst, and each target named is one round of it.',
  group: 'fight',
  onTurn: true,
  input: attackInput,
  offered: canAct,
  narrow,
  run(dice, fight: D6Fight, order) {
    const attacker = fighterNamed(fight, order.by);
    const targets = fightersNamed(fight, order.at);
    takeAction(dice, fight, attacker, order.multiAction);
    const mount = order.unarmed ? undefined : mountOf(fight, attacker, order.with);
    const arm = armFor(mount ?? attacker, order);
    const shot = prepare(dice, fight, order, attacker, mount, arm);
    checkKeys(dice, shot, targets);
    if (shot.weapon.blastRadius !== undefined) lob(dice, fight, shot, arm, targets);
    else aim(dice, fight, shot, arm, targets);
  },
});

function lob(dice: Dice, fight: D6Fight, shot: Shot, arm: Arm | undefined, targets: readonly D6Fighter[]): void {
  if (shot.order.coverStrength) throw new InputError('"coverStrength" has no bearing on a blast');
  const ground = groundOf(fight, shot.mount ?? shot.attacker, shot.order);
  const band = bandAt(dice, fight, shot, ground.distance);
  if (release(dice, fight, shot, arm, targets, 1)) blast(dice, fight, shot, ground, band);
}

function aim(dice: Dice, fight: D6Fight, shot: Shot, arm: Arm | undefined, targets: readonly D6Fighter[]): void {
  const target = targets.length === 1 ? targets[0] : undefined;
  if (target === undefined || target === shot.attacker || shot.order.point !== undefined)
    checkTargets(dice, fight, shot, targets);
  const band = target === undefined ? bandOfBurst(dice, fight, shot, targets) : bandTo(dice, fight, shot, target);
  if (!release(dice, fight, shot, arm, targets, targets.length)) return;
  if (target === undefined) fireBurst(dice, fight, shot, targets, band);
  else strike(dice, fight, shot, target, band);
}

/** Spends what the attack uses. False if the shot is lost. */
function release(
  dice: Dice,
  fight: D6Fight,
  { order, attacker, weapon, aimed }: Shot,
  arm: Arm | undefined,
  targets: readonly D6Fighter[],
  rounds: number,
): boolean {
  if (arm !== undefined) checkReady(dice, arm, rounds);
  if (order.forcePoint !== undefined) spendForcePoint(dice, attacker, order.forcePoint);
  if (arm !== undefined) {
    if (!cycle(dice, fight, attacker, arm)) {
      for (const target of targets) dice.involve(target);
      return false;
    }
    spend(dice, arm, rounds);
  }
  if (aimed) attacker.state.aimed = false;
  for (let round = 0; round < rounds; round++) dice.attack(attacker, weapon);
  return true;
}

/** Nothing means bare hands. */
function armFor(owner: D6Fighter, order: Partial<Order>): Arm | undefined {
  if (order.unarmed) return undefined;
  return order.with === undefined ? owner.gear.find(isArm) : armNamed(owner, order.with);
}

function prepare(
  dice: Dice,
  fight: D6Fight,
  order: Order,
  attacker: D6Fighter,
  mount: D6Fighter | undefined,
  arm: Arm | undefined,
): Shot {
  const weapon = arm?.item ?? FISTS;
  const helpless = mount === undefined ? undefined : whyHelpless(mount);
  if (helpless !== undefined) dice.unable('d6/vehicle-damage', helpless);
  if (arm === undefined && order.setting !== undefined) checkSetting(dice, weapon, order.setting);
  return {
    order,
    attacker,
    mount,
    weapon,
    handling: attacker.profile.handling(weapon),
    setting: arm === undefined ? (order.setting ?? 'normal') : settingFor(dice, fight, arm, order.setting),
    scale: weapon.scale === undefined ? (mount ?? attacker).profile.scale : SCALE[weapon.scale],
    aimed: attacker.state.aimed,
  };
}

/** No key of an order is quietly ignored. */
function checkKeys(dice: Dice, shot: Shot, targets: readonly D6Fighter[]): void {
  const { order, attacker } = shot;
  if (order.unarmed && order.with !== undefined) throw new InputError('give "with" or "unarmed", but not both');
  if (order.roll !== undefined && order.modifier !== 0)
    throw new InputError('a called "roll" already includes its "modifier"');
  if (order.coverStrength !== undefined && !order.cover) throw new InputError('"coverStrength" needs some "cover"');
  if (order.restrain && !(shot.handling.figures.lightsaber && attacker.state.lightsaberCombat)) {
    dice.refuse('d6/lightsaber-combat', 'Holding back takes a lightsaber, with lightsaber combat up');
  }
  if (order.cover === 'full' && !order.coverStrength) {
    dice.refuse('d6/protection', 'Full cover must be shot through, so give it a strength');
  }
  if (order.reaction !== undefined) checkReactions(dice, shot, targets);
}

function checkReactions(dice: Dice, shot: Shot, targets: readonly D6Fighter[]): void {
  for (const target of targets) dice.against(target, () => checkReaction(dice, shot, target));
}

function checkTargets(dice: Dice, fight: D6Fight, shot: Shot, targets: readonly D6Fighter[]): void {
  const { order, weapon, attacker } = shot;
  if (order.point) throw new InputError(`${weapon.name} has no blast, so it cannot be aimed at a "point"`);
  if (targets.length === 0) throw new InputError('name a target with "at"');
  if (targets.includes(attacker)) throw new InputError(`${attacker.name} is both attacker and target`);
  if (targets.length === 1) return;
  const { repeaterMaxShots } = fight.options;
  if (weapon.repeaterRof === undefined) {
    dice.refuse('d6/repeating-fire', `${weapon.name} is not a repeater: each target takes an attack of its own`);
  } else if (targets.length > repeaterMaxShots * weapon.repeaterRof) {
    const most = `${repeaterMaxShots} shots, which at ROF ${weapon.repeaterRof} is ${repeaterMaxShots * weapon.repeaterRof} rounds`;
    dice.refuse('d6/repeater-rof', `A burst is at most ${most}. The table option repeaterMaxShots allows more`);
  }
}

function narrow(fight: D6Fight, attacker: D6Fighter, draft: Partial<Order>): Narrowing {
  const vehicle = vehicleOf(fight, attacker);
  const usable = (owner: D6Fighter) =>
    armsOf(owner).flatMap((arm) => (arm.ready && isWorking(arm) ? [labelOf(owner, arm)] : []));
  const arm = armFor(mountOf(fight, attacker, draft.with) ?? attacker, draft);
  const weapon = arm?.item ?? FISTS;
  const figures = figuresOf(weapon);
  const settled = arm && (arm.setting !== null || keepsTurns(fight));
  const settings = settled ? [currentSetting(arm)] : settingsOf(weapon);
  const blasts = weapon.blastRadius !== undefined;
  const { state } = attacker;
  return {
    with: !draft.unarmed && [...(vehicle ? usable(vehicle) : []), ...usable(attacker)],
    ...(draft.with !== undefined && { unarmed: false }),
    ...(keepsTurns(fight) && state.acted > 0 && { multiAction: false }),
    setting: settings.length > 1 && settings,
    reaction: figures.difficulty === undefined ? ['dodge', 'full-dodge'] : ['parry', 'full-parry'],
    ...(!blasts && { point: false }),
    ...((blasts || !draft.cover) && { coverStrength: false }),
    ...(!(figures.lightsaber && state.lightsaberCombat) && { restrain: false }),
    ...(!canSpendForce(state) && { forcePoint: false }),
    ...(draft.roll !== undefined && { modifier: false }),
  };
}
