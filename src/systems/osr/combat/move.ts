import * as z from 'zod';
import {
  checkTurn,
  type Dice,
  distanceBetween,
  field,
  fighterNamed,
  findFighter,
  formatLength,
  keepsTurns,
  type Position,
  type Sum,
  towards,
  weightCarried,
} from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { osrAction } from '../action.ts';
import { EASY_LOAD } from '../characters/profile.ts';
import { checkAble, isStanding, isWorking, takeAction } from '../condition.ts';
import { type OsrFight, type OsrFighter, REACH } from '../schema.ts';
import { crewOf, pilotOf, vehicleOf } from './crew.ts';

export const RUN = 3;

export const way = {
  by: field.fighter('Who'),
  to: field.position('To a spot').optional(),
  towards: field.fighter('Towards').optional(),
  awayFrom: field.fighter('Away from').optional(),
  distance: field.length('At most').optional().meta({ description: 'In metres.' }),
};

type Way = z.output<z.ZodObject<typeof way>>;

const input = z.object({
  ...way,
  run: field.flag('Run', 'Three times as far, and no other action.'),
  sneak: field.flag('Sneak', 'Half as far.'),
});

export type Move = z.output<typeof input>;

export const easyLoadOf = ({ profile }: OsrFighter): number => EASY_LOAD * profile.scores.strength;
export const isLaden = (fighter: OsrFighter): boolean =>
  fighter.profile.mayBeLaden && weightCarried(fighter.gear) > easyLoadOf(fighter);

/** Metres come in fractions, and one fraction would slow every `Sum`, so those only explain them. */
export function speedOf(fighter: OsrFighter): number {
  const { speed } = fighter.sheet;
  if (!isLaden(fighter)) return speed;
  return weightCarried(fighter.gear) > 2 * easyLoadOf(fighter) ? 0 : speed - speed / 3;
}

export function addSpeed(sum: Sum, fighter: OsrFighter): Sum {
  const [full, left] = [fighter.sheet.speed, speedOf(fighter)];
  return sum.add('osr/movement', 'Speed', full).add('osr/load', left === 0 ? 'Overloaded' : 'Heavy load', left - full);
}

function explainPace(dice: Dice, mover: OsrFighter, { run }: Move, pace: number): void {
  addSpeed(dice.sum('Metres allowed'), mover)
    .add('osr/movement', run ? 'Running' : 'Sneaking', pace - speedOf(mover))
    .add('osr/movement', 'Already moved', -mover.state.moved);
}

function breakIntoRun(dice: Dice, fight: OsrFight, fighter: OsrFighter, mover: OsrFighter): void {
  takeAction(dice, fight, fighter);
  if (mover.state.fatigued > 0) dice.refuse('osr/wookiee-rage', `${mover.name} is too fatigued to run`);
  if (isLaden(mover)) dice.refuse('osr/load', `${mover.name} carries too much to run`);
}

/** Where a move of up to `most` metres ends. One towards somebody stops within reach. */
export function destination(dice: Dice, fight: OsrFight, from: Position, order: Way, most: number): Position {
  const { to, awayFrom } = order;
  const name = order.towards ?? awayFrom;
  if ((to === undefined) === (name === undefined) || (awayFrom !== undefined && order.towards !== undefined)) {
    throw new InputError('say where to with one of "to", "towards" and "awayFrom"');
  }
  const other = name === undefined ? (to ?? from) : fighterNamed(fight, name).position;
  const gap = distanceBetween(from, other);
  const length = Math.min(most, order.distance ?? most);
  if (awayFrom !== undefined) return towards(from, other, -length);
  if (!to) return towards(from, other, Math.min(length, Math.max(0, gap - REACH / 2)));
  if (order.distance !== undefined && length < gap) return towards(from, to, length);
  if (gap > most + 1e-6)
    dice.refuse('osr/movement', `That is ${formatLength(gap)} m, with ${formatLength(most)} m of movement left`);
  return to;
}

export function travel(dice: Dice, mover: OsrFighter, to: Position): number {
  const length = distanceBetween(mover.position, to);
  mover.position = to;
  dice.log?.outcome(
    'osr/movement',
    `${mover.name} moves ${formatLength(length)} m, to ${to.map(formatLength).join(', ')}`,
  );
  return length;
}

export const move = osrAction({
  id: 'move',
  title: 'Move',
  summary: "Walks, or with the round's action runs. A pilot moves the vehicle.",
  group: 'fight',
  input,
  offered: (fight, fighter) =>
    isStanding(fighter) && (vehicleOf(fight, fighter)?.state.pilot ?? fighter.name) === fighter.name,
  run(dice, fight, order) {
    const fighter = fighterNamed(fight, order.by);
    const vehicle = vehicleOf(fight, fighter);
    const mover = vehicle ?? fighter;
    if (vehicle !== undefined) checkHelm(dice, fight, fighter, vehicle);
    else checkTurn(dice, fight, fighter);
    checkAble(dice, fighter);
    if (order.run && order.sneak) throw new InputError('nobody can both "run" and "sneak"');
    if (fighter.state.height > 0) dice.refuse('osr/jet-pack', `${fighter.name} is in the air, and must fly`);
    const pace = speedOf(mover) * (order.run ? RUN : order.sneak ? 1 / 2 : 1);
    if (dice.log !== undefined) explainPace(dice, mover, order, pace);
    if (order.run) breakIntoRun(dice, fight, fighter, mover);
    const most = Math.max(0, pace - mover.state.moved);
    const length = travel(dice, mover, destination(dice, fight, mover.position, order, most));
    if (keepsTurns(fight)) mover.state.moved += length;
    if (vehicle !== undefined) for (const member of crewOf(fight, vehicle)) member.position = vehicle.position;
    else if (length > 0) fighter.state.cover = fighter.state.aim = 0;
  },
});

/** The winner of the maneuver roll moves last, out of turn if need be. */
function checkHelm(dice: Dice, fight: OsrFight, fighter: OsrFighter, vehicle: OsrFighter): void {
  if (!isWorking(vehicle)) dice.unable('osr/vehicles', `${vehicle.name} is out of action`);
  if (vehicle.state.pilot !== fighter.name)
    dice.refuse('osr/vehicles', `${fighter.name} is not piloting ${vehicle.name}`);
  const rival = vehicle.state.outflew === null ? undefined : findFighter(fight, vehicle.state.outflew);
  const pilot = rival && pilotOf(fight, rival);
  if (!pilot) checkTurn(dice, fight, fighter);
  else if (rival.state.moved === 0 && fight.order.includes(pilot.name, fight.turn)) {
    dice.refuse('osr/piloting', `${vehicle.name} won the maneuver, and moves after ${rival.name}`);
  }
}
