import type { Command } from '../../../engine/index.ts';
import { pilotOf, vehicleOf } from '../combat/crew.ts';
import { isLaden, type Move, speedOf } from '../combat/move.ts';
import { isWorking } from '../condition.ts';
import { type OsrFight, type OsrFighter, REACH } from '../schema.ts';

function moveTo(mover: OsrFighter, other: OsrFighter, distance: number | undefined, run: boolean): Command & Move {
  return { do: 'move', by: mover.name, towards: other.name, distance, run, sneak: false };
}

/** A walk towards `other` of at most `distance`, if the fighter can still move. Nobody moves twice in a round. */
export function step(fight: OsrFight, fighter: OsrFighter, other: OsrFighter, distance: number): Command | undefined {
  return strideOf(fight, fighter) > 0 ? moveTo(fighter, other, distance, false) : undefined;
}

/** A walk if that arrives, or else a run. A Jedi would sooner walk two rounds behind the blade. */
export function approach(fight: OsrFight, fighter: OsrFighter, foe: OsrFighter, distance: number): Command | undefined {
  const stride = strideOf(fight, fighter);
  if (stride === 0) return undefined;
  const mover = vehicleOf(fight, fighter) ?? fighter;
  const walks = mover.profile.saberGuard > 0 ? 2 : 1;
  const run = distance - REACH > walks * stride && mover.state.fatigued === 0 && !isLaden(mover);
  return moveTo(fighter, foe, undefined, run);
}

/** How far the fighter, or the vehicle that they steer, can walk now. */
export function strideOf(fight: OsrFight, fighter: OsrFighter): number {
  const vehicle = vehicleOf(fight, fighter);
  // The winner of the maneuver roll may not move before the loser.
  if (vehicle && (pilotOf(fight, vehicle) !== fighter || !isWorking(vehicle) || vehicle.state.outflew !== null))
    return 0;
  const mover = vehicle ?? fighter;
  return mover.state.moved > 0 || fighter.state.height > 0 ? 0 : speedOf(mover);
}
