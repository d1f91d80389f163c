import { InputError } from '../errors.ts';
import { LIMITS } from './limits.ts';
import type { FaceSource, Rng } from './rng.ts';

export interface Die {
  sides: number;
  /** More than one if it exploded. */
  faces: number[];
  wild?: true;
  dropped?: true;
}

export interface Thrown {
  total: number;
  dice: Die[];
  /** The sum as a reader would redo it, such as `[W6+2, 3, 4] + 2`. A dropped die is in round brackets. */
  working: string;
  complication?: true;
}

/** One die's total, with no record. */
export function rollDie(rng: Rng, sides: number, explodes: boolean): number {
  let face: number;
  let total = 0;
  do {
    face = rng.face(sides);
    total += face;
  } while (face === sides && explodes);
  return total;
}

/** The source may be a person, so every face is checked. */
export function throwDie(source: FaceSource, sides: number, explodes: boolean): Die {
  const faces = [checkedFace(source, sides)];
  while (explodes && faces[faces.length - 1] === sides) {
    if (faces.length > LIMITS.explosions) {
      throw new InputError(
        `A d${sides} exploded more than ${LIMITS.explosions} times in a row. Check the faces given.`,
      );
    }
    faces.push(checkedFace(source, sides));
  }
  return { sides, faces };
}

function checkedFace(source: FaceSource, sides: number): number {
  const face = source.face(sides);
  if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
  throw new InputError(`A d${sides} cannot show ${face}. Give a face from 1 to ${sides}.`);
}

export function dieTotal({ faces }: Die): number {
  let total = 0;
  for (const face of faces) total += face;
  return total;
}

/** Adds up the dice that were not dropped, and writes them all out. */
export function tally(dice: Die[]): Thrown {
  let total = 0;
  let working = '';
  for (const die of dice) {
    let shown = die.faces.length > 1 ? die.faces.join('+') : `${die.faces[0]}`;
    if (die.wild) shown = `W${shown}`;
    if (die.dropped) shown = `(${shown})`;
    else total += dieTotal(die);
    working = working ? `${working}, ${shown}` : shown;
  }
  return { total, dice, working: `[${working}]` };
}

/** One record of two throws. */
export function joined(total: number, working: string, first: Thrown, second: Thrown): Thrown {
  const thrown: Thrown = { total, dice: first.dice.concat(second.dice), working };
  if (first.complication || second.complication) thrown.complication = true;
  return thrown;
}
