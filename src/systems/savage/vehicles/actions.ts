import * as z from 'zod';
import { type Dice, distanceBetween, field, fighterNamed, formatLength, rollKeys } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { savageAction, who } from '../action.ts';
import { act, actionKeys, addHaste, checkAble, checkWithinReach } from '../combat/acting.ts';
import { isDown, isStanding, leaveDue } from '../combat/condition.ts';
import { courseKeys, destination } from '../combat/move.ts';
import { land } from '../gear/flight.ts';
import { rollTrait } from '../rolls.ts';
import type { SavageFight, SavageFighter } from '../schema/shape.ts';
import { carry, controlOf, crewOf, pilotOf, rideOf, speedOf } from './crew.ts';

const BOARDING_REACH = 3;

export const vehiclesIn = (fight: SavageFight): string[] =>
  fight.fighters.flatMap(({ name, sheet }) => (sheet.vehicle ? [name] : []));
const isAboard = (fight: SavageFight, fighter: SavageFighter): boolean =>
  isStanding(fighter) && rideOf(fight, fighter) !== undefined;

export function vehicleNamed(fight: SavageFight, name: string) {
  const vehicle = fighterNamed(fight, name);
  if (!vehicle.sheet.vehicle) throw new InputError(`${vehicle.name} is not a vehicle`);
  return { vehicle, figures: vehicle.sheet.vehicle };
}

function takeControls(dice: Dice, fight: SavageFight, pilot: SavageFighter): SavageFighter {
  const vehicle = rideOf(fight, pilot);
  if (!vehicle) throw new InputError(`${pilot.name} is not aboard a vehicle`);
  checkAble(dice, pilot);
  if (isDown(vehicle)) dice.unable('savage/vehicle-damage', `${vehicle.name} is wrecked`);
  if (pilotOf(fight, vehicle) !== pilot)
    dice.refuse('savage/vehicles', `${pilot.name} is not at the controls of ${vehicle.name}`);
  return vehicle;
}

const board = savageAction({
  id: 'board',
  title: 'Board',
  summary: "Gets into a vehicle. From then on an attack is with the vehicle's guns, and Gunnery.",
  group: 'fight',
  onTurn: true,
  input: z.object({ ...who, vehicle: field.fighter('Vehicle'), pilot: field.flag('Take the controls') }),
  offered: (fight, fighter) => isStanding(fighter) && fight.fighters.some(({ sheet }) => sheet.vehicle),
  narrow: (fight) => ({ vehicle: vehiclesIn(fight) }),
  run(dice, fight, order) {
    const by = fighterNamed(fight, order.by);
    const { vehicle, figures } = vehicleNamed(fight, order.vehicle);
    if (by.sheet.vehicle) throw new InputError('one vehicle cannot board another');
    checkAble(dice, by);
    checkWithinReach(dice, fight, by, vehicle, BOARDING_REACH);
    if (isDown(vehicle)) dice.refuse('savage/vehicle-damage', `${vehicle.name} is wrecked`);
    const others = crewOf(fight, vehicle).filter((one) => one !== by);
    if (others.length >= figures.crew + figures.passengers) dice.refuse('savage/vehicles', `${vehicle.name} is full`);
    land(by);
    by.state.aboard = vehicle.name;
    by.state.prone = false;
    by.position = vehicle.position;
    if (order.pilot || others.length === 0) vehicle.state.pilot = by.name;
    dice.log?.outcome(
      'savage/vehicles',
      `${by.name} is ${vehicle.state.pilot === by.name ? 'at the controls of' : 'aboard'} ${vehicle.name}`,
    );
  },
});

const disembark = savageAction({
  id: 'disembark',
  title: 'Get out',
  summary: 'Leaves a vehicle.',
  group: 'fight',
  onTurn: true,
  input: z.object(who),
  offered: (_fight, { state }) => state.aboard !== null,
  run(dice, fight, { by }) {
    const fighter = fighterNamed(fight, by);
    if (fighter.state.aboard === null) throw new InputError(`${fighter.name} is not aboard a vehicle`);
    dice.log?.outcome('savage/vehicles', `${fighter.name} gets out of ${fighter.state.aboard}`);
    fighter.position = rideOf(fight, fighter)?.position ?? fighter.position;
    fighter.state.aboard = null;
  },
});

const drive = savageAction({
  id: 'drive',
  title: 'Drive or fly',
  summary: 'Moves a vehicle once a round, up to its last speed plus its Acceleration. That distance is its new speed.',
  group: 'fight',
  onTurn: true,
  input: z.object({ ...who, ...courseKeys }),
  offered: isAboard,
  run(dice, fight, order) {
    const vehicle = takeControls(dice, fight, fighterNamed(fight, order.by));
    const { name, state, position } = vehicle;
    if (state.planted) dice.refuse('savage/vehicles', `${name} has moved this round`);
    const acceleration = speedOf(dice.sum('Acceleration'), vehicle, 'acceleration').total;
    const most = Math.min(state.speed + acceleration, speedOf(dice.sum('Top Speed'), vehicle, 'top-speed').total);
    const to = destination(fight, position, order, most);
    const length = distanceBetween(position, to);
    if (length > most + 1e-5)
      dice.refuse('savage/vehicles', `${name} can go ${formatLength(most)}", not ${formatLength(length)}"`);
    carry(fight, vehicle, to);
    state.speed = Math.min(length, most);
    state.planted = true;
    dice.log?.outcome(
      'savage/vehicles',
      `${name} goes ${formatLength(length)}", to ${to.map(formatLength).join(', ')}`,
    );
  },
});

const maneuver = savageAction({
  id: 'maneuver',
  title: 'Maneuver',
  summary: 'An action and a Piloting or Driving roll with Handling. A failure goes Out of Control.',
  group: 'fight',
  onTurn: true,
  input: z.object({ ...actionKeys, modifier: rollKeys.modifier }),
  offered: isAboard,
  run(dice, fight, order) {
    const pilot = fighterNamed(fight, order.by);
    const vehicle = takeControls(dice, fight, pilot);
    const actions = act(dice, fight, pilot, order);
    if (actions === 0) return;
    const { ability, bonus } = controlOf(dice, pilot, vehicle);
    addHaste(bonus, pilot, actions)
      .add('savage/critical-hits', 'Damaged controls', vehicle.state.criticals.includes('controls') ? -2 : 0)
      .add('table/modifier', 'GM modifier', order.modifier);
    const made = rollTrait(dice, pilot, ability, bonus) > 0;
    dice.result(made ? 'made it' : 'out of control');
    dice.log?.outcome(
      'savage/vehicles',
      made ? `${pilot.name} makes the maneuver` : `${vehicle.name} goes Out of Control, to be rolled as the turn ends`,
    );
    if (made) return;
    vehicle.state.outOfControl = true;
    leaveDue(dice, vehicle.state);
  },
});

export const vehicleActions = [drive, maneuver, board, disembark];
