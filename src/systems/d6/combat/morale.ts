import * as z from 'zod';
import { defineAction, fighterNamed, isFighting, passTurn, whoseTurn, withdraw } from '../../../engine/index.ts';
import { freeDice, rollPool } from '../rolls.ts';
import { DIFFICULTY, difficultyField } from '../schema/fields.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import { who } from '../tasks/attempt.ts';
import { woundOf } from './injury.ts';
import { checkUp } from './round.ts';

/** Whether half of a fighter's side is out of the fight. */
export function isSideBroken(fight: D6Fight, { side }: D6Fighter): boolean {
  let lead = 0;
  for (const one of fight.fighters)
    if (one.side === side && one.sheet.vehicle === null) lead += isFighting(fight, one) ? 1 : -1;
  return lead <= 0;
}

export const morale = defineAction({
  id: 'morale',
  title: 'Morale',
  summary: 'A free willpower roll. On a failure the wounded surrender and the rest flee.',
  group: 'fight',
  input: z.object({ by: who, difficulty: difficultyField('Difficulty').default(DIFFICULTY.easy) }),
  offered: (fight: D6Fight, fighter) => !fighter.hero && isFighting(fight, fighter),
  run(dice, fight: D6Fight, order) {
    const fighter = fighterNamed(fight, order.by);
    checkUp(dice, fighter);
    if (fighter.withdrawn) dice.unable('d6/morale', `${fighter.name} has already ${fighter.withdrawn}`);
    const { total } = dice
      .sum('Difficulty')
      .add('d6/morale', 'Morale', order.difficulty)
      .add('d6/morale', 'Half the side is out', isSideBroken(fight, fighter) ? 5 : 0);
    const pool = freeDice(dice.sum('Willpower dice', 'pips'), fighter, fighter.profile.rating('willpower'));
    const roll = rollPool(dice, fight, fighter, pool, 'morale');
    const holds = roll?.atLeast(total) ?? false;
    const how = woundOf(fighter.state) === 'unharmed' ? 'fled' : 'surrendered';
    dice.log?.outcome(
      'd6/morale',
      `${roll?.value() ?? 0} against ${total}: ${fighter.name} ${holds ? 'fights on' : 'breaks'}`,
    );
    dice.result(holds ? 'fights on' : how);
    if (holds) return;
    withdraw(dice, fighter, how);
    if (whoseTurn(fight) === fighter) passTurn(dice, fight);
  },
});
