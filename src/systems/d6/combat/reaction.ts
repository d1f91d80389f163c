import * as z from 'zod';
import {
  type Decision,
  type Dice,
  defineAction,
  field,
  fighterNamed,
  type Roll,
  type Sum,
} from '../../../engine/index.ts';
import { canSpend, NEAR_MISS, POINTS, pointsToSpare, type Spending, spendPoints } from '../points.ts';
import { actionDice, rollPool } from '../rolls.ts';
import { DIFFICULTY, multiAction } from '../schema/fields.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import type { Weapon } from '../schema/items.ts';
import { drivenBy, maneuverDice, whyHelpless } from '../vehicles/crew.ts';
import { figuresOf } from '../weapons.ts';
import { meleeWeaponInHand } from './arms.ts';
import { checkAble, isAble, takeReaction } from './round.ts';
import { type Reaction, reactionField } from './shot.ts';

export const REACT: Decision<'no' | 'yes' | 'extra' | 'full'> = {
  id: 'react',
  rule: 'd6/reaction',
  question:
    'Dodge or parry? “Yes” uses a declared action if one is spare, “Extra” adds an action, and “Full” takes the whole round.',
  choices: ['no', 'yes', 'extra', 'full'],
};

export const isParry = (reaction: Reaction): boolean => reaction.endsWith('parry');
export const isFull = (reaction: Reaction): boolean => reaction.startsWith('full');

export interface Manner {
  /** Who rolls, and for whom: a pilot dodges for the vehicle. */
  readonly actor: D6Fighter;
  readonly target: D6Fighter;
  readonly parries: boolean;
  /** The dice that a larger weapon adds to a dodge. */
  readonly scale: number;
  /** What the roll replaces. */
  readonly difficulty: number;
}

export function reactionDice(pool: Sum, { actor, target, parries, scale }: Manner): Sum {
  const { vehicle } = target.sheet;
  if (vehicle !== null) maneuverDice(actionDice(pool, actor, actor.profile.rating(vehicle.skill)), target);
  else if (parries) parryDice(pool, actor);
  else actionDice(pool, actor, actor.profile.dodge);
  return pool.add('d6/scale', 'Smaller than the weapon', scale);
}

function parryDice(pool: Sum, actor: D6Fighter): Sum {
  const { profile } = actor;
  const blade = meleeWeaponInHand(actor);
  if (blade && figuresOf(blade).lightsaber)
    return addSense(actionDice(pool, actor, profile.handling(blade).rating), actor);
  return actionDice(pool, actor, profile.rating(blade ? 'melee parry' : 'brawling parry'));
}

export function addSense(pool: Sum, { state, profile }: D6Fighter): Sum {
  if (!state.lightsaberCombat) return pool;
  return pool.add('d6/lightsaber-combat', 'Sense', profile.rating('sense').own * (state.spentForcePoint ? 2 : 1));
}

/** The roll stands for the rest of the round. */
export function rollReaction(dice: Dice, fight: D6Fight, manner: Manner, full: boolean): Roll | undefined {
  const { actor, target, parries } = manner;
  const label = parries ? 'parry' : 'dodge';
  if (full) {
    actor.state.absorbed = target.state.fullReaction = true;
    actor.state.declared = 0;
  }
  const pool = reactionDice(dice.sum(parries ? 'Parry dice' : 'Dodge dice', 'pips'), manner);
  const blade = parries ? meleeWeaponInHand(actor) : undefined;
  const first = rollPool(dice, fight, actor, pool, label, blade === undefined ? undefined : parryBonus(dice, blade));
  if (first === undefined) return undefined;
  const roll = canSpend(actor) ? spendPoints(dice, actor, first, ON_REACTION, manner.difficulty) : first;
  dice.keep(target.state, label, roll);
  if (parries) target.state.parryArmed = blade !== undefined;
  else target.state.dodgeScale = manner.scale;
  dice.log?.note(
    'd6/reaction',
    `${target.name}'s ${label} of ${roll.value()} ${full ? 'adds to' : 'replaces'} the difficulty for the rest of the round`,
  );
  return roll;
}

const parryBonus = (dice: Dice, blade: Weapon): Sum =>
  dice.sum('Parry bonus', 'bonus').add('d6/double-bladed-lightsaber', blade.name, blade.parryBonus ?? 0);

const ON_REACTION: Spending = {
  decision: POINTS.reaction,
  most: 5,
  lowers: false,
  matters: () => true,
  isWise: (actor, roll, spent, difficulty) =>
    spent === 0 && pointsToSpare(actor) > 0 && !roll.atLeast(difficulty - NEAR_MISS),
  standing: (total) => `The reaction stands at ${total}`,
};

export const react = defineAction({
  id: 'react',
  title: 'Dodge or parry',
  summary: 'Rolls a reaction now, to stand for the rest of the round. A pilot dodges with the vehicle.',
  group: 'fight',
  input: z.object({
    by: field.fighter('Who'),
    reaction: reactionField.default('dodge').meta({ title: 'Reaction' }),
    multiAction,
  }),
  offered: (_fight: D6Fight, { state, sheet }) => !sheet.vehicle && isAble(state),
  run(dice, fight: D6Fight, order) {
    const actor = fighterNamed(fight, order.by);
    const { state } = actor;
    const [parries, full] = [isParry(order.reaction), isFull(order.reaction)];
    checkAble(dice, actor);
    const target = (parries ? undefined : drivenBy(fight, actor)) ?? actor;
    const helpless = target.sheet.vehicle && whyHelpless(target);
    if (helpless) dice.unable('d6/vehicle-damage', helpless);
    if ((parries ? target.state.parry : target.state.dodge) !== null) {
      dice.refuse('d6/reaction', `${target.name}'s reaction already stands for this round`);
    }
    if (full && Math.max(order.multiAction ?? 1, state.acted + state.reacted + 1) > 1) {
      dice.refuse('d6/reaction', `A full reaction must be ${actor.name}'s only action`);
    }
    takeReaction(state, false);
    state.declared = Math.max(state.declared, order.multiAction ?? 0);
    rollReaction(dice, fight, { actor, target, parries, scale: 0, difficulty: DIFFICULTY.easy }, full);
  },
});
