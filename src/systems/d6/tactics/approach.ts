import { type Playbook, remembered } from '../../../engine/index.ts';
import { REACH } from '../combat/difficulty.ts';
import { canKeep, SPEED, strideOf } from '../combat/move.ts';
import type { D6, D6Fight, D6Fighter } from '../schema/index.ts';
import { pilotOf, vehicleOf, whyHelpless } from '../vehicles/crew.ts';
import { orderOf } from './orders.ts';

/** One move a round: the free one if that arrives, or else a run, with an attack declared if that arrives. */
export function approachOf(start: D6Fight, { name }: D6Fighter): Playbook<D6>['approach'] {
  const at = (pace: string) => remembered((towards: string) => orderOf(start, { do: 'move', by: name, towards, pace }));
  const [walk, run] = [at('cautious'), at('high')];
  return (fight, fighter, foe, distance) => {
    const vehicle = vehicleOf(fight, fighter);
    if (vehicle && (pilotOf(fight, vehicle) !== fighter || whyHelpless(vehicle))) return undefined;
    const mover = vehicle ?? fighter;
    const stride = strideOf(mover);
    if (mover.state.moved > 0 || stride === 0 || !canKeep(mover, 'cautious')) return undefined;
    const gap = distance - REACH;
    if (gap <= stride * SPEED.cautious || !canKeep(mover, 'high')) return walk(foe.name)(fighter.state, 1);
    return run(foe.name)(fighter.state, gap <= stride * SPEED.high ? 2 : 1);
  };
}
