import { type Dice, labelOf, type Sum } from '../../../engine/index.ts';
import type { Gear, Mount } from '../schema/items.ts';
import type { Arm, Device, Possession, SavageFighter } from '../schema/shape.ts';

export const isArm = (carried: Possession): carried is Arm => carried.item.kind === 'weapon';
export const isDevice = (carried: Possession): carried is Device => carried.item.kind === 'gear';
export const worksAs = ({ item }: Possession, device: Gear['device']): boolean =>
  item.kind === 'gear' && item.device === device;

/** All that a fighter has of one kind of device, in working order and to hand. */
export function devicesOf(owner: SavageFighter, device: Gear['device']): Device[] {
  return owner.gear
    .filter(isDevice)
    .filter((one) => worksAs(one, device) && one.count > 0 && one.ready && !one.damaged);
}

export function mountOf({ mount, item }: Possession): Mount | undefined {
  return mount ?? (item.kind === 'gear' ? item.builtOn : undefined);
}

export const isUpgraded = (tool: Possession | undefined): boolean => tool !== undefined && tool.upgrades.length > 0;

export function addUpgrade(bonus: Sum, tool: Possession | undefined, upgrade: string): Sum {
  if (!tool || tool.damaged) return bonus;
  return bonus.add('savage/upgrading', 'Upgraded gear', tool.upgrades.includes(upgrade) ? 1 : 0);
}

export function checkWorking(dice: Dice, { damaged, item }: Possession): void {
  if (damaged) dice.refuse('savage/repair', `${item.name} is ${damaged} until it is repaired`);
}

export function labelsOf(owner: SavageFighter, wanted: (carried: Possession) => boolean): string[] {
  return owner.gear.filter(wanted).map((carried) => labelOf(owner, carried));
}
