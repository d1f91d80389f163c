import { carriedNamed, type Dice, keepsTurns, labelOf, squash } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { freeDice, rollPool } from '../rolls.ts';
import type { Setting } from '../schema/fields.ts';
import { type Arm, type D6Fight, type D6Fighter, isArm } from '../schema/index.ts';
import type { Weapon } from '../schema/items.ts';
import { vehicleOf } from '../vehicles/crew.ts';
import { figuresOf, settingsOf } from '../weapons.ts';

export const ROUND_SECONDS = 5;

export const armsOf = (fighter: D6Fighter): Arm[] => fighter.gear.filter(isArm);

export function armNamed(owner: D6Fighter, name: string | undefined): Arm {
  const carried = carriedNamed(owner, name, 'weapon');
  if (isArm(carried)) return carried;
  throw new InputError(`${carried.item.name} is not a weapon`);
}

/** The vehicle, if its guns are meant: they are the default for anyone aboard. */
export function mountOf(fight: D6Fight, gunner: D6Fighter, name: string | undefined): D6Fighter | undefined {
  const vehicle = vehicleOf(fight, gunner);
  return vehicle !== undefined && hasGun(vehicle, name) ? vehicle : undefined;
}

function hasGun(vehicle: D6Fighter, name: string | undefined): boolean {
  const isMeant = (arm: Arm) =>
    name === undefined || [labelOf(vehicle, arm), arm.item.id].some((one) => squash(one) === squash(name));
  return armsOf(vehicle).some(isMeant);
}

export function isWorking({ damaged, count }: Arm): boolean {
  return count > 0 && damaged !== 'severe' && damaged !== 'destroyed';
}

/** What a fighter parries with: a lightsaber before any other blade. */
export function meleeWeaponInHand({ gear }: D6Fighter): Weapon | undefined {
  let blade: Weapon | undefined;
  for (const arm of gear) {
    if (!isArm(arm) || arm.item.range || !arm.ready || !isWorking(arm)) continue;
    const { lightsaber, difficulty } = figuresOf(arm.item);
    if (lightsaber) return arm.item;
    if (difficulty !== undefined) blade ??= arm.item;
  }
  return blade;
}

export function saberInHand(fighter: D6Fighter): boolean {
  const blade = meleeWeaponInHand(fighter);
  return blade !== undefined && figuresOf(blade).lightsaber;
}

export function checkSetting(dice: Dice, weapon: Weapon, setting: Setting): void {
  if (setting === 'explosive' && !weapon.explosiveDamage) {
    throw new InputError(`${weapon.name} has no "explosiveDamage", so it has no explosive setting`);
  }
  if (!settingsOf(weapon).includes(setting)) dice.refuse('d6/stun-setting', `${weapon.name} has no ${setting} setting`);
}

export const currentSetting = (arm: Arm): Setting => arm.setting ?? arm.item.settings?.[0] ?? 'normal';

/** Until a setting is chosen, a weapon is on whichever a scene asks for. */
export function settingFor(dice: Dice, fight: D6Fight, arm: Arm, asked: Setting | undefined): Setting {
  const current = currentSetting(arm);
  if (asked === undefined || asked === current) return current;
  checkSetting(dice, arm.item, asked);
  if (arm.setting === null && !keepsTurns(fight)) return asked;
  if (asked === 'explosive' || current === 'explosive') {
    dice.refuse('d6/bowcaster', `${arm.item.name} is loaded with ${current} bolts: reload it first`);
  } else dice.refuse('d6/stun-setting', `${arm.item.name} is set to ${current}: switching takes an action`);
  return asked;
}

export function checkReady(dice: Dice, arm: Arm, rounds: number): void {
  if (!arm.ready || !isWorking(arm) || (arm.left !== null && arm.left < rounds)) refuseUnready(dice, arm, rounds);
}

function refuseUnready(dice: Dice, arm: Arm, rounds: number): void {
  const { item, left } = arm;
  if (arm.count === 0) dice.refuse('d6/ammunition', `There is no ${item.name} left`);
  else if (!isWorking(arm)) dice.refuse('d6/repair', `${item.name} is too badly damaged to use`);
  if (!arm.ready) dice.refuse('d6/drawing', `${item.name} is not in hand: drawing it takes an action`);
  if (left === null || left >= rounds) return;
  dice.refuse(
    'd6/ammunition',
    left === 0 ? `${item.name} is empty` : `${item.name} has only ${left} of ${rounds} shots`,
  );
}

const roundsSinceFired = ({ clock }: D6Fight, { firedAt }: Arm): number =>
  firedAt === null || firedAt > clock ? Infinity : (clock - firedAt) / ROUND_SECONDS;

/** How many more shots a weapon's fire rate allows this round. */
export function shotsAllowed(fight: D6Fight, arm: Arm): number {
  if (arm.item.fireRate === undefined && arm.item.refireDifficulty === undefined) return Infinity;
  const { shots, every } = figuresOf(arm.item).fireRate;
  const waited = roundsSinceFired(fight, arm);
  if (waited === 0) return Math.max(0, shots - arm.fired);
  return every > 1 && waited < every ? 0 : shots;
}

/** Holds a weapon to its fire rate. False if the shot is lost to a failed Strength roll. */
export function cycle(dice: Dice, fight: D6Fight, shooter: D6Fighter, arm: Arm): boolean {
  const allowed = shotsAllowed(fight, arm);
  if (allowed === Infinity) return true;
  if (allowed === 0 && !firesAgain(dice, fight, shooter, arm)) return false;
  arm.fired = arm.firedAt === fight.clock ? arm.fired + 1 : 1;
  arm.firedAt = fight.clock;
  return true;
}

function firesAgain(dice: Dice, fight: D6Fight, shooter: D6Fighter, arm: Arm): boolean {
  const { refireDifficulty, name } = arm.item;
  const { shots, every } = figuresOf(arm.item).fireRate;
  if (every > 1) {
    const round = fight.round + Math.ceil(every - roundsSinceFired(fight, arm));
    dice.refuse('d6/fire-rate', `${name} fires once every ${every} rounds, and is ready in round ${round}`);
    return true;
  }
  if (refireDifficulty === undefined) {
    dice.refuse('d6/fire-rate', `${name} fires at most ${shots} a round`);
    return true;
  }
  const pool = freeDice(dice.sum('Strength dice', 'pips'), shooter, shooter.profile.rating('strength'));
  const roll = rollPool(dice, fight, shooter, pool, 'a further shot');
  const steady = roll?.atLeast(refireDifficulty) ?? false;
  const ending = steady ? `${name} is ready again` : 'the shot is lost, but no ammunition';
  dice.log?.outcome('d6/bowcaster', `${roll?.value() ?? 0} against ${refireDifficulty}: ${ending}`);
  return steady;
}

export function spend(dice: Dice, arm: Arm, rounds: number): void {
  if (arm.item.thrown === true) {
    arm.count = Math.max(0, arm.count - 1);
    dice.log?.note('d6/ammunition', `${arm.item.name}: 1 thrown, ${arm.count} left`);
  } else if (arm.left !== null) {
    arm.left = Math.max(0, arm.left - rounds);
    dice.log?.note('d6/ammunition', `${arm.item.name}: ${rounds} fired, ${arm.left} left`);
  }
}
