import { type Dice, distanceBetween, type Roll } from '../../../engine/index.ts';
import { maySpendAttacking } from '../points.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import { shelterOf } from '../vehicles/crew.ts';
import { harmOf, inflict, throughCover } from './damage.ts';
import {
  BANDS,
  bandAt,
  baseDifficulty,
  comparison,
  difficultyOf,
  fixedCover,
  type Hindrances,
  rollHindrances,
} from './difficulty.ts';
import { type Guard, guardOf, pastGuard } from './guard.ts';
import { follows, type Shot } from './shot.ts';
import { isGoodHit, press, rollToHit } from './to-hit.ts';

const WALKING_FIRE = 3;
const MISHAP_MARGIN = 10;

export function bandTo(dice: Dice, fight: D6Fight, shot: Shot, target: D6Fighter): number {
  const { order, attacker, mount } = shot;
  return bandAt(dice, fight, shot, order.distance ?? distanceBetween((mount ?? attacker).position, target.position));
}

/** The one range band of everybody named. */
export function bandOfBurst(dice: Dice, fight: D6Fight, shot: Shot, targets: readonly D6Fighter[]): number {
  if (shot.order.distance !== undefined) return bandAt(dice, fight, shot, shot.order.distance);
  let band = 0;
  for (let round = 0; round < targets.length; round++) {
    const target = targets[round];
    if (!target || targets.indexOf(target) < round) continue;
    const own = bandTo(dice, fight, shot, target);
    if (round > 0 && own !== band) {
      dice.refuse(
        'd6/repeating-fire',
        `A burst keeps to one range band, and ${target.name} is at ${BANDS[own]?.toLowerCase()}`,
      );
    }
    band = Math.max(band, own);
  }
  return band;
}

function face(dice: Dice, fight: D6Fight, shot: Shot, target: D6Fighter, band: number): Guard | undefined {
  if (target.state.aboard !== null) checkShelter(dice, fight, shot, target);
  return guardOf(dice, fight, shot, target, baseDifficulty(shot, band));
}

function checkShelter(dice: Dice, fight: D6Fight, { attacker }: Shot, target: D6Fighter): void {
  const shelter = shelterOf(fight, target);
  if (shelter && attacker.state.aboard !== target.state.aboard) {
    dice.refuse('d6/vehicles', `${target.name} is inside ${shelter.name}: attack the vehicle`);
  }
}

function isMishap({ handling: { figures } }: Shot, roll: Roll): boolean {
  return (
    figures.lightsaber && figures.difficulty !== undefined && !roll.atLeast(figures.difficulty - MISHAP_MARGIN + 1)
  );
}

/** One shot or blow at one target. */
export function strike(dice: Dice, fight: D6Fight, shot: Shot, target: D6Fighter, band: number): void {
  const { attacker } = shot;
  if (!follows(dice, target, shot.handling.figures.lightsaber || maySpendAttacking(dice, attacker))) return;
  const guard = face(dice, fight, shot, target, band);
  const difficulty = difficultyOf(dice, shot, band, target, guard);
  const hindrances = rollHindrances(dice, fight, shot);
  const first = rollToHit(dice, fight, shot, target, hindrances);
  if (first === undefined) return;
  // A mishap goes by the roll itself, so while one threatens, the parry is not taken off it.
  const wild = isMishap(shot, first);
  const total = difficulty.total + (wild ? (guard?.unread?.value() ?? 0) : 0);
  const roll = press(dice, shot, wild ? first : pastGuard(first, guard), total);
  const hit = resolve(dice, fight, shot, target, { roll, hindrances, total, guard, band, spender: attacker });
  if (!hit && wild && isMishap(shot, roll)) cutOwner(dice, fight, shot);
}

function cutOwner(dice: Dice, fight: D6Fight, shot: Shot): void {
  const { attacker, handling } = shot;
  dice.log?.outcome(
    'd6/lightsaber',
    `${MISHAP_MARGIN} or more short of ${handling.figures.difficulty}: the blade cuts ${attacker.name}`,
  );
  dice.against(attacker, () => {
    dice.hit(attacker);
    inflict(dice, fight, attacker, harmOf(dice, shot, 0, false));
  });
}

/** One roll covers the burst; every `repeaterRof` rounds make the next harder. */
export function fireBurst(dice: Dice, fight: D6Fight, shot: Shot, targets: readonly D6Fighter[], band: number): void {
  const rof = shot.weapon.repeaterRof ?? 1;
  const walked = (round: number): number => WALKING_FIRE * Math.floor(round / rof);
  const shares = sharesOf(targets);
  for (const share of shares)
    if (follows(dice, share.target)) share.guard = face(dice, fight, shot, share.target, band);
  const hindrances = rollHindrances(dice, fight, shot);
  const first = rollToHit(dice, fight, shot, targets[0], hindrances);
  if (!first) return;
  const base = baseDifficulty(shot, band) + fixedCover(shot);
  const burst = press(dice, shot, first, base + walked(targets.length - 1));
  // Only rounds at the same target can end alike, so only they are merged.
  for (const { target, rounds, guard } of shares) {
    if (!follows(dice, target)) continue;
    const roll = pastGuard(burst, guard);
    dice.each(rounds, (round) => {
      dice.log?.note(
        'd6/repeater-rof',
        `Round ${round + 1} of the burst, at ${target.name}, is in shot ${Math.floor(round / rof) + 1}`,
      );
      const difficulty = difficultyOf(dice, shot, band, target, guard);
      const { total } = difficulty.add('d6/repeating-fire', 'Further shots', walked(round));
      resolve(dice, fight, shot, target, { roll, hindrances, total, guard, band, spender: undefined });
    });
  }
}

/** One target's part of a burst. */
interface Share {
  readonly target: D6Fighter;
  readonly rounds: number[];
  guard: Guard | undefined;
}

function sharesOf(targets: readonly D6Fighter[]): Share[] {
  const shares: Share[] = [];
  targets.forEach((target, round) => {
    const share = shares.find((one) => one.target === target);
    if (share) share.rounds.push(round);
    else shares.push({ target, rounds: [round], guard: undefined });
  });
  return shares;
}

interface Contest {
  readonly roll: Roll;
  readonly hindrances: Hindrances;
  /** The difficulty. */
  readonly total: number;
  readonly guard: Guard | undefined;
  readonly band: number;
  readonly spender: D6Fighter | undefined;
}

/** True on a clean hit. */
function resolve(dice: Dice, fight: D6Fight, shot: Shot, target: D6Fighter, contest: Contest): boolean {
  const { roll, total } = contest;
  const { cover, coverStrength } = shot.order;
  if (cover !== 'full' && roll.atLeast(total)) {
    const good = isGoodHit(fight, shot, roll, total);
    if (dice.log !== undefined) tell(dice, shot, contest, `a ${good ? 'good ' : ''}hit on ${target.name}`);
    dice.hit(target);
    inflict(dice, fight, target, harmOf(dice, shot, codeAt(shot, contest.band), good, contest.spender));
    return true;
  }
  if (coverStrength !== undefined && strikesCover(dice, fight, shot, target, contest, coverStrength)) return false;
  if (dice.log !== undefined) tell(dice, shot, contest, `a miss on ${target.name}`);
  if (contest.guard?.parries) parryBolt(dice, shot, target, contest.band);
  return false;
}

/** Without a blast, several damage codes go by range. */
const codeAt = ({ handling }: Shot, band: number): number =>
  Math.max(0, Math.min(band, handling.figures.damage.length) - 1);

function tell(dice: Dice, { handling }: Shot, { roll, hindrances, total }: Contest, outcome: string): void {
  const rule = handling.figures.difficulty === undefined ? 'd6/range' : 'd6/melee';
  dice.log?.outcome(rule, `${comparison(roll, hindrances, total)}: ${outcome}`);
}

/** Whether only the cover spoiled the shot, which then has to get through it. */
function strikesCover(
  dice: Dice,
  fight: D6Fight,
  shot: Shot,
  target: D6Fighter,
  { roll, hindrances, total, band, spender }: Contest,
  strength: string,
): boolean {
  if (!roll.atLeast(total - fixedCover(shot) - (hindrances.cover?.value() ?? 0))) return false;
  dice.log?.outcome('d6/protection', `${comparison(roll, hindrances, total)}: it strikes ${target.name}'s cover`);
  const harm = throughCover(dice, fight, harmOf(dice, shot, codeAt(shot, band), false, spender), strength);
  if (!harm) return true;
  dice.hit(target);
  inflict(dice, fight, target, harm);
  return true;
}

function parryBolt(dice: Dice, shot: Shot, target: D6Fighter, band: number): void {
  const { bolts, damage } = shot.handling.figures;
  if (!bolts || shot.scale !== 0) return;
  target.state.parriedBolt = damage[codeAt(shot, band)] ?? 0;
  dice.log?.note('d6/lightsaber-combat', `${target.name} parries the bolt, and may aim it back`);
}
