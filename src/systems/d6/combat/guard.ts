import { type Dice, type Roll, Sum } from '../../../engine/index.ts';
import { averageOf, D } from '../code.ts';
import { rollPlain } from '../rolls.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import { pilotOf, whyHelpless } from '../vehicles/crew.ts';
import { saberInHand } from './arms.ts';
import { isFull, isParry, type Manner, REACT, reactionDice, rollReaction } from './reaction.ts';
import { actionsOf, isAble, takeReaction } from './round.ts';
import type { Shot } from './shot.ts';

/** A target's dodge or parry, as one attack meets it. */
export interface Guard {
  readonly parries: boolean;
  readonly total: number;
  /** What a weapon of another scale than the dodge was rolled for adds to it. */
  readonly rescaled: number;
  /** In place of `total`, a roll to take off the attack: exact odds then need not go through each of its totals. */
  readonly unread: Roll | undefined;
}

export const pastGuard = (roll: Roll, guard: Guard | undefined): Roll =>
  guard?.unread === undefined ? roll : roll.minus(guard.unread);

const canDeflect = ({ handling }: Shot, target: D6Fighter): boolean =>
  target.state.lightsaberCombat && handling.figures.bolts && saberInHand(target);

const dodgeScale = (shot: Shot, target: D6Fighter): number => Math.max(0, shot.scale - target.profile.scale);

/** Refuses a reaction that the order names but the rules do not allow. */
export function checkReaction(dice: Dice, shot: Shot, target: D6Fighter): void {
  const { reaction, targetActions } = shot.order;
  if (reaction === undefined) return;
  const melee = shot.handling.figures.difficulty !== undefined;
  if (melee && !isParry(reaction)) dice.refuse('d6/reaction', 'A melee attack is parried, not dodged');
  if (!melee && isParry(reaction) && !canDeflect(shot, target)) {
    dice.refuse('d6/reaction', 'Only a lightsaber, with lightsaber combat up, parries a shot, and only a blaster bolt');
  }
  if (isFull(reaction) && ((targetActions?.[target.name] ?? 1) > 1 || target.state.acted > 0)) {
    dice.refuse('d6/reaction', `A full reaction must be ${target.name}'s only action`);
  }
}

/** The reaction that already stands against this kind of attack, or one made now. It would replace `difficulty`. */
export function guardOf(
  dice: Dice,
  fight: D6Fight,
  shot: Shot,
  target: D6Fighter,
  difficulty: number,
): Guard | undefined {
  if (target === shot.attacker) return undefined;
  return standingGuard(dice, shot, target) ?? freshGuard(dice, fight, shot, target, difficulty);
}

function standingGuard(dice: Dice, shot: Shot, target: D6Fighter): Guard | undefined {
  const { state } = target;
  const melee = shot.handling.figures.difficulty !== undefined;
  const parry = melee || canDeflect(shot, target) ? state.parry : null;
  const dodge = melee ? null : state.dodge;
  if (parry !== null && parry > (dodge ?? -1)) return { parries: true, total: parry, rescaled: 0, unread: undefined };
  if (dodge === null) return undefined;
  const gap = (dodgeScale(shot, target) - state.dodgeScale) / D;
  const rolled = gap === 0 ? 0 : rollPlain(dice, target, Math.abs(gap), 'the difference in scale', 'd6/scale').value();
  return { parries: false, total: dodge, rescaled: gap < 0 ? -rolled : rolled, unread: undefined };
}

function freshGuard(dice: Dice, fight: D6Fight, shot: Shot, target: D6Fighter, difficulty: number): Guard | undefined {
  const { reaction, targetActions } = shot.order;
  const melee = shot.handling.figures.difficulty !== undefined;
  const actor = target.sheet.vehicle === null ? target : steersman(fight, target, melee);
  if (actor === undefined || actor.withdrawn !== null || !isAble(actor.state)) {
    if (reaction !== undefined) dice.log?.note('d6/reaction', `${target.name} is in no state to react`);
    return undefined;
  }
  const { state } = actor;
  const parries = melee || (reaction === undefined ? canDeflect(shot, target) : isParry(reaction));
  const manner: Manner = { actor, target, parries, scale: parries ? 0 : dodgeScale(shot, target), difficulty };
  const choice = reaction === undefined ? chooseReaction(dice, manner) : isFull(reaction) ? 'full' : 'yes';
  if (choice === 'no') return undefined;
  const late = choice === 'full' && reaction === undefined && state.acted + state.reacted > 0;
  if (late) dice.log?.note('d6/reaction', `${actor.name} has acted this round, so it is an ordinary reaction`);
  takeReaction(state, choice === 'extra');
  if (targetActions !== undefined) state.declared = Math.max(state.declared, targetActions[target.name] ?? 0);
  const roll = rollReaction(dice, fight, manner, choice === 'full' && !late);
  if (roll === undefined) return undefined;
  if (dice.log !== undefined) return { parries, total: roll.value(), rescaled: 0, unread: undefined };
  return { parries, total: 0, rescaled: 0, unread: roll };
}

/** Whoever can dodge for a vehicle. It cannot parry. */
function steersman(fight: D6Fight, vehicle: D6Fighter, melee: boolean): D6Fighter | undefined {
  return melee || whyHelpless(vehicle) ? undefined : pilotOf(fight, vehicle);
}

const chooseReaction = (dice: Dice, manner: Manner) =>
  dice.decide(REACT, manner.actor, () => (isWorthIt(manner) ? 'extra' : 'no'));

function isWorthIt(manner: Manner): boolean {
  const further = actionsOf(manner.actor.state) > 0 ? D : 0;
  return averageOf(reactionDice(new Sum(false), manner).total - further) > manner.difficulty + 1;
}
