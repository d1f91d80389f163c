import {
  type Dice,
  formatLength,
  keepsTurns,
  type Roll,
  type RuleId,
  type Sum,
  titleOf,
} from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { D } from '../code.ts';
import { rollCode } from '../rolls.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import type { Range } from '../schema/items.ts';
import { parentOf } from '../skills.ts';
import type { Guard } from './guard.ts';
import type { Order, Shot } from './shot.ts';

export const POINT_BLANK = 3;
export const REACH = 2;
export const BANDS = ['Point-blank range', 'Short range', 'Medium range', 'Long range'] as const;
const LONG = 3;
const FAST = 10;
const THE_GM = { name: 'The GM' };

const HINDRANCE_DICE = {
  quarter: 1,
  half: 2,
  'three-quarters': 4,
  'light-smoke': 1,
  'poor-light': 1,
  'thick-smoke': 2,
  moonlight: 2,
  'very-thick-smoke': 4,
  darkness: 4,
  small: 1,
  tiny: 4,
  minute: 8,
};

/** The range band, from 0 for point-blank, which is also that of melee. */
export function bandAt(dice: Dice, fight: D6Fight, shot: Shot, distance: number): number {
  const { range, name } = shot.weapon;
  if (range === undefined) return bandOfMelee(dice, fight, shot, distance);
  if (distance > range[2]) refuseRange(dice, name, distance, range);
  const band = bandOfRange(distance, range);
  dice.log?.note('d6/range', `${name} at ${formatLength(distance)} m: ${BANDS[band]?.toLowerCase()}`);
  return band;
}

function refuseRange(dice: Dice, weapon: string, distance: number, range: Range): void {
  dice.refuse('d6/range', `The target is ${formatLength(distance)} m away, and ${weapon} reaches ${range[2]} m`);
}

function bandOfMelee(dice: Dice, fight: D6Fight, { weapon, handling, order }: Shot, distance: number): number {
  if (handling.figures.difficulty === undefined)
    throw new InputError(`${weapon.name} needs a "range", or for melee a "difficulty"`);
  if (distance <= REACH) return 0;
  if (order.distance === undefined && !keepsTurns(fight)) {
    dice.log?.note('d6/melee', 'With no turns kept and no distance given, the target is taken to be within reach');
  } else dice.refuse('d6/melee', `The target is ${formatLength(distance)} m away, and melee reaches ${REACH} m`);
  return 0;
}

export function bandOfRange(distance: number, range: Range): number {
  return distance < POINT_BLANK ? 0 : distance <= range[0] ? 1 : distance <= range[1] ? 2 : LONG;
}

export const rangeDifficulty = (band: number): number => 5 * (band + 1);

export const baseDifficulty = (shot: Shot, band: number): number =>
  shot.handling.figures.difficulty ?? rangeDifficulty(band);

export const fixedCover = ({ order }: Shot): number => (typeof order.cover === 'number' ? order.cover : 0);

/** The difficulty apart from what is rolled for it. Without a target, that of hitting a spot. */
export function difficultyOf(dice: Dice, shot: Shot, band: number, target?: D6Fighter, guard?: Guard): Sum {
  const { weapon, handling, attacker } = shot;
  const melee = handling.figures.difficulty !== undefined;
  const difficulty = dice.sum('Difficulty');
  const label = melee ? weapon.name : (BANDS[band] ?? '');
  const base = baseDifficulty(shot, band);
  if (guard !== undefined && target?.state.fullReaction !== true) difficulty.strike('d6/reaction', label, base);
  else difficulty.add(melee ? 'd6/melee' : 'd6/range', label, base);
  if (guard !== undefined) {
    difficulty.add('d6/reaction', guard.parries ? 'Parry' : 'Dodge', guard.total);
    difficulty.add('d6/scale', "This weapon's scale", guard.rescaled);
    if (melee && target) addUnevenParry(difficulty, shot, target);
  }
  if (band === LONG) difficulty.add('d6/range', 'Inaccurate at long range', weapon.longRangePenalty ?? 0);
  const { tracking } = attacker.profile;
  if (tracking > 0 && !melee && target && Math.max(target.state.moved, target.state.movedBefore) > FAST) {
    difficulty.add('d6/helmet', 'Helmet tracks a fast target', -tracking);
  }
  return difficulty.add('d6/cover', 'Cover', fixedCover(shot));
}

function addUnevenParry(difficulty: Sum, { handling }: Shot, { state }: D6Fighter): void {
  const armed = parentOf(handling.figures.skill) !== 'brawling';
  if (armed && !state.parryArmed) difficulty.add('d6/parry', 'Bare hands against a weapon', -10);
  if (!armed && state.parryArmed) difficulty.add('d6/parry', 'A weapon against bare hands', 5);
}

/** Dice that add to the difficulty. They are taken off the attack roll instead, which keeps the exact odds cheap. */
export interface Hindrances {
  readonly cover: Roll | undefined;
  readonly others: Roll | undefined;
}

const NONE: Hindrances = { cover: undefined, others: undefined };

export function rollHindrances(dice: Dice, fight: D6Fight, { order }: Shot): Hindrances {
  const unhindered = order.cover === undefined && order.visibility === undefined && order.calledShot === undefined;
  return unhindered ? NONE : rollEach(dice, fight, order);
}

function rollEach(dice: Dice, fight: D6Fight, { cover, visibility, calledShot }: Order): Hindrances {
  const named = typeof cover === 'string' && cover !== 'full' ? cover : undefined;
  function roll(rule: RuleId, label: string, kind: keyof typeof HINDRANCE_DICE | undefined): Roll | undefined {
    if (!kind) return undefined;
    dice.log?.note(
      rule,
      `${titleOf(label)} (${kind.replaceAll('-', ' ')}) adds ${HINDRANCE_DICE[kind]}D to the difficulty`,
    );
    return rollCode(dice, fight, THE_GM, HINDRANCE_DICE[kind] * D, label);
  }
  const shelter = roll('d6/cover', 'cover', named);
  const gloom = roll('d6/cover', 'visibility', visibility);
  const size = roll('d6/called-shot', 'called shot', calledShot);
  return { cover: shelter, others: gloom && size ? gloom.plus(size) : (gloom ?? size) };
}

/** "18 against 15", from a roll that has had its hindrances taken off. */
export function comparison(net: Roll, { cover, others }: Hindrances, difficulty: number): string {
  const rolled = (cover?.value() ?? 0) + (others?.value() ?? 0);
  return `${net.value() + rolled} against ${difficulty + rolled}${cover || others ? ` (${difficulty} + ${rolled} rolled)` : ''}`;
}
