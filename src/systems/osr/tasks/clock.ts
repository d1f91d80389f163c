import { plainDice } from '../../../dice/index.ts';
import type { Dice, RuleId } from '../../../engine/index.ts';
import { counted, DAY, keepsTurns } from '../../../engine/index.ts';
import { healthOf } from '../combat/harm.ts';
import { isCraving, isDead, isDown, isDying, isNamed } from '../condition.ts';
import { type OsrFight, type OsrFighter, TURN } from '../schema.ts';

const MOST_DAYS_ROLLED = 500;

export function elapse(dice: Dice, fight: OsrFight, seconds: number, resting: boolean): void {
  for (const fighter of fight.fighters) {
    const { state, name } = fighter;
    if (state.offline > 0) {
      state.offline = Math.max(0, state.offline - seconds);
      if (state.offline === 0) dice.log?.outcome('osr/ion', `${name} starts up again`);
    }
    if (state.addicted) {
      const craved = isCraving(fighter);
      state.sinceSalt += seconds;
      if (!craved && isCraving(fighter)) dice.log?.outcome('osr/species', `${name} craves salt: -2 to every roll`);
    }
    if (state.forceSpent > 0) regainForce(dice, fighter, keepsTurns(fight) ? undefined : seconds);
    if (state.damage > 0 && (resting || state.rested > 0 || fighter.profile.regenerates)) {
      mend(dice, fighter, seconds, resting);
    }
  }
}

/** Any time out of a fight counts, since walking is rest enough. */
function regainForce(dice: Dice, { state, name }: OsrFighter, quiet: number | undefined): void {
  const calm = quiet === undefined ? 0 : state.calm + quiet;
  const points = Math.min(state.forceSpent, 2 * Math.floor(calm / TURN));
  state.forceSpent -= points;
  state.calm = state.forceSpent > 0 ? calm % TURN : 0;
  if (points > 0) dice.log?.outcome('osr/force-powers', `${name} regains ${counted(points, 'Force Point')}`);
}

function mend(dice: Dice, fighter: OsrFighter, seconds: number, resting: boolean): void {
  const { state, profile } = fighter;
  if (profile.electrical || isDead(fighter) || isDying(fighter) || (isDown(fighter) && !isNamed(fighter))) return;
  const { regenerates, healing = 1, name } = profile.species;
  if (regenerates) {
    const grown = Math.floor((state.regrowth + seconds) / TURN);
    state.regrowth = (state.regrowth + seconds) % TURN;
    if (grown > 0) heal(dice, fighter, grown, 'osr/species');
  }
  const rested = resting ? state.rested + seconds : 0;
  const days = Math.min(Math.floor(rested / DAY), state.damage, MOST_DAYS_ROLLED);
  state.rested = state.damage > 0 ? rested % DAY : 0;
  if (days === 0) return;
  const rolled = dice.roll(plainDice(days, 3), fighter, 'rest', 'osr/natural-healing').value();
  if (healing > 1) dice.log?.note('osr/species', `A ${name} heals ${rolled} × ${healing}`);
  heal(dice, fighter, rolled * healing, 'osr/natural-healing');
}

export function heal(dice: Dice, fighter: OsrFighter, most: number, rule: RuleId): void {
  const { state } = fighter;
  const healed = Math.min(most, state.damage);
  state.damage -= healed;
  state.tended = Math.min(state.tended, state.damage);
  state.open = Math.min(state.open, state.damage);
  if (!isDown(fighter)) {
    state.stable = state.patched = false;
    state.roundsDown = 0;
    state.reachedBy = null;
  }
  if (state.damage === 0) {
    state.diagnosedBy = null;
    state.rested = state.regrowth = 0;
  }
  dice.log?.outcome(rule, `${fighter.name} regains ${healed}: ${healthOf(fighter)}`);
}
