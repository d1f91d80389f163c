import type { Sum } from '../../../engine/index.ts';
import type { SavageFighter } from '../schema/shape.ts';

/** How well one die did. */
export const MISS = 0;
export const THROUGH_COVER = 1;
export const HIT = 2;
export const RAISED = 3;

/** One target of an attack, with the dice that go its way. */
export interface Mark {
  readonly target: SavageFighter;
  readonly dice: number;
  readonly bonus: Sum;
  /** The total that hits. */
  readonly needs: number;
  /** How far short of that a die may fall and still hit through the cover. */
  readonly leeway: number;
  /** Where this target's counts begin in a tally. */
  readonly place: number;
  /** The bits that each count takes. */
  readonly width: number;
  /** The attack's next target. */
  readonly next: Mark | undefined;
}

/**
 * All the dice of an attack in one small integer, so that a plain shot allocates nothing and exact odds merge equal
 * volleys. From the lowest bit: whether any die shows more than 1; how many skill dice fumbled; then for each target,
 * how many dice got each grade above a miss.
 */
export type Tally = number;

export const ABOVE_ONE = 1;
export const FUMBLE = 2;
export const FIRST_PLACE = 5;
export const widthOf = (dice: number): number => 32 - Math.clz32(dice);
export const placeAfter = (place: number, width: number): number => place + RAISED * width;
export const one = ({ place, width }: Mark, grade: number): Tally =>
  grade > MISS ? 1 << (place + (grade - 1) * width) : 0;

export const hasHit = (tally: Tally): boolean => tally >> FIRST_PLACE !== 0;
export const fumblesIn = (tally: Tally): number => (tally >> 1) & 15;

export function countIn(tally: Tally, { place, width }: Mark, grade: number): number {
  return (tally >> (place + (grade - 1) * width)) & ((1 << width) - 1);
}

export function hitsIn(tally: Tally, { place, width }: Mark): number {
  const counts = tally >> place;
  const mask = (1 << width) - 1;
  return (counts & mask) + ((counts >> width) & mask) + ((counts >> (2 * width)) & mask);
}

/** The lowest grade among a target's dice. */
export function worstIn(tally: Tally, mark: Mark): number {
  if (hitsIn(tally, mark) < mark.dice) return MISS;
  return countIn(tally, mark, THROUGH_COVER) > 0 ? THROUGH_COVER : countIn(tally, mark, HIT) > 0 ? HIT : RAISED;
}
