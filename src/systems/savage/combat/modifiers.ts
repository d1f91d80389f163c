import { type Dice, distanceBetween, isFighting, type Sum } from '../../../engine/index.ts';
import { addUpgrade, isUpgraded } from '../gear/devices.ts';
import { addStanding } from '../rolls.ts';
import { rankOf } from '../schema/cards.ts';
import type { SavageFighter } from '../schema/shape.ts';
import { addSpacer } from '../vehicles/crew.ts';
import { addHaste } from './acting.ts';
import { type Attack, AUTOFIRE } from './terms.ts';

const MOST_GANGING_UP = 4;

export function attackBonus(dice: Dice, attack: Attack, label = 'Attack modifier'): Sum {
  return addAttacker(dice.sum(label, 'bonus'), attack);
}

/** All that bears on the roll whoever the target is. */
export function addAttacker(bonus: Sum, attack: Attack): Sum {
  const { by, order, terms, platform, carried, actions } = attack;
  const { state } = by;
  addHaste(addStanding(bonus, by, terms.ability), by, actions, order.running);
  if (state.drewFromHolster && terms.make.blasterPistol && actions > 1) {
    bonus.add('savage/quick-draw-holster', 'Quick-draw holster', 1);
  }
  bonus.include(terms.toHit);
  if (isUpgraded(carried)) addUpgrade(bonus, carried, terms.make.skill);
  if (platform !== undefined) addSpacer(bonus, by, 'gunnery', platform.sheet.vehicle?.starship);
  if (terms.melee) return state.prone ? bonus.add('savage/prone', 'Prone', -2) : bonus;
  if (order.aimed || state.aim !== null) addAim(bonus, attack);
  if (terms.needsStillness) addMovement(bonus, attack);
  if (order.unstable || state.flight > 0 || (state.aboard !== null && !platform)) addUnstable(bonus, attack);
  return bonus;
}

function addAim(bonus: Sum, { by: { state }, order }: Attack): void {
  if (order.aimed || (state.aim === 'taken' && state.moved === 0)) bonus.add('savage/aim', 'Aim', 2);
}

/** A shooter who is spared these penalties for standing still may not move afterwards. */
function addMovement(bonus: Sum, { by: { state }, order, terms }: Attack): void {
  const moving = order.moved || order.running || state.moved > 0;
  if (terms.rockAndRoll && moving) bonus.add('savage/autofire', 'Autofire', AUTOFIRE);
  else if (terms.rockAndRoll) bonus.strike('savage/edges', 'Autofire, with Rock and Roll', AUTOFIRE);
  if (terms.make.snapfire && moving) bonus.add('savage/snapfire', 'Snapfire', -2);
  if (!moving) state.planted = true;
}

function addUnstable(bonus: Sum, { by: { state, profile }, order }: Attack): void {
  const trooper = !order.unstable && state.flight > 0 && profile.has('jump-trooper');
  if (trooper) bonus.strike('savage/jump-trooper', 'Unstable platform, for a Jump Trooper', -2);
  else if (profile.has('steady-hands')) bonus.strike('savage/edges', 'Unstable platform, with Steady Hands', -2);
  else bonus.add(state.flight > 0 ? 'savage/jump-pack' : 'savage/to-hit', 'Unstable platform', -2);
}

/** The same +2 goes on the roll to hit and on the damage. */
export function addBlasterslinger(sum: Sum, { fight, by, order }: Attack, target: SavageFighter): void {
  if (fight.round > 1 || rankOf(target.state.card) >= rankOf(by.state.card)) return;
  if (by.state.held) sum.strike('savage/blasterslinger', 'Blasterslinger, lost on Hold', 2);
  else if (order.drop) sum.strike('savage/blasterslinger', 'Blasterslinger, with the Drop', 2);
  else sum.add('savage/blasterslinger', 'Blasterslinger', 2);
}

export function addGangUp(bonus: Sum, { fight, by, order }: Attack, target: SavageFighter): void {
  let allies = order.gangUp ?? 0;
  if (order.gangUp === undefined && order.distance === undefined) {
    for (const other of fight.fighters) {
      if (other === by || other === target || other.side !== by.side) continue;
      if (distanceBetween(other.position, target.position) > 1) continue;
      if (isFighting(fight, other) && !other.state.shaken) allies++;
    }
  }
  bonus.add('savage/melee', 'Ganging up', Math.min(MOST_GANGING_UP, allies));
}
