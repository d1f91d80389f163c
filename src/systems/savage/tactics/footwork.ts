import { type Command, type Playbook, readCommand, Sum } from '../../../engine/index.ts';
import { isDown } from '../combat/condition.ts';
import { PRONE_COVER_FROM } from '../combat/marks.ts';
import { addPace } from '../combat/move.ts';
import { ADJACENT } from '../combat/weapons.ts';
import { barrierBetween, effectOf } from '../gadgets/effects.ts';
import { isArm } from '../gear/devices.ts';
import type { Possession, Savage, SavageFight, SavageFighter } from '../schema/shape.ts';
import { pilotOf, rideOf } from '../vehicles/crew.ts';
import { hurdle } from './hurdle.ts';
import type { Option } from './options.ts';

const EXHAUSTED = 2;

const canFire = (gun: Possession): boolean => isArm(gun) && !gun.damaged && gun.left !== 0;

const isUseless = (ride: SavageFighter | undefined): boolean =>
  ride !== undefined && (isDown(ride) || !ride.gear.some(canFire));

/** How far the fighter could still walk towards a foe this turn. */
function strideOf(fight: SavageFight, fighter: SavageFighter, foe: SavageFighter): number {
  const { moved, ran, planted, aboard } = fighter.state;
  if (moved > 0 || ran > 0 || planted || aboard !== null || effectOf(fighter, 'entangle')?.raise) return 0;
  return barrierBetween(fight, fighter.position, foe.position) ? 0 : addPace(new Sum(false), fighter).total;
}

function isUsable(fight: SavageFight, fighter: SavageFighter, gun: Option, foe: SavageFighter): boolean {
  return (
    hurdle(fight, fighter, gun, foe, gun.weapon === undefined ? undefined : fighter.gear[gun.weapon.slot]) !== false
  );
}

function walk(mover: SavageFighter, foe: SavageFighter, distance: number | undefined, run: boolean): Command {
  return { do: 'move', by: mover.name, towards: foe.name, distance, run, climb: false };
}

/** All that a fighter does other than attack. */
export function footworkOf(
  start: SavageFight,
  own: SavageFighter,
  options: readonly Option[],
): Pick<Playbook<Savage>, 'approach' | 'opening'> {
  const order = (action: string): Command => readCommand(start.system, { do: action, by: own.name });
  const [drive, disembark] = [order('drive'), order('disembark')];
  const [stand, putOut, recover] = [order('prone'), order('put-out'), order('recover')];
  const guns = options.filter(({ melee, mounted }) => !melee && !mounted);
  const main = guns[0];
  const longest = main ? longestOf(main) : 0;
  const shootsStill = main?.item.snapfire || (own.profile.has('rock-and-roll') && main?.item.rof !== 1);
  const short = main?.style === 'shot' && !shootsStill ? main.reach.bands[0]?.edge : undefined;

  return {
    opening(fight, fighter, foe, distance) {
      const { state } = fighter;
      if (state.aboard !== null && isUseless(rideOf(fight, fighter))) return disembark;
      if (state.acted > 0 || state.moved > 0 || state.ran > 0) return undefined;
      if (state.burning) return putOut;
      if (state.fatigue === EXHAUSTED && state.lastingFatigue < EXHAUSTED) return recover;
      if (state.prone) return distance <= PRONE_COVER_FROM ? stand : undefined;
      if (short === undefined || distance <= short || main === undefined) return undefined;
      if (state.aim !== null && state.aim === 'taken') return undefined;
      const stride = strideOf(fight, fighter, foe);
      const closes = stride > 0 && distance - stride <= longest && isUsable(fight, fighter, main, foe);
      return closes ? walk(fighter, foe, Math.floor(distance - short) + 1, false) : undefined;
    },
    approach(fight, fighter, foe, distance) {
      const ride = rideOf(fight, fighter);
      if (ride) {
        return pilotOf(fight, ride) === fighter && !ride.state.planted ? { ...drive, towards: foe.name } : undefined;
      }
      const stride = strideOf(fight, fighter, foe);
      if (stride === 0) return undefined;
      const after = distance - stride;
      const arrives =
        after <= ADJACENT || guns.some((gun) => after <= longestOf(gun) && isUsable(fight, fighter, gun, foe));
      return walk(fighter, foe, undefined, !arrives && fighter.state.flight === 0);
    },
  };
}

const longestOf = ({ reach }: Option): number => reach.bands.at(-1)?.edge ?? 0;
