import type { Dice, Roll } from '../../../engine/index.ts';
import { WILD_DIE } from '../characters/abilities.ts';
import { CRITICAL_FAILURE, mayReroll, RAISE, RESERVE, rerolls } from '../rolls.ts';
import { MOST_DICE } from '../schema/items.ts';
import type { SavageFighter } from '../schema/shape.ts';
import {
  ABOVE_ONE,
  countIn,
  FUMBLE,
  fumblesIn,
  HIT,
  hasHit,
  hitsIn,
  type Mark,
  MISS,
  one,
  RAISED,
  type Tally,
  THROUGH_COVER,
  worstIn,
} from './tally.ts';
import type { Attack } from './terms.ts';

const GRADES = ['a miss', 'a hit through the cover', 'a hit', 'a hit with a raise'];

/** A list of each length, for loops that only count. */
const COUNTS = Array.from({ length: MOST_DICE + 2 }, (_, length) => Array<null>(length).fill(null));
export const times = (count: number): readonly null[] => COUNTS[count] ?? [];

/** `shift` is what this target's modifier has over the one that is in the roll. */
function gradeOf(roll: Roll, { needs, leeway }: Mark, shift: number): number {
  const least = needs - shift;
  if (roll.atLeast(least)) return roll.atLeast(least + RAISE) ? RAISED : HIT;
  return leeway > 0 && roll.atLeast(least - leeway) ? THROUGH_COVER : MISS;
}

function explain({ log }: Dice, roll: Roll, mark: Mark, shift: number, whose = ''): void {
  const grade = GRADES[gradeOf(roll, mark, shift)];
  log?.note(
    'savage/to-hit',
    `${whose}${roll.value() + shift} against ${mark.needs} to hit ${mark.target.name}: ${grade}`,
  );
}

function explainWild(dice: Dice, wild: Roll, bettered: Mark | undefined, shared: boolean): void {
  if (bettered)
    explain(dice, wild, bettered, shared ? 0 : bettered.bonus.total, 'The Wild Die takes the place of a die. ');
  else if (!shared) dice.log?.note('savage/to-hit', "With each target's modifier, the Wild Die betters no die");
}

/** The Wild Die takes the place of whichever die it betters most, and so never adds a hit. */
function withWildDie(dice: Dice, by: SavageFighter, first: Mark, tally: Tally): Tally {
  const shared = first.next === undefined;
  const wild = dice.roll(WILD_DIE, by, 'Wild Die', 'savage/trait-roll', shared ? first.bonus : undefined);
  let gain = 0;
  let change = 0;
  let bettered: Mark | undefined;
  for (let mark: Mark | undefined = first; mark !== undefined; mark = mark.next) {
    const worst = worstIn(tally, mark);
    const grade = worst === RAISED ? worst : gradeOf(wild, mark, shared ? 0 : mark.bonus.total);
    if (grade - worst <= gain) continue;
    gain = grade - worst;
    change = one(mark, grade) - one(mark, worst);
    bettered = mark;
  }
  if (dice.log !== undefined) explainWild(dice, wild, bettered, shared);
  return (tally + change) | (tally & ABOVE_ONE || wild.natural(2, true) ? ABOVE_ONE : 0);
}

function withSkillDie(dice: Dice, { by, order, terms }: Attack, mark: Mark, fumbleOn: number, tally: Tally): Tally {
  const { die, label, rule } = terms.ability;
  const roll =
    order.roll === undefined ? dice.roll(die, by, label, rule, mark.bonus) : dice.called(order.roll, by, label);
  if (dice.log !== undefined)
    explain(dice, roll, mark, 0, by.profile.wildCard && order.roll === undefined ? 'Skill die: ' : '');
  const hit = one(mark, gradeOf(roll, mark, 0));
  const fumble = fumbleOn > 0 && !roll.natural(fumbleOn + 1, true) ? FUMBLE : 0;
  return (tally + hit + fumble) | (tally & ABOVE_ONE || roll.natural(2, true) ? ABOVE_ONE : 0);
}

/** Each target's dice in turn, and then the Wild Die. */
function rollSeveral(dice: Dice, attack: Attack, first: Mark, fumbleOn: number, wild: boolean): Tally {
  return dice.fold<null, Tally>(times(attack.dice + (wild ? 1 : 0)), 0, (tally, _, die) => {
    const mark = markFor(first, die);
    return mark !== undefined
      ? withSkillDie(dice, attack, mark, fumbleOn, tally)
      : withWildDie(dice, attack.by, first, tally);
  });
}

function rollOnce(dice: Dice, attack: Attack, first: Mark, fumbleOn: number): Tally {
  const wild = attack.by.profile.wildCard && attack.order.roll === undefined;
  // A lone die and its Wild Die leave the odds nothing worth merging.
  const lone = attack.dice === 1;
  let tally = lone ? withSkillDie(dice, attack, first, fumbleOn, 0) : rollSeveral(dice, attack, first, fumbleOn, wild);
  if (lone && wild) tally = withWildDie(dice, attack.by, first, tally);
  if (tally & ABOVE_ONE) return tally;
  dice.log?.note('savage/trait-roll', 'Every die shows 1: a critical failure, which misses whatever the bonus');
  return fumblesIn(tally) * FUMBLE;
}

function markFor(first: Mark, die: number): Mark | undefined {
  let before = 0;
  for (let mark: Mark | undefined = first; mark !== undefined; mark = mark.next) {
    before += mark.dice;
    if (die < before) return mark;
  }
  return undefined;
}

function worthOf(tally: Tally, first: Mark): number {
  let worth = tally & ABOVE_ONE ? 0 : CRITICAL_FAILURE;
  for (let mark: Mark | undefined = first; mark !== undefined; mark = mark.next)
    worth += 2 * hitsIn(tally, mark) + countIn(tally, mark, RAISED);
  return worth;
}

/** Rolls every die of an attack, and again for each Force Point spent. A skill die of `fumbleOn` or less fumbles. */
export function rollVolley(dice: Dice, attack: Attack, first: Mark, fumbleOn: number): Tally {
  const tally = rollOnce(dice, attack, first, fumbleOn);
  const isFinal = !mayReroll(attack.by, hasHit(tally)) || attack.order.roll !== undefined;
  return isFinal ? tally : withRerolls(dice, attack, first, fumbleOn, tally);
}

function withRerolls(dice: Dice, attack: Attack, first: Mark, fumbleOn: number, best: Tally): Tally {
  const worth = worthOf(best, first);
  if (worth === 3 * attack.dice || !rerolls(dice, attack.by, worth, RESERVE.miss)) return best;
  const again = rollOnce(dice, attack, first, fumbleOn);
  return withRerolls(dice, attack, first, fumbleOn, worthOf(again, first) > worth ? again : best);
}
