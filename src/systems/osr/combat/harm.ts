import { poolOf } from '../../../dice/index.ts';
import type { Dice, Named, RuleId, Sum } from '../../../engine/index.ts';
import { modifierOf } from '../characters/skills.ts';
import { FATIGUE, rollUnder, scoreFor } from '../checks.ts';
import { DEATH, hitPointsLeft, isDead, isDown, isNamed } from '../condition.ts';
import type { Setting } from '../items.ts';
import { saves } from '../saves.ts';
import type { OsrFight, OsrFighter } from '../schema.ts';
import type { Make } from './make.ts';

export const RAGE = 4;
const LIGHTSABER_CUTS = 10;

export interface Blow {
  readonly attacker: OsrFighter;
  readonly make: Make;
  readonly setting: Setting;
}

function halved(dice: Dice, damage: number, rule: RuleId): number {
  const half = Math.max(1, Math.floor(damage / 2));
  dice.log?.note(rule, `Half of ${damage} is ${half}`);
  return half;
}

/** What a hit does. `times` is a backstab's multiplier. */
export function land(dice: Dice, fight: OsrFight, blow: Blow, target: OsrFighter, times = 1): void {
  const { make, setting } = blow;
  dice.hit(target);
  if (setting === 'stun') stun(dice, target);
  else if (setting === 'ion' || make.ion) ionize(dice, fight, blow, target, times);
  else {
    const damage = multiplied(dice, rollDamage(dice, blow), times);
    const saved = make.area && saves(dice, fight, target, 'blast');
    wound(dice, target, reduced(dice, target, saved ? halved(dice, damage, 'osr/blasts') : damage, make.lightsaber));
  }
}

function multiplied(dice: Dice, damage: number, times: number): number {
  if (times > 1) dice.log?.note('osr/backstab', `${damage} × ${times} = ${damage * times} damage`);
  return damage * times;
}

function ionize(dice: Dice, fight: OsrFight, blow: Blow, target: OsrFighter, times: number): void {
  if (!target.profile.electrical) {
    dice.log?.outcome('osr/ion', `Ion does nothing to ${target.name}, who is not a machine`);
    return;
  }
  const damage = multiplied(dice, rollDamage(dice, blow), times);
  const saved = saves(dice, fight, target, 'ion');
  wound(dice, target, reduced(dice, target, saved ? halved(dice, damage, 'osr/ion') : damage, blow.make.lightsaber));
  if (isDown(target)) return;
  target.state.ionShare = Math.max(target.state.ionShare, saved ? 0.5 : 1);
  dice.log?.outcome('osr/ion', `${target.name} shuts down for ${saved ? 'half of ' : ''}1d6 hours`);
}

function meleeBonus(dice: Dice, { profile, state }: OsrFighter): Sum {
  const { strength } = profile.scores;
  const bonus = dice.sum('Damage bonus', 'bonus').add('osr/attack', 'Strength', modifierOf(strength));
  if (state.raging > 0) bonus.add('osr/wookiee-rage', 'Rage', RAGE);
  if (state.fatigued > 0) bonus.add('osr/wookiee-rage', 'Fatigued', tiredLoss(strength));
  return bonus;
}

export function rollDamage(dice: Dice, { attacker, make }: Blow): number {
  const bonus = make.melee ? meleeBonus(dice, attacker) : undefined;
  const damage = dice.roll(make.damage, attacker, 'damage', 'osr/hit-points', bonus).value();
  if (damage < 1) dice.log?.note('osr/hit-points', 'A hit does at least 1');
  return Math.max(1, damage);
}

/** What fatigue takes off a score's modifier. */
export const tiredLoss = (score: number): number => modifierOf(score + FATIGUE) - modifierOf(score);

export function cutThrough(dice: Dice, dr: number): number {
  dice.log?.note('osr/lightsaber', `A lightsaber ignores ${Math.min(dr, LIGHTSABER_CUTS)} of DR ${dr}`);
  return Math.max(0, dr - LIGHTSABER_CUTS);
}

function reduced(dice: Dice, target: OsrFighter, damage: number, byLightsaber = false): number {
  return target.sheet.dr === 0 ? damage : pastResistance(dice, target, damage, byLightsaber);
}

function pastResistance(dice: Dice, { sheet, name }: OsrFighter, damage: number, byLightsaber: boolean): number {
  if (byLightsaber && sheet.resistsLightsabers) dice.log?.note('osr/lightsaber', `${name} resists lightsabers`);
  const dr = byLightsaber && !sheet.resistsLightsabers ? cutThrough(dice, sheet.dr) : sheet.dr;
  dice.log?.note('osr/vehicles', `${damage} less DR ${dr} leaves ${Math.max(0, damage - dr)}`);
  return Math.max(0, damage - dr);
}

/** Damage from something other than a weapon: a fall, a blast, the Force. */
export function suffer(dice: Dice, target: OsrFighter, from: Named, pool: string, rule: RuleId, saved = false): void {
  const damage = Math.max(1, dice.roll(poolOf(pool), from, 'damage', rule).value());
  wound(dice, target, reduced(dice, target, saved ? halved(dice, damage, rule) : damage));
}

export function wound(dice: Dice, target: OsrFighter, damage: number): void {
  const { state, profile } = target;
  const total = state.damage + damage;
  state.damage = total < profile.hp ? total : Math.min(total, profile.hp + (isNamed(target) ? DEATH : 0));
  if (state.stable && damage > 0) {
    state.stable = false;
    state.patched = true;
    state.roundsDown = 0;
  }
  if (dice.log !== undefined) explainWound(dice, target, damage);
}

function explainWound({ log }: Dice, target: OsrFighter, damage: number): void {
  const rule = isDown(target) && isNamed(target) ? 'osr/stabilize' : 'osr/hit-points';
  log?.outcome(rule, `${target.name} takes ${damage} damage: ${healthOf(target)}`);
}

export function healthOf(fighter: OsrFighter): string {
  const { sheet, state, profile } = fighter;
  const left = `${hitPointsLeft(fighter)} of ${profile.hp} ${sheet.vehicle ? 'hull' : 'hit'} points`;
  if (!isDown(fighter)) return left;
  if (!isNamed(fighter)) return `${left}, ${sheet.vehicle ? 'wrecked' : 'out of the fight'}`;
  return `${left}, ${isDead(fighter) ? 'dead' : state.stable ? 'stable' : 'dying'}`;
}

function stun(dice: Dice, target: OsrFighter): void {
  const { state, name } = target;
  if (target.sheet.vehicle || state.stunned || isDown(target)) {
    dice.log?.outcome('osr/stun', `The stun does nothing${target.sheet.vehicle ? '' : ' more'} to ${name}`);
  } else if (rollUnder(dice, target, scoreFor(dice, target, 'constitution').total, 'stun check', 'osr/stun').passed) {
    state.dazed++;
    dice.log?.outcome('osr/stun', `${name} is dazed: -${2 * state.dazed} to every roll`);
  } else {
    state.stunned = true;
    dice.log?.outcome('osr/stun', `${name} is stunned for 1d6+6 rounds`);
  }
}
