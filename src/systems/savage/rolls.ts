import { plainDice } from '../../dice/index.ts';
import type { Dice, Named, Roll, RuleId, Sum } from '../../engine/index.ts';
import { counted } from '../../engine/index.ts';
import type { Ability } from './characters/abilities.ts';
import { isDown } from './combat/condition.ts';
import { REROLL } from './decisions.ts';
import { effectOf } from './gadgets/effects.ts';
import { isJoker } from './schema/cards.ts';
import type { SavageFighter } from './schema/shape.ts';

export const TARGET = 4;
export const RAISE = 4;
/** Each wound is -1, up to this. */
export const WORST_WOUND_PENALTY = 3;
/** In place of a count of successes. */
export const CRITICAL_FAILURE = -1;
/** For a fold of one step. */
export const ONCE = [0];

/** What a fighter brings to any roll of this trait. The rule that calls for the roll adds its own. */
export function bonusOf(dice: Dice, who: SavageFighter, ability: Ability, label = ability.bonusLabel): Sum {
  return addStanding(dice.sum(label, 'bonus'), who, ability);
}

export function addStanding(bonus: Sum, who: SavageFighter, ability: Ability): Sum {
  const { state, profile } = who;
  bonus.include(ability.bonus);
  if (state.wounds > 0) bonus.add('savage/wounds', 'Wounds', -Math.min(WORST_WOUND_PENALTY, state.wounds));
  if (isJoker(state.card)) bonus.add('savage/joker', 'Joker', 2);
  if (state.fatigue > 0 || profile.burden > 0 || state.effects.length > 0) addAfflictions(bonus, who, ability);
  return bonus;
}

function addAfflictions(bonus: Sum, who: SavageFighter, { physical, trait }: Ability): void {
  bonus.add('savage/fatigue', 'Fatigue', -Math.min(2, who.state.fatigue));
  if (physical) bonus.add('savage/load', 'Load', -who.profile.burden);
  if (!physical || trait === 'agility' || trait === 'strength') return;
  bonus.add('savage/powers', 'Entangled', effectOf(who, 'entangle') ? -2 : 0);
  bonus.add('savage/powers', 'Blinded', effectOf(who, 'blind')?.raise ? -6 : 0);
}

export function spendForcePoint(dice: Dice, who: SavageFighter, purpose: string): void {
  who.state.forcePoints = Math.max(0, who.state.forcePoints - 1);
  dice.log?.note('savage/force-points', spending(who, purpose));
}

const spending = ({ name, state }: SavageFighter, purpose: string): string =>
  `${name} spends a Force Point ${purpose}, leaving ${state.forcePoints}`;

/** The Force Points that are worth more as Soak rolls than as a reroll: of a miss, and of any other failure. */
export const RESERVE = { miss: 2, failure: 1 };

export const mayReroll = ({ state, profile }: SavageFighter, succeeded: boolean): boolean =>
  state.forcePoints > 0 && (!succeeded || profile.options.rerollSuccesses);

/** Offers a reroll of a roll that came to `successes`, and takes the point if it is wanted. */
export function rerolls(dice: Dice, who: SavageFighter, successes: number, reserve = RESERVE.failure): boolean {
  if (!mayReroll(who, successes > 0)) return false;
  if (successes === CRITICAL_FAILURE && who.profile.options.finalCriticalFailures) return false;
  const wise = successes < 1 && (who.state.forcePoints > reserve || isDown(who));
  if (dice.decide(REROLL, who, wise ? undefined : no) === 'no') return false;
  spendForcePoint(dice, who, 'to roll again');
  return true;
}

/** Advice against a decision. */
export const no = () => 'no' as const;

export function verdict(total: number, target: number, critical: boolean): string {
  if (critical) return 'Every die shows 1: a critical failure';
  const raises = Math.floor((total - target) / RAISE);
  const result = raises < 0 ? 'a failure' : raises === 0 ? 'a success' : `a success with ${counted(raises, 'raise')}`;
  return `${total} against ${target}: ${result}`;
}

/** A trait roll's success and raises, counted up to `most`. No Force Point is offered. */
export function rollOnce(dice: Dice, who: SavageFighter, ability: Ability, bonus: Sum, most: number): number {
  const roll = dice.roll(ability.pool, who, ability.label, ability.rule, bonus);
  const critical = !roll.natural(2, true);
  dice.log?.note('savage/trait-roll', verdict(roll.value(), TARGET, critical));
  return critical ? CRITICAL_FAILURE : roll.steps(TARGET, RAISE, most);
}

/** The best of a trait roll and any rerolls. */
export function rollTrait(dice: Dice, who: SavageFighter, ability: Ability, bonus: Sum, most = 1): number {
  let best = rollOnce(dice, who, ability, bonus, most);
  while (best < most && rerolls(dice, who, best)) best = Math.max(best, rollOnce(dice, who, ability, bonus, most));
  return best;
}

/** A trait roll with at most one modifier of its own. */
export function test(dice: Dice, who: SavageFighter, trait: string, most = 1, rule?: RuleId, label = '', amount = 0) {
  const ability = who.profile.ability(trait);
  const bonus = bonusOf(dice, who, ability);
  return rollTrait(dice, who, ability, rule ? bonus.add(rule, label, amount) : bonus, most);
}

/** A trait roll of which only the total matters. */
export function rollTotal(dice: Dice, who: SavageFighter, trait: string, bonus?: Sum): Roll {
  const ability = who.profile.ability(trait);
  return dice.roll(ability.pool, who, ability.label, ability.rule, bonus ?? bonusOf(dice, who, ability));
}

/** Dice that do not ace, such as those rolled on a chart. */
export function rollPlain(dice: Dice, who: Named, count: number, sides: number, label: string, rule: RuleId): Roll {
  return dice.roll(plainDice(count, sides), who, label, rule);
}

/** A step with many ways to the same few results: exact odds go on from each result only once. */
export function merged(dice: Dice, step: () => number): number {
  return dice.fold(ONCE, 0, step);
}
