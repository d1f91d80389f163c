import { dieCode, type Pool, plainDice, type WildDieOne } from '../../dice/index.ts';
import type { Dice, Named, Roll, RuleId, Sum } from '../../engine/index.ts';
import { D } from './code.ts';
import { woundOf } from './combat/injury.ts';
import { actionsOf } from './combat/round.ts';
import type { Rating } from './profile.ts';
import type { D6Fight, D6Fighter } from './schema/index.ts';
import type { State } from './schema/state.ts';

/** The dice for a roll that is not an action: wounds and stuns count, but not the round's other actions. */
export function freeDice(pool: Sum, { state }: D6Fighter, rating: Rating): Sum {
  pool.include(rating.dice);
  if (state.spentForcePoint) pool.add('d6/force-points', 'Force Point', rating.own);
  return state.condition === 'unharmed' ? pool : lessInjuries(pool, state);
}

function lessInjuries(pool: Sum, state: State): Sum {
  const wound = woundOf(state);
  return pool
    .add('d6/wounds', 'Wounds', wound === 'wounded' ? -D : wound === 'wounded-twice' ? -2 * D : 0)
    .add('d6/stuns', 'Stunned', -D * (state.freshStuns + state.fadingStuns));
}

export function actionDice(pool: Sum, fighter: D6Fighter, rating: Rating): Sum {
  const actions = actionsOf(fighter.state);
  freeDice(pool, fighter, rating);
  return actions > 1 ? pool.add('d6/multi-action', 'More than one action', -D * (actions - 1)) : pool;
}

const CODES: Record<WildDieOne, Pool[]> = { drop: [], add: [], complication: [] };

function firstCode(pips: number, wildDieOne: WildDieOne): Pool {
  const pool = dieCode(Math.floor(pips / D), pips % D, wildDieOne);
  CODES[wildDieOne][pips] = pool;
  return pool;
}

export function rollCode(dice: Dice, fight: D6Fight, who: Named, pips: number, label: string, bonus?: Sum): Roll {
  const { wildDieOne } = fight.options;
  return dice.roll(CODES[wildDieOne][pips] ?? firstCode(pips, wildDieOne), who, label, 'd6/wild-die', bonus);
}

/** Nothing, if the pool has been cut below 1D. */
export function rollPool(
  dice: Dice,
  fight: D6Fight,
  who: Named,
  pool: Sum,
  label: string,
  bonus?: Sum,
): Roll | undefined {
  return pool.total >= D ? rollCode(dice, fight, who, pool.total, label, bonus) : cannotRoll(dice, who, label);
}

function cannotRoll(dice: Dice, who: Named, label: string): undefined {
  dice.log?.outcome('d6/wild-die', `${who.name} has less than 1D for ${label}, so it fails`);
  return undefined;
}

/** For charts, distances and lengths of time, which have no Wild Die. */
export function rollPlain(dice: Dice, who: Named, count: number, label: string, rule: RuleId): Roll {
  return dice.roll(plainDice(count, 6), who, label, rule);
}
