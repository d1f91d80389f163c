import type { Pool } from '../../../dice/index.ts';
import type { Dice, Roll } from '../../../engine/index.ts';
import { counted } from '../../../engine/index.ts';
import { isDown, leaveDue, standing } from '../combat/condition.ts';
import { SOAK } from '../decisions.ts';
import { RAISE, rollTrait, spendForcePoint } from '../rolls.ts';
import type { SavageFight, SavageFighter } from '../schema/shape.ts';
import { controlOf, pilotOf } from './crew.ts';

/** The control roll and the critical hits are left due, to be rolled as the turn ends. */
export function damageVehicle(
  dice: Dice,
  fight: SavageFight,
  vehicle: SavageFighter,
  damage: Roll,
  toughness: number,
  pool: Pool,
): void {
  const { state, profile } = vehicle;
  const room = profile.woundLimit - state.wounds;
  const raises = (most: number): number => damage.steps(toughness + RAISE, RAISE, most);
  const ace = raises(1) > 0 ? pilotOf(fight, vehicle) : undefined;
  const soaks = ace?.profile.has('ace') && ace.state.forcePoints > 0 && dice.decide(SOAK, ace) === 'yes';
  const wounds = Math.min(
    room,
    ace && soaks ? soak(dice, ace, vehicle, raises(Number.POSITIVE_INFINITY)) : raises(room),
  );
  state.wounds += wounds;
  state.controlDue = true;
  leaveDue(dice, state);
  if (wounds > 0) state.criticalsDue = [...state.criticalsDue, ...Array<string>(wounds).fill(pool.text)].slice(-4);
  dice.log?.outcome('savage/vehicle-damage', standing(vehicle));
  if (isDown(vehicle)) return;
  dice.log?.note(
    'savage/vehicle-damage',
    `Due as the turn ends: a control roll and ${counted(wounds, 'critical hit')}`,
  );
}

function soak(dice: Dice, ace: SavageFighter, vehicle: SavageFighter, wounds: number): number {
  spendForcePoint(dice, ace, 'to Soak for the vehicle');
  const { ability, bonus } = controlOf(dice, ace, vehicle, 'piloting');
  const soaked = Math.max(0, rollTrait(dice, ace, ability, bonus.add('savage/ace', 'Soaking', -2), wounds));
  dice.log?.outcome(
    'savage/ace',
    `${ace.name} cancels ${soaked} of ${counted(wounds, 'wound')}, each with its critical hit`,
  );
  return wounds - soaked;
}
