import { Sum } from '../../../engine/index.ts';
import { burdenOf } from '../gear/load.ts';
import type { LOCATIONS } from '../schema/items.ts';
import type { Special } from '../schema/qualities.ts';
import type { Possession } from '../schema/shape.ts';
import type { Sheet } from '../schema/sheet.ts';
import type { Options } from '../schema/table.ts';
import { stepOf } from '../schema/traits.ts';
import type { Ability } from './abilities.ts';
import { type Nature, natureOf } from './nature.ts';

/** Where a blow lands. An area attack finds the weakest place, and a fall none at all. */
export type Location = (typeof LOCATIONS)[number] | 'area' | 'bare';

/** What follows from a sheet and its gear. */
export class Profile {
  readonly nature: Nature;
  readonly options: Options;
  readonly wildCard: boolean;
  readonly isVehicle: boolean;
  readonly heavyArmor: boolean;
  /** The wound that puts this fighter down. */
  readonly woundLimit: number;
  /** What size adds to attacks on this fighter. */
  readonly bulk: number;
  readonly armor: Readonly<Record<Location, number>>;
  /** Without armor. */
  readonly toughness: Sum;
  readonly parry: Sum;
  /** Wears armor that has been upgraded. */
  readonly soaksBetter: boolean;
  /** Has gear that the clock runs down: a blaster cooling, or a mask in use. */
  readonly ticking: boolean;
  /** The penalty for load. */
  readonly burden: number;
  readonly injured: boolean;
  #others: Map<Sheet, Profile> | undefined;

  constructor(sheet: Sheet, gear: readonly Possession[], options: Options) {
    const { wildCard, vehicle, heavyArmor, size } = sheet;
    this.nature = natureOf(sheet, options);
    this.options = options;
    this.wildCard = wildCard;
    this.isVehicle = vehicle !== undefined;
    this.heavyArmor = heavyArmor;
    this.woundLimit = wildCard || vehicle ? 4 : 1;
    this.bulk = size >= 8 ? 4 : size >= 4 ? 2 : size <= -2 ? -2 : 0;
    this.armor = armorOf(gear, this.isVehicle);
    this.toughness = toughnessOf(this.nature, this.armor.torso);
    this.parry = parryOf(this.nature, gear);
    this.soaksBetter = gear.some(({ ready, damaged, upgrades }) => ready && !damaged && upgrades.includes('soak'));
    this.ticking = gear.some(({ cooling, inUse }) => cooling > 0 || inUse);
    this.burden = burdenOf(this.nature, gear);
    this.injured = sheet.injuries.length > 0;
  }

  /** The profile of the same fighter, with the same gear, on another sheet. It is worked out once for each. */
  onSheet(sheet: Sheet, gear: readonly Possession[]): Profile {
    this.#others ??= new Map();
    const profile = this.#others.get(sheet) ?? new Profile(sheet, gear, this.options);
    this.#others.set(sheet, profile);
    return profile;
  }

  has(special: Special): boolean {
    return this.nature.has(special);
  }

  stepOf(trait: string): number {
    return this.nature.stepOf(trait);
  }

  ability(trait: string): Ability {
    return this.nature.ability(trait);
  }
}

function toughnessOf(nature: Nature, armor: number): Sum {
  const { toughness, toughnessArmor = armor, vehicle } = nature.sheet;
  const bare =
    toughness === undefined
      ? nature.toughness
      : new Sum().add('savage/derived', 'Toughness without armor', Math.max(0, toughness - toughnessArmor));
  if (!vehicle?.upgrades.includes('toughness')) return bare;
  return new Sum().include(bare).add('savage/vehicle-upgrades', 'Upgrade', Math.floor((bare.total + armor) / 4));
}

function parryOf(nature: Nature, gear: readonly Possession[]): Sum {
  let sum = nature.parry;
  for (const { item, ready, upgrades } of nature.sheet.parry === undefined ? gear : []) {
    if (!ready || item.kind !== 'weapon' || (!item.parry && upgrades.length === 0)) continue;
    const { name, parry = 0, minStr } = item;
    sum = new Sum().include(sum);
    if (parry > 0 && stepOf(minStr) > nature.strength.step) sum.strike('savage/min-str', name, parry);
    else sum.add('savage/melee', name, parry);
    sum.add('savage/upgrading', 'Upgrade', upgrades.includes('parry') ? 1 : 0);
  }
  return sum;
}

/** The best that is worn over each place. A vehicle's hull has no gaps. */
export function armorOf(gear: readonly Possession[], hull = false): Record<Location, number> {
  const best = { torso: 0, head: 0, limbs: 0, area: 0, bare: 0 };
  for (const { item, ready, damaged } of gear) {
    if (item.kind !== 'armor' || !ready || damaged) continue;
    for (const place of item.covers) best[place] = Math.max(best[place], item.armor);
    if (item.sealed || hull) best.area = Math.max(best.area, item.armor);
  }
  return best;
}
