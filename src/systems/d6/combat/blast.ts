import {
  bandOf,
  concerned,
  type Dice,
  deviate,
  distanceBetween,
  formatLength,
  type Ground,
  type Position,
  type Roll,
} from '../../../engine/index.ts';
import { rollPlain } from '../rolls.ts';
import type { D6, D6Fight, D6Fighter } from '../schema/index.ts';
import { shelterOf } from '../vehicles/crew.ts';
import { harmOf, inflict } from './damage.ts';
import { baseDifficulty, comparison, difficultyOf, type Hindrances, rollHindrances } from './difficulty.ts';
import { guardOf, pastGuard } from './guard.ts';
import { follows, type Shot } from './shot.ts';
import { isGoodHit, press, rollToHit } from './to-hit.ts';

const DIRECTIONS = ['long', 'long and right', 'short and right', 'short', 'short and left', 'long and left'];
const MISHAP_MARGIN = 10;

/** The roll decides where it lands; then each victim takes the damage of the ring that they stand in. */
export function blast(dice: Dice, fight: D6Fight, shot: Shot, ground: Ground<D6>, band: number): void {
  const rings = shot.weapon.blastRadius ?? [];
  const { total } = difficultyOf(dice, shot, band);
  const hindrances = rollHindrances(dice, fight, shot);
  const first = rollToHit(dice, fight, shot, ground.named[0], hindrances);
  const roll = first && press(dice, shot, first, total);
  const onTarget = roll?.atLeast(total) ?? false;
  if (roll)
    dice.log?.outcome(
      'd6/blast-radius',
      `${comparison(roll, hindrances, total)}: ${onTarget ? 'on target' : 'a miss'}`,
    );
  const good = roll !== undefined && onTarget && isGoodHit(fight, shot, roll, total);
  const centre = onTarget
    ? ground.aim
    : stray(dice, shot, ground, band, shot.weapon.volatile === true && !roll?.atLeast(total - MISHAP_MARGIN + 1));
  const radius = rings.at(-1) ?? 0;

  for (const victim of concerned(fight, ground, (place) => distanceBetween(place, centre) <= radius)) {
    if (!follows(dice, victim)) continue;
    const distance = distanceBetween(ground.placeOf(victim), centre);
    const ring = bandOf(distance, rings);
    dice.log?.note(
      'd6/blast-radius',
      `${victim.name} is ${formatLength(distance)} m from the blast, ${ring < rings.length ? `within the ${rings[ring]} m ring` : 'clear of it'}`,
    );
    if (ring >= rings.length) continue;
    if (shelterOf(fight, victim)) dice.log?.note('d6/vehicles', `${victim.name} is safe inside ${victim.state.aboard}`);
    else if (!roll || !dodges(dice, fight, shot, victim, { roll, hindrances, band })) {
      dice.hit(victim);
      inflict(dice, fight, victim, harmOf(dice, shot, ring, good));
    }
  }
}

function stray(dice: Dice, { attacker, weapon }: Shot, ground: Ground<D6>, band: number, fumbled: boolean): Position {
  if (fumbled) {
    dice.log?.outcome(
      'd6/deviation',
      `A miss by ${MISHAP_MARGIN} or more: ${weapon.name} goes off at ${attacker.name}'s feet`,
    );
    return ground.from;
  }
  const direction = rollPlain(dice, attacker, 1, 'direction', 'd6/deviation').value() - 1;
  const metres = rollPlain(dice, attacker, Math.max(1, band), 'deviation', 'd6/deviation').value();
  dice.log?.outcome('d6/deviation', `It lands ${metres} m off, ${DIRECTIONS[direction]}`);
  return deviate(ground.from, ground.aim, direction / DIRECTIONS.length, metres);
}

interface Throw {
  readonly roll: Roll;
  readonly hindrances: Hindrances;
  readonly band: number;
}

/** A victim who dodges gets clear unless the attack roll reaches the dodge. */
function dodges(dice: Dice, fight: D6Fight, shot: Shot, victim: D6Fighter, { roll, hindrances, band }: Throw): boolean {
  const guard = guardOf(dice, fight, shot, victim, baseDifficulty(shot, band));
  if (!guard) return false;
  const { total } = difficultyOf(dice, shot, band, victim, guard);
  const clear = !pastGuard(roll, guard).atLeast(total);
  dice.log?.outcome(
    'd6/reaction',
    `${comparison(roll, hindrances, total)}: ${victim.name} ${clear ? 'dives clear' : 'is caught'}`,
  );
  return clear;
}
