import { carriedNamed, counted, type Dice, groundOf, keepsTurns, refit, squash } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { addUpgrade, checkWorking, devicesOf, isArm } from '../gear/devices.ts';
import { bonusOf, CRITICAL_FAILURE, rollTrait } from '../rolls.ts';
import type { Setting, Weapon } from '../schema/items.ts';
import type { Arm, Possession, SavageFight, SavageFighter } from '../schema/shape.ts';
import { rideOf } from '../vehicles/crew.ts';
import { addHaste } from './acting.ts';
import { explode } from './blast.ts';
import type { AttackOrder } from './order.ts';
import type { Attack } from './terms.ts';
import { makeOf } from './weapons.ts';

export function armNamed(owner: SavageFighter, name: string | undefined): Arm {
  const carried = carriedNamed(owner, name, 'weapon');
  if (!isArm(carried)) throw new InputError(`${carried.item.name} is not a weapon`);
  return carried;
}

/** The vehicle whose gun is meant. Aboard one, its guns come before the fighter's own. */
export function platformOf(fight: SavageFight, by: SavageFighter, name: string | undefined): SavageFighter | undefined {
  const ride = rideOf(fight, by);
  const isMeant = ({ item }: Arm) =>
    name === undefined || squash(item.id) === squash(name) || squash(name).startsWith(squash(item.name));
  return ride?.gear.filter(isArm).some(isMeant) ? ride : undefined;
}

/** Nothing, for bare hands. */
export function armFor(owner: SavageFighter, order: Partial<AttackOrder>): Arm | undefined {
  if (order.unarmed && order.with !== undefined)
    throw new InputError('an attack is "unarmed" or "with" a weapon, not both');
  if (order.unarmed || (order.with === undefined && owner.gear[0]?.item.kind !== 'weapon')) return undefined;
  return armNamed(owner, order.with);
}

/** How many actions it takes to get a weapon in hand. */
export function drawCost(by: SavageFighter, arm: Arm, make = makeOf(arm.item)): number {
  return arm.mount !== null || by.profile.nature.quickDraw || make.thrown ? 0 : 1;
}

export function drawWeapon(dice: Dice, fight: SavageFight, by: SavageFighter, arm: Arm): void {
  const free = drawCost(by, arm) === 0;
  arm.ready = true;
  refit(fight, by);
  if (!free && makeOf(arm.item).blasterPistol && devicesOf(by, 'holster').length > 0) by.state.drewFromHolster = true;
  dice.log?.note(
    arm.mount ? 'savage/mounting' : 'savage/drawing',
    `${by.name} readies ${arm.item.name}, as ${free ? 'a free action' : 'an action'}`,
  );
}

export const settingOf = (arm: Arm | undefined): Setting => arm?.setting ?? arm?.item.settings?.[0] ?? 'normal';

export function checkSetting(dice: Dice, { name, settings }: Weapon, setting: Setting): void {
  if (!settings || settings.includes(setting) || (setting === 'normal' && settings.length === 0)) return;
  dice.refuse(setting === 'stun' ? 'savage/stun' : 'savage/gyroc', `${name} has no ${setting} setting`);
}

export function switchSetting(dice: Dice, fight: SavageFight, by: SavageFighter, arm: Arm, setting: Setting): void {
  checkSetting(dice, arm.item, setting);
  const current = arm.setting === null && !keepsTurns(fight) ? setting : settingOf(arm);
  arm.setting = setting;
  if (current === setting) return;
  if (arm.item.settings && setting !== 'normal' && setting !== 'stun') {
    dice.refuse('savage/gyroc', `${arm.item.name} is loaded with ${current} rounds: reload it to change`);
  }
  if (by.state.switched) dice.refuse('savage/stun', `${by.name} has already switched settings this turn`);
  by.state.switched = keepsTurns(fight);
  dice.log?.note('savage/stun', `${by.name} switches ${arm.item.name} to ${setting}, as a free action`);
}

const bitOf = (slot: number): number => 1 << (slot % 30);
export const hasAttacked = ({ state, gear }: SavageFighter, arm: Possession): boolean =>
  (state.used & bitOf(gear.indexOf(arm))) !== 0;

/** `slot` is the weapon's place in its owner's gear. */
export function checkReady(
  dice: Dice,
  fight: SavageFight,
  owner: SavageFighter,
  arm: Arm,
  slot: number,
  rounds: number,
): void {
  if (!isWorking(arm) || (arm.left !== null && arm.left < rounds)) refuseToFire(dice, owner, arm, rounds);
  if (!keepsTurns(fight)) return;
  const { state } = owner;
  const used = state.used | bitOf(slot);
  if (used === state.used) refuseSecond(dice, arm);
  state.used = used;
}

export const isWorking = ({ damaged, cooling, count }: Possession): boolean =>
  damaged === null && cooling === 0 && count > 0;

function refuseSecond(dice: Dice, { item }: Arm): void {
  dice.refuse('savage/multi-action', `${item.name} has made its attack this round`);
}

function refuseToFire(dice: Dice, owner: SavageFighter, arm: Arm, rounds: number): void {
  const { name } = arm.item;
  checkWorking(dice, arm);
  if (arm.cooling > 0) dice.unable('savage/trigger-work', `${name} has overheated, and is still cooling`);
  if (arm.count === 0) dice.unable('savage/ammunition', `${owner.name} has no ${name} left`);
  if (arm.left !== null && arm.left < rounds) {
    const why = arm.left === 0 ? 'is empty' : `has ${counted(arm.left, 'shot')} left, not ${rounds}`;
    dice.refuse('savage/ammunition', `${name} ${why}`, arm.left === 0);
  }
}

export function spend(dice: Dice, { fight, by, terms }: Attack, arm: Possession, rounds: number): void {
  if (terms.make.thrown) letGo(dice, fight, by, arm);
  else if (arm.left !== null && terms.style !== 'cone') {
    arm.left = Math.max(0, arm.left - rounds);
    dice.log?.note('savage/ammunition', spending(arm, rounds));
  }
}

const spending = ({ item, left }: Possession, rounds: number): string =>
  `${item.name} spends ${counted(rounds, 'shot')}, leaving ${left}`;

function letGo(dice: Dice, fight: SavageFight, by: SavageFighter, arm: Possession): void {
  arm.count = Math.max(0, arm.count - 1);
  arm.armed = false;
  refit(fight, by);
  dice.log?.note('savage/ammunition', `${arm.item.name}: ${arm.count} left`);
}

/** The Repair roll that arms a thermal detonator. On a critical failure it goes off where its owner stands. */
export function armDetonator(dice: Dice, attack: Attack, arm: Arm): boolean {
  const { fight, by, order } = attack;
  const { make } = attack.terms;
  const repair = by.profile.ability('repair');
  const bonus = addUpgrade(addHaste(bonusOf(dice, by, repair), by, attack.actions, order.running), arm, 'repair');
  const successes = rollTrait(dice, by, repair, bonus);
  arm.armed = successes > 0;
  const result = arm.armed ? 'is armed' : successes === CRITICAL_FAILURE ? 'goes off at once' : 'fails to arm';
  dice.log?.outcome(make.rule, `${arm.item.name} ${result}`);
  if (successes === CRITICAL_FAILURE) {
    const ground = groundOf(fight, by, order.at || order.point ? order : { point: by.position });
    spend(dice, attack, arm, 1);
    explode(dice, attack, ground, { spot: ground.from, raise: false });
  }
  return arm.armed;
}
