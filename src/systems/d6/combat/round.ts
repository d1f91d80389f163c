import type { Dice } from '../../../engine/index.ts';
import { counted, keepsTurns } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import type { State } from '../schema/state.ts';
import { inWords, isUp } from './injury.ts';

/** Control and sense are an action each. */
export const POWER_ACTIONS = 2;

/** The number of actions that sets the round's penalty. */
export function actionsOf(state: State): number {
  const upkeep = state.lightsaberCombat && !state.powerRaised ? POWER_ACTIONS : 0;
  return Math.max(state.declared, state.acted + state.reacted) + upkeep;
}

export const actionsLeft = (state: State): number => state.declared - state.acted - state.reacted;

export const isAble = (state: State): boolean => isUp(state) && !state.halted && !state.absorbed;

export function canAct(fight: D6Fight, { state, sheet, withdrawn }: D6Fighter): boolean {
  if (sheet.vehicle !== null || withdrawn !== null || !isAble(state)) return false;
  return !keepsTurns(fight) || state.acted === 0 || actionsLeft(state) > 0;
}

/** Whether a fighter can set about something that takes longer than a round. */
export const canWork = (_fight: D6Fight, { state, sheet }: D6Fighter): boolean => !sheet.vehicle && isUp(state);

export function checkUp(dice: Dice, { name, state, sheet }: D6Fighter): void {
  if (sheet.vehicle) throw new InputError(`${name} is a vehicle: name one of its crew in "by"`);
  if (!isUp(state)) dice.unable('d6/wounds', `${name} is ${inWords(state.condition)}`);
}

export function checkAble(dice: Dice, fighter: D6Fighter): void {
  const { state } = fighter;
  checkUp(dice, fighter);
  if (state.halted) dice.unable('d6/wounds', `${fighter.name} was wounded, and can do no more this round`);
  if (state.absorbed) dice.refuse('d6/multi-action', `${fighter.name} has given the whole round to something else`);
}

/** While turns are kept, the first action settles how many there will be. */
export function takeAction(dice: Dice, fight: D6Fight, fighter: D6Fighter, declared = 0, cost = 1): void {
  const { state } = fighter;
  if (fighter.sheet.vehicle !== null || !isAble(state)) checkAble(dice, fighter);
  if (state.acted > 0 && keepsTurns(fight) && (actionsLeft(state) < cost || declared > state.declared))
    refuseFurther(dice, fighter);
  state.acted += cost;
  state.declared = Math.max(state.declared, declared, state.acted + state.reacted);
}

function refuseFurther(dice: Dice, { name, state }: D6Fighter): void {
  dice.refuse('d6/multi-action', `${name} declared ${counted(state.declared, 'action')} this round, and no more`);
}

export function takeWholeRound(dice: Dice, fighter: D6Fighter, what: string): void {
  const { state } = fighter;
  checkAble(dice, fighter);
  if (state.acted + state.reacted > 0) dice.refuse('d6/multi-action', `${what} must be ${fighter.name}'s only action`);
  state.acted++;
  state.declared = state.acted + state.reacted;
  state.absorbed = true;
}

/** A reaction uses a declared action that is to spare, and is otherwise an extra one. */
export function takeReaction(state: State, extra: boolean): void {
  state.reacted++;
  if (state.declared === 0) return;
  state.declared = Math.max(state.declared + (extra ? 1 : 0), state.reacted + Math.max(1, state.acted));
}

export function clearRound(state: State): void {
  state.declared = state.acted = state.reacted = state.turnsHad = state.dodgeScale = state.parriedBolt = 0;
  state.dodge = state.parry = null;
  state.halted = state.absorbed = state.fullReaction = state.parryArmed = false;
  state.spentCharacterPoint = state.spentForcePoint = state.powerRaised = false;
  state.fadingStuns = state.freshStuns;
  state.freshStuns = 0;
  state.aimed = state.aiming;
  state.aiming = false;
  state.movedBefore = state.moved;
  state.moved = 0;
}
