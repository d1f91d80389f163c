import type { Dice, RuleId } from '../../../engine/index.ts';
import type { SavageFighter } from '../schema/shape.ts';
import type { State } from '../schema/state.ts';

export const CONDITIONS = {
  unharmed: 'Unharmed',
  shaken: 'Shaken',
  fatigued: 'Fatigued',
  exhausted: 'Exhausted',
  'wounded-1': '1 wound',
  'wounded-2': '2 wounds',
  'wounded-3': '3 wounds',
  incapacitated: 'Incapacitated',
};
export const FATIGUE_LIMIT = 3;

export function isDown({ state, profile }: SavageFighter): boolean {
  return state.wounds >= profile.woundLimit || state.fatigue >= FATIGUE_LIMIT || isDead(state);
}

/** Null is ruled out first: comparing it with a text is slow, and this is asked several times a turn. */
export const isDead = ({ fate }: State): boolean => fate !== null && fate === 'dead';

/** Marks a fighter as having something to roll when the turn ends. */
export function leaveDue(dice: Dice, state: State): void {
  state.due = true;
  dice.defer();
}

export function conditionOf(fighter: SavageFighter): keyof typeof CONDITIONS {
  const { wounds, fatigue, shaken } = fighter.state;
  if (isDown(fighter)) return 'incapacitated';
  if (wounds > 0) return wounds === 1 ? 'wounded-1' : wounds === 2 ? 'wounded-2' : 'wounded-3';
  if (fatigue > 0) return fatigue > 1 ? 'exhausted' : 'fatigued';
  return shaken ? 'shaken' : 'unharmed';
}

export function isStanding(fighter: SavageFighter): boolean {
  const { state, profile } = fighter;
  if (isDown(fighter) && !state.simultaneous) return false;
  return !(profile.isVehicle || state.cuffed);
}

/** "Han is Shaken and Fatigued, with 2 wounds". */
export function standing(fighter: SavageFighter): string {
  const { name, state, sheet } = fighter;
  if (isDown(fighter))
    return `${name} is ${sheet.vehicle ? 'wrecked' : state.fate === 'dead' ? 'dead' : 'Incapacitated'}`;
  const marks = [state.shaken && 'Shaken', ['', 'Fatigued', 'Exhausted'][state.fatigue]].filter(Boolean).join(' and ');
  if (state.wounds === 0) return `${name} is ${marks || 'unharmed'}`;
  return `${name} ${marks ? `is ${marks}, with` : 'has'} ${CONDITIONS[conditionOf(fighter)]}`;
}

export function shake(dice: Dice, { name, state }: SavageFighter): void {
  state.shaken = true;
  if (state.flight > 0) {
    state.controlDue = true;
    leaveDue(dice, state);
  }
  if (!state.holding) return;
  state.holding = false;
  state.stalled = true;
  dice.log?.note('savage/hold', `${name} loses the Hold, and this round's actions`);
}

export function tire(dice: Dice, fighter: SavageFighter, levels: number, rule: RuleId): void {
  const { state } = fighter;
  state.fatigue = Math.min(FATIGUE_LIMIT, state.fatigue + levels);
  if (state.fatigue === FATIGUE_LIMIT) leaveDue(dice, state);
  dice.log?.outcome(rule, standing(fighter));
}
