import { type AttackOption, type Carried, type Command, findCarried, labelOf } from '../../../engine/index.ts';
import { armsOf, currentSetting, isWorking, shotsAllowed } from '../combat/arms.ts';
import { isUp } from '../combat/injury.ts';
import { spareFor, takesBolts } from '../combat/reload.ts';
import type { Handling } from '../profile.ts';
import type { Setting } from '../schema/fields.ts';
import { type Arm, type D6, type D6Fight, type D6Fighter, isArm } from '../schema/index.ts';
import type { Range } from '../schema/items.ts';
import { reachOfWeapon } from '../status.ts';
import { crewOf, pilotOf, shelterOf, vehicleOf, whyHelpless } from '../vehicles/crew.ts';
import { FISTS } from '../weapons.ts';
import { type Order, orderOf } from './orders.ts';

export interface Option extends AttackOption {
  readonly handling: Handling;
  readonly range: Range | undefined;
  /** One of a vehicle's guns. */
  readonly mounted: boolean;
  readonly readying: Readying | undefined;
}

interface Readying {
  /** For a weapon with a choice of bolts. */
  readonly bolts: Setting | undefined;
  readonly draw: Order;
  readonly reload: Order;
}

/** The vehicle's guns, the fighter's own weapons, and bare hands. */
export function optionsOf(fight: D6Fight, fighter: D6Fighter): Option[] {
  const vehicle = vehicleOf(fight, fighter);
  const armed = (vehicle ? [vehicle, fighter] : [fighter]).flatMap((holder) =>
    armsOf(holder).flatMap((arm) => waysToUse(fight, fighter, holder, arm)),
  );
  const fists: Option = {
    label: FISTS.name,
    keys: { unarmed: true },
    reach: reachOfWeapon(FISTS),
    melee: true,
    handling: fighter.profile.handling(FISTS),
    range: undefined,
    mounted: false,
    readying: undefined,
  };
  return [...armed, fists];
}

function waysToUse(fight: D6Fight, fighter: D6Fighter, holder: D6Fighter, arm: Arm): Option[] {
  const name = labelOf(holder, arm);
  const handling = fighter.profile.handling(arm.item);
  const own = { by: fighter.name, with: name };
  const loadedWith = (bolts: Setting | undefined): Option => ({
    label: bolts === 'explosive' ? `${name}, explosive` : name,
    keys: { with: name, ...(bolts && { setting: bolts }) },
    weapon: { holder: holder.name, slot: holder.gear.indexOf(arm) },
    reach: reachOfWeapon(arm.item),
    melee: handling.figures.difficulty !== undefined,
    handling,
    range: arm.item.range,
    mounted: holder !== fighter,
    readying: {
      bolts,
      draw: orderOf(fight, { do: 'draw', ...own }),
      reload: orderOf(fight, { do: 'reload', ...own, ...(bolts && { setting: bolts }) }),
    },
  });
  if (!arm.item.range && handling.figures.difficulty === undefined) return [];
  if (takesBolts(arm)) {
    const loaded = currentSetting(arm);
    return [loadedWith(loaded), loadedWith(loaded === 'explosive' ? 'normal' : 'explosive')];
  }
  const plain = loadedWith(undefined);
  const rounds = arm.item.blastRadius ? 0 : (arm.item.repeaterRof ?? 0) * fight.options.repeaterMaxShots;
  return rounds > 1 ? [plain, { ...plain, label: `${name}, burst`, rounds }] : [plain];
}

export function hurdle(
  fight: D6Fight,
  fighter: D6Fighter,
  option: Option,
  _foe: D6Fighter,
  arm: Carried<D6> | undefined,
): Command | boolean {
  const { readying, mounted } = option;
  if (!mounted && fighter.state.aboard !== null && shelterOf(fight, fighter)) return false;
  if (readying === undefined) return true;
  if (arm === undefined || !isArm(arm) || !isWorking(arm) || shotsAllowed(fight, arm) === 0) return false;
  const holder = mounted ? mountManned(fight, fighter, arm) : fighter;
  if (holder === undefined) return false;
  if (!arm.ready) return !mounted && readying.draw(fighter.state, 2);
  const { bolts } = readying;
  const { left } = arm;
  if (left === 0) return hasSpare(holder, arm, bolts) && readying.reload(fighter.state, 2);
  return (left === null || left >= (option.rounds ?? 1)) && (bolts === undefined || bolts === currentSetting(arm));
}

function hasSpare(holder: D6Fighter, arm: Arm, bolts: Setting = 'normal'): boolean {
  const { id } = spareFor(arm, bolts);
  return id === undefined || findCarried(holder, id) !== undefined;
}

/** The fighter's vehicle, if this gun of it is theirs to fire. */
function mountManned(fight: D6Fight, fighter: D6Fighter, gun: Arm): D6Fighter | undefined {
  const vehicle = vehicleOf(fight, fighter);
  return vehicle && !whyHelpless(vehicle) && gunnerOf(fight, vehicle, gun) === fighter ? vehicle : undefined;
}

/** The guns are dealt round the crew, the pilot last. */
function gunnerOf(fight: D6Fight, vehicle: D6Fighter, gun: Arm): D6Fighter | undefined {
  const pilot = pilotOf(fight, vehicle);
  const others = crewOf(fight, vehicle).filter((one) => one !== pilot && isUp(one.state) && !one.withdrawn);
  return others[armsOf(vehicle).indexOf(gun) % (others.length + 1)] ?? pilot;
}
