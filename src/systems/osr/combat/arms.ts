import { carriedNamed, counted, type Dice, labelOf, lookUp } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { type Arm, isArm, type OsrFight, type OsrFighter } from '../schema.ts';
import { vehicleOf } from './crew.ts';
import { type Make, makeOf } from './make.ts';

export const labelsOf = (owner: OsrFighter, keep: (arm: Arm) => unknown = () => true): string[] =>
  owner.gear.filter((held) => isArm(held) && keep(held)).map((held) => labelOf(owner, held));

/** A name just as the item spells it, which is how the app and the simulator give it. */
function armCalled({ gear }: OsrFighter, name: string): Arm | undefined {
  for (const held of gear) if (held.item.name === name && isArm(held)) return held;
  return undefined;
}

/** Aboard a vehicle, its guns come before the fighter's own weapons. */
export function ownerOf(fight: OsrFight, fighter: OsrFighter, name: string | undefined): OsrFighter {
  const vehicle = vehicleOf(fight, fighter);
  return vehicle !== undefined && isGunOf(vehicle, fighter, name) ? vehicle : fighter;
}

function isGunOf(vehicle: OsrFighter, member: OsrFighter, name: string | undefined): boolean {
  if (name === undefined) return vehicle.gear.some(isArm);
  if (armCalled(vehicle, name)) return true;
  if (armCalled(member, name)) return false;
  return lookUp(name, [...labelsOf(vehicle), ...vehicle.gear.filter(isArm).map(({ item }) => item.id)]) !== undefined;
}

export function armOf(owner: OsrFighter, name: string | undefined): Arm {
  const held = carriedNamed(owner, name, 'weapon');
  if (!isArm(held)) throw new InputError(`${held.item.name} is not a weapon`);
  return held;
}

/** As `armOf`, but fists, claws and talons count. */
export function weaponOf(owner: OsrFighter, name: string | undefined): Arm {
  if (name === undefined) return owner.gear.find(isArm) ?? { ...owner.profile.unarmed };
  return armCalled(owner, name) ?? otherWeapon(owner, name);
}

function otherWeapon(owner: OsrFighter, name: string): Arm {
  const { unarmed } = owner.profile;
  if (name === unarmed.item.name) return { ...unarmed };
  const isBare = lookUp(name, [unarmed.item.id, unarmed.item.name]) && !lookUp(name, labelsOf(owner));
  return isBare ? { ...unarmed } : armOf(owner, name);
}

/** A weapon as an order names it. It tries first where it was last found. */
export class WeaponMention {
  readonly name: string | undefined;
  private slot = 0;
  private make: Make | undefined = undefined;

  constructor(name: string | undefined) {
    this.name = name;
  }

  in(owner: OsrFighter): Arm {
    const held = this.slot < owner.gear.length ? owner.gear[this.slot] : undefined;
    const isSame = held !== undefined && this.make !== undefined && held.item === this.make.weapon;
    return isSame && isArm(held) ? held : this.find(owner);
  }

  /** Of the weapon that `in` has just given. */
  makeOf({ item }: Arm): Make {
    return this.make === undefined ? makeOf(item) : this.make;
  }

  private find(owner: OsrFighter): Arm {
    const arm = weaponOf(owner, this.name);
    this.slot = Math.max(0, owner.gear.indexOf(arm));
    this.make = makeOf(arm.item);
    return arm;
  }
}

export const shotsLeft = ({ item, count, left }: Arm): number => (item.thrown === true ? count : (left ?? Infinity));

export function checkAmmunition(dice: Dice, arm: Arm, needed: number): void {
  if (shotsLeft(arm) >= needed || arm.count === 0) return;
  refuseShort(dice, arm, needed);
}

function refuseShort(dice: Dice, arm: Arm, needed: number): void {
  dice.refuse(
    'osr/reloading',
    `${arm.item.name} has ${counted(shotsLeft(arm), 'shot')} left, and this takes ${needed}`,
  );
}

export function spendAmmunition(dice: Dice, arm: Arm, spent: number): void {
  if (arm.item.thrown === true) arm.count = Math.max(0, arm.count - spent);
  else if (arm.left !== null) arm.left = Math.max(0, arm.left - spent);
  else return;
  dice.log?.note('osr/reloading', `${arm.item.name}: ${spent} spent, ${shotsLeft(arm)} left`);
}
