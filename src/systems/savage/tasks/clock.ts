import { type Dice, findCarried, formatSpan, HOUR, takeAway, titleOf } from '../../../engine/index.ts';
import { FATIGUE_LIMIT, isDead, isDown, standing } from '../combat/condition.ts';
import { unshake } from '../combat/unshaking.ts';
import { land } from '../gear/flight.ts';
import { test } from '../rolls.ts';
import type { Possession, SavageFight, SavageFighter } from '../schema/shape.ts';
import { convalesce, mend } from './convalescence.ts';

export const ROUND = 6;
const REST_PER_FATIGUE = 4 * HOUR;

/** Runs down all that is timed. A span of more than a round means that the fighting is over. */
export function elapse(dice: Dice, fight: SavageFight, seconds: number, resting: boolean): void {
  if (fight.table.zones.length > 0) fade(fight, seconds);
  for (const fighter of fight.fighters) {
    const { state, profile } = fighter;
    if (profile.ticking) runDown(dice, fight, fighter, seconds);
    if (state.effects.length > 0) wearOff(dice, fighter, seconds);
    if (isDead(state) || profile.isVehicle) continue;
    if (state.outFor !== null) sleep(dice, fighter, seconds);
    if (state.wounds > 0) convalesce(dice, fight, fighter, seconds, resting);
    if (profile.injured) mend(dice, fight, fighter, seconds);
    if (seconds > ROUND) catchBreath(dice, fighter, resting ? Math.floor((seconds + ROUND) / REST_PER_FATIGUE) : 0);
  }
}

function fade({ table }: SavageFight, seconds: number): void {
  table.zones = table.zones
    .map((zone) => ({ ...zone, seconds: zone.seconds - seconds }))
    .filter((zone) => zone.seconds > 0);
}

function runDown(dice: Dice, fight: SavageFight, owner: SavageFighter, seconds: number): void {
  for (const carried of owner.gear) {
    if (carried.cooling > 0) carried.cooling = Math.max(0, carried.cooling - Math.ceil(seconds / ROUND));
    if (carried.inUse) breathe(dice, fight, owner, carried, seconds);
  }
}

function breathe(dice: Dice, fight: SavageFight, wearer: SavageFighter, mask: Possession, seconds: number): void {
  if (mask.left === null) return;
  let air = Math.round(mask.left * HOUR) - seconds;
  for (
    let spare = findCarried(wearer, mask.item.ammo ?? '');
    spare && air < 0;
    spare = findCarried(wearer, spare.item.id)
  ) {
    takeAway(fight, wearer, spare);
    air += HOUR;
    dice.log?.note('savage/breath-mask', `${wearer.name} fits a fresh canister`);
  }
  mask.left = Math.max(0, air) / HOUR;
  mask.inUse = air >= 0;
  if (air < 0) dice.log?.outcome('savage/breath-mask', `${wearer.name}'s breath mask has run out of air`);
  else if (seconds > ROUND)
    dice.log?.note('savage/breath-mask', `${wearer.name} has ${formatSpan(air)} of air in the mask`);
}

function wearOff(dice: Dice, { name, state }: SavageFighter, seconds: number): void {
  state.effects = state.effects.flatMap((effect) => {
    if (effect.seconds === null) return [effect];
    if (effect.seconds > seconds) return [{ ...effect, seconds: effect.seconds - seconds }];
    dice.log?.outcome('savage/powers', `${titleOf(effect.power)} wears off ${name}`);
    return [];
  });
}

function sleep(dice: Dice, fighter: SavageFighter, seconds: number): void {
  const { name, state, profile } = fighter;
  const stunned = state.fate !== 'knocked-out';
  const hourly = stunned && profile.options.stunRecovery === 'hourly-vigor';
  let left = (state.outFor ?? 0) - seconds;
  while (left <= 0 && hourly && isDown(fighter) && test(dice, fighter, 'vigor') < 1) left += HOUR;
  state.outFor = left > 0 && isDown(fighter) ? left : null;
  if (left > 0) return;
  if (stunned) state.fatigue = Math.min(state.fatigue, FATIGUE_LIMIT - 1);
  else {
    state.wounds = Math.min(state.wounds, profile.woundLimit - 1);
    state.fate = null;
  }
  dice.log?.outcome(stunned ? 'savage/stun' : 'savage/nonlethal', `${name} comes round`);
}

function catchBreath(dice: Dice, fighter: SavageFighter, levels: number): void {
  const { state } = fighter;
  if (state.flight > 0) land(fighter);
  if (state.shaken) unshake(fighter);
  state.guard = state.aim = null;
  if (levels === 0 || state.fatigue === 0 || (state.fatigue === FATIGUE_LIMIT && state.lastingFatigue < FATIGUE_LIMIT))
    return;
  state.fatigue = Math.max(0, state.fatigue - levels);
  state.lastingFatigue = Math.min(state.lastingFatigue, state.fatigue);
  dice.log?.outcome('savage/fatigue', `After rest, ${standing(fighter)}`);
}
