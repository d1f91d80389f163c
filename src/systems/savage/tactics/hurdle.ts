import { type Command, distanceBetween } from '../../../engine/index.ts';
import { spareFor } from '../combat/handling.ts';
import { drawCost, hasAttacked, isWorking, settingOf } from '../combat/readying.ts';
import { ADJACENT, makeOf } from '../combat/weapons.ts';
import { barrierBetween } from '../gadgets/effects.ts';
import { isArm } from '../gear/devices.ts';
import type { Arm, Possession, SavageFight, SavageFighter } from '../schema/shape.ts';
import { rideOf, shelterOf } from '../vehicles/crew.ts';
import type { Option } from './options.ts';

const isAdjacent = (one: SavageFighter, other: SavageFighter): boolean =>
  distanceBetween(one.position, other.position) <= ADJACENT;

/** Whether a foe could punish a lowered guard. */
const canHitBack = ({ state, gear }: SavageFighter): boolean =>
  !state.shaken && gear.some((one) => one.ready && isArm(one) && makeOf(one.item).style === 'melee');

export function hurdle(
  fight: SavageFight,
  fighter: SavageFighter,
  option: Option,
  foe: SavageFighter,
  arm: Possession | undefined,
): Command | boolean {
  const { make, mounted } = option;
  if (foe.profile.heavyArmor && !make.heavy) return false;
  if (option.wild && canHitBack(foe)) return false;
  if (fight.table.zones.length > 0 && isWalledOff(fight, fighter, option, foe)) return false;
  if (!mounted && fighter.state.aboard !== null && (option.melee || shelterOf(fight, fighter))) return false;
  // Nobody leaves a pistol to cool in order to run up and punch.
  if (option.weapon === undefined)
    return !(fighter.profile.ticking && fighter.gear.some(isCooling)) || isAdjacent(fighter, foe);
  if (arm === undefined || !isArm(arm) || !isWorking(arm)) return false;
  if (mounted) {
    const ride = rideOf(fight, fighter);
    return ride !== undefined && !hasAttacked(ride, arm) && isLoaded(arm, option);
  }
  if (make.twoHanded) {
    if (option.style === 'shot' && isAdjacent(fighter, foe) && !foe.profile.isVehicle) return false;
    if (fighter.profile.nature.oneArm && arm.mount === null) return false;
  }
  if (!isLoaded(arm, option)) return isWorthReloading(fight, fighter, option, arm) && option.reload;
  return arm.ready || drawCost(fighter, arm, make) === 0 || option.draw;
}

const isCooling = ({ cooling }: Possession): boolean => cooling > 0;

/** A last few shots are fired singly first. */
function isWorthReloading(fight: SavageFight, fighter: SavageFighter, { rockets, spends }: Option, arm: Arm): boolean {
  const { ammo, capacity = 0 } = arm.item;
  const spent = arm.left === 0 || (rockets !== undefined && rockets !== settingOf(arm));
  return spent && capacity >= spends && (ammo === undefined || spareFor(fight, fighter, ammo) !== undefined);
}

function isLoaded(arm: Arm, { spends, rockets }: Option): boolean {
  return (arm.left === null || arm.left >= spends) && (rockets === undefined || rockets === settingOf(arm));
}

/** A burst is spread over others too, any of whom may be behind a barrier. */
function isWalledOff(fight: SavageFight, fighter: SavageFighter, { rounds = 1 }: Option, foe: SavageFighter): boolean {
  const marks = rounds > 1 ? fight.fighters.filter(({ side }) => side !== fighter.side) : [foe];
  return marks.some(({ position }) => barrierBetween(fight, fighter.position, position));
}
