import { counted, DAY, type Dice, refit } from '../../../engine/index.ts';
import { standing } from '../combat/condition.ts';
import { takeWounds } from '../combat/damage.ts';
import { describeInjury, rollIncapacitation } from '../combat/dying.ts';
import { CRITICAL_FAILURE, test } from '../rolls.ts';
import type { SavageFight, SavageFighter } from '../schema/shape.ts';
import type { Injury } from '../schema/sheet.ts';

export const HEALING_SPAN = 5 * DAY;
const LONGEST = 1e12;

export function healWounds(dice: Dice, fight: SavageFight, patient: SavageFighter, wounds: number): void {
  const { state } = patient;
  state.wounds = Math.max(0, state.wounds - wounds);
  if (state.fate !== 'dead' && state.wounds < patient.profile.woundLimit) state.fate = null;
  if (state.wounds > 0) return;
  state.sinceHealingRoll = 0;
  dropInjuries(dice, fight, patient, ({ lasts }) => lasts !== 'for-good');
}

export function convalesce(
  dice: Dice,
  fight: SavageFight,
  patient: SavageFighter,
  seconds: number,
  resting: boolean,
): void {
  const { state } = patient;
  state.sinceWounded = Math.min(LONGEST, state.sinceWounded + seconds);
  if (patient.sheet.droid) return;
  state.sinceHealingRoll += seconds;
  if (state.sinceHealingRoll >= HEALING_SPAN) healNaturally(dice, fight, patient, resting);
}

function healNaturally(dice: Dice, fight: SavageFight, patient: SavageFighter, resting: boolean): void {
  const { state } = patient;
  while (state.sinceHealingRoll >= HEALING_SPAN && state.wounds > 0 && state.fate !== 'dead') {
    state.sinceHealingRoll -= HEALING_SPAN;
    const hardships = Math.max(state.hardships, resting ? 0 : 1);
    const successes = test(dice, patient, 'vigor', 2, 'savage/natural-healing', 'Hardships', -2 * hardships);
    const worse = successes === CRITICAL_FAILURE;
    if (worse) takeWounds(dice, patient, 1);
    else healWounds(dice, fight, patient, successes);
    dice.log?.outcome(
      'savage/natural-healing',
      `Five days ${worse ? 'add a wound' : `heal ${counted(successes, 'wound')}`}: ${standing(patient)}`,
    );
    if (!worse || state.wounds < patient.profile.woundLimit) continue;
    state.due = false;
    if (patient.sheet.wildCard) rollIncapacitation(dice, patient);
    else state.fate = 'dead';
    if (state.fate === 'bleeding-out') break;
  }
  state.sinceHealingRoll %= HEALING_SPAN;
}

export function mend(dice: Dice, fight: SavageFight, patient: SavageFighter, seconds: number): void {
  const { state } = patient;
  state.sinceInjured = Math.min(LONGEST, state.sinceInjured + seconds);
  if (state.sinceInjured >= DAY) dropInjuries(dice, fight, patient, ({ lasts }) => lasts === 'a-day');
}

function dropInjuries(dice: Dice, fight: SavageFight, patient: SavageFighter, ends: (injury: Injury) => boolean): void {
  const { name, sheet } = patient;
  if (!sheet.injuries.some(ends)) return;
  for (const injury of sheet.injuries.filter(ends))
    dice.log?.outcome('savage/injuries', `${name} is rid of ${describeInjury(injury)}`);
  patient.sheet = { ...sheet, injuries: sheet.injuries.filter((injury) => !ends(injury)) };
  refit(fight, patient);
}
