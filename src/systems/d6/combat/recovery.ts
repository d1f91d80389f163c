import type { Dice } from '../../../engine/index.ts';
import { MINUTE } from '../../../engine/index.ts';
import { rollPlain } from '../rolls.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import { ROUND_SECONDS } from './arms.ts';
import { clearStuns, inWords, setWound, woundOf } from './injury.ts';

const STUNS_LAST = 30 * MINUTE;

export function isDying({ state, sheet }: D6Fighter): boolean {
  return state.condition === 'mortally-wounded' && !state.stable && sheet.vehicle === null;
}

/** The end of a round for somebody mortally wounded. */
export function bleed(dice: Dice, fighter: D6Fighter): void {
  const { state, name } = fighter;
  const rounds = ++state.dyingRounds;
  // 2D is never under 2.
  if (rounds <= 2) {
    dice.log?.note('d6/dying', `${name} is dying: round ${rounds}`);
    return;
  }
  const roll = rollPlain(dice, fighter, 2, 'clinging to life', 'd6/dying');
  const lives = roll.atLeast(rounds);
  if (!lives) setWound(state, 'killed');
  dice.log?.outcome('d6/dying', `${roll.value()} against ${rounds} rounds: ${name} ${lives ? 'holds on' : 'dies'}`);
}

/** What the passing of `seconds` does for somebody who is hurt. */
export function recover(dice: Dice, fight: D6Fight, fighter: D6Fighter, seconds: number, resting: boolean): void {
  const { state, name, sheet } = fighter;
  if (state.condition === 'killed') return;
  if (state.stuns > 0) {
    state.stunnedAt ??= Math.max(0, fight.clock - seconds);
    const rested = resting && seconds >= MINUTE - ROUND_SECONDS;
    const over = sheet.vehicle ? state.fadingStuns === 0 : rested || fight.clock - state.stunnedAt >= STUNS_LAST;
    if (over) {
      clearStuns(state);
      if (state.condition === 'stunned') state.condition = 'unharmed';
      dice.log?.note(
        sheet.vehicle ? 'd6/vehicle-damage' : 'd6/stuns',
        `${name}'s ${sheet.vehicle ? 'ionization has' : 'stuns have'} worn off`,
      );
    }
  }
  if (sheet.vehicle !== null) return;
  if (state.condition === 'unconscious') comeRound(dice, fight, fighter, 2, seconds);
  else if (state.condition === 'incapacitated' && !state.awake) comeRound(dice, fight, fighter, 10, seconds);
  else if (state.condition === 'mortally-wounded' && state.stableUntil !== null && fight.clock > state.stableUntil) {
    setWound(state, 'killed');
    dice.log?.outcome('d6/dying', `${name} dies, an hour on with neither medpac nor bacta`);
  }
}

/** The minutes are rolled only once they could be up, which spares the exact odds of a short fight. */
function comeRound(dice: Dice, fight: D6Fight, fighter: D6Fighter, count: number, seconds: number): void {
  const { state } = fighter;
  state.downAt ??= Math.max(0, fight.clock - seconds);
  const minutes = Math.floor((fight.clock - state.downAt) / MINUTE);
  if (minutes < count) return;
  if (state.wakesAt === null && minutes < 6 * count) {
    const roll = rollPlain(dice, fighter, count, 'minutes out cold', 'd6/wounds');
    if (roll.atLeast(minutes + 1)) state.wakesAt = state.downAt + roll.value() * MINUTE;
  }
  if (state.wakesAt === null || fight.clock >= state.wakesAt) wake(dice, fighter);
}

export function wake(dice: Dice, { state, name }: D6Fighter): void {
  if (state.condition === 'unconscious') setWound(state, woundOf(state), false);
  else state.awake = true;
  dice.log?.outcome('d6/wounds', `${name} comes round, ${inWords(state.condition)}`);
}
