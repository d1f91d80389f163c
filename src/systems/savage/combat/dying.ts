import { type Dice, HOUR, type Sum, titleOf } from '../../../engine/index.ts';
import { bonusOf, rerolls, rollPlain, rollTrait, WORST_WOUND_PENALTY } from '../rolls.ts';
import type { SavageFighter } from '../schema/shape.ts';
import type { Injury } from '../schema/sheet.ts';

const [DEAD, BLEEDING, DOWN] = [0, 1, 2];

/** A Wild Card's Vigor roll on taking a fourth wound. */
export function rollIncapacitation(dice: Dice, fighter: SavageFighter): void {
  const { name, state } = fighter;
  const bonus = bonusOf(dice, fighter, fighter.profile.nature.vigor);
  let result = rollFate(dice, fighter, bonus);
  while (result < DOWN && rerolls(dice, fighter, 0)) result = Math.max(result, rollFate(dice, fighter, bonus));
  state.fate = result === DEAD ? 'dead' : result === BLEEDING ? 'bleeding-out' : 'stable';
  dice.log?.outcome('savage/incapacitation', `${name} is ${['dead', 'Bleeding Out'][result] ?? 'down, but will live'}`);
  if (result === DEAD) return;
  const lasts = result === BLEEDING ? 'for-good' : result === DOWN ? 'until-healed' : 'a-day';
  const injury: Injury = { to: rollInjury(dice, fighter), lasts };
  fighter.sheet = fighter.profile.nature.sheetWith(injury);
  fighter.profile = fighter.profile.onSheet(fighter.sheet, fighter.gear);
  state.sinceInjured = 0;
  dice.log?.outcome('savage/injuries', `${name} is injured: ${describeInjury(injury)}`);
}

function rollFate(dice: Dice, fighter: SavageFighter, bonus: Sum): number {
  const { pool, label, rule } = fighter.profile.nature.vigor;
  const roll = dice.roll(pool, fighter, label, rule, bonus);
  dice.log?.note(
    'savage/incapacitation',
    `${roll.value()} on the Incapacitation table: 1 or less dies, under 4 bleeds out`,
  );
  return roll.atLeast(2) ? BLEEDING + (roll.natural(2, true) ? roll.steps(4, 4, 2) : 0) : DEAD;
}

function rollInjury(dice: Dice, fighter: SavageFighter): Injury['to'] {
  const roll = rollPlain(dice, fighter, 2, 6, 'injury', 'savage/injuries');
  if (!roll.atLeast(5)) return roll.atLeast(3) ? 'arm' : 'groin';
  if (roll.atLeast(10) && !roll.atLeast(11)) return 'leg';
  const places = roll.atLeast(11) ? (['scar', 'eye', 'smarts'] as const) : (['agility', 'vigor', 'strength'] as const);
  return places[rollPlain(dice, fighter, 1, 6, 'its kind', 'savage/injuries').steps(3, 2, 2)] ?? places[0];
}

export function describeInjury({ to, lasts }: Injury): string {
  const named: Partial<Record<Injury['to'], string>> = {
    groin: 'a blow to the groin',
    arm: 'a useless arm',
    leg: 'a lame leg',
    scar: 'an ugly scar',
    eye: 'a blinded eye',
  };
  return `${named[to] ?? `${titleOf(to)} down a die`}, ${lasts === 'a-day' ? 'for a day' : lasts.replace('-', ' ')}`;
}

export function bleed(dice: Dice, fighter: SavageFighter): void {
  const { vigor } = fighter.profile.nature;
  const successes = rollTrait(dice, fighter, vigor, bonusOf(dice, fighter, vigor), 2);
  if (successes !== 1) fighter.state.fate = successes > 1 ? 'stable' : 'dead';
  dice.log?.outcome(
    'savage/bleeding-out',
    `${fighter.name} ${['dies', 'hangs on', 'stops bleeding'][Math.max(0, successes)]}`,
  );
}

/** What became of an Extra who went down. */
export function rollSurvival(dice: Dice, fighter: SavageFighter): void {
  const { name, state } = fighter;
  const { vigor } = fighter.profile.nature;
  const bonus = bonusOf(dice, fighter, vigor);
  bonus.add('savage/aftermath', 'Wounds do not count', Math.min(WORST_WOUND_PENALTY, state.wounds));
  const successes = Math.max(0, rollTrait(dice, fighter, vigor, bonus, 2));
  if (successes > 1) state.wounds = 0;
  else state.fate = successes > 0 ? 'stable' : 'dead';
  dice.log?.outcome(
    'savage/aftermath',
    `${name} ${['is dead', 'is down, but alive', 'was only scratched'][successes]}`,
  );
}

/** How long somebody stays out, from stun or from nonlethal blows. */
export function rollTimeOut(dice: Dice, fighter: SavageFighter): void {
  const { name, state, profile } = fighter;
  const stunned = state.fate !== 'knocked-out';
  const rule = stunned ? 'savage/stun' : 'savage/nonlethal';
  const way = stunned ? profile.options.stunRecovery : '1d6-hours';
  if (way === 'story') dice.log?.outcome(rule, `${name} is unconscious until the GM says`);
  else if (way === 'hourly-vigor') {
    state.outFor = HOUR;
    dice.log?.outcome(rule, `${name} is unconscious, with a Vigor roll each hour to wake`);
  } else {
    state.outFor = HOUR * rollPlain(dice, fighter, 1, 6, 'hours unconscious', rule).value();
    dice.log?.outcome(
      rule,
      `${name} is unconscious for ${state.outFor / HOUR} ${state.outFor > HOUR ? 'hours' : 'hour'}`,
    );
  }
}
