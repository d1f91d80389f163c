import { byRank, type Decision, type Dice, keepsTurns, Sum, type TurnRules } from '../../../engine/index.ts';
import { D, MOST_DICE } from '../code.ts';
import { freeDice, rollCode } from '../rolls.ts';
import type { D6, D6Fight, D6Fighter } from '../schema/index.ts';
import type { State } from '../schema/state.ts';
import { ROUND_SECONDS } from './arms.ts';
import { bleed, isDying, recover } from './recovery.ts';
import { actionsLeft, clearRound, isAble } from './round.ts';

export const ACT_FIRST: Decision<'first' | 'last'> = {
  id: 'initiative',
  rule: 'd6/initiative',
  question: 'Your side has the initiative. Does it act first or last?',
  choices: ['first', 'last'],
};

const actFirst = (): 'first' => 'first';
const perceptionOf = (fighter: D6Fighter): number => fighter.profile.perception.own;

/** One side of a round, in order of Perception and otherwise as listed. */
interface Side {
  readonly name: string;
  readonly members: D6Fighter[];
  /** Its most alert member, and what they rolled. */
  leader: D6Fighter;
  roll: number;
}

function sidesOf(fighting: readonly D6Fighter[]): Side[] {
  const sides: Side[] = [];
  let side: Side | undefined;
  for (const fighter of fighting) {
    if (side?.name !== fighter.side) side = sides.find(({ name }) => name === fighter.side);
    if (side === undefined) {
      side = { name: fighter.side, members: [fighter], leader: fighter, roll: 0 };
      sides.push(side);
    } else fallIn(side.members, fighter);
  }
  return sides;
}

function fallIn(members: D6Fighter[], fighter: D6Fighter): void {
  let place = members.push(fighter) - 1;
  for (; place > 0; place--) {
    const ahead = members[place - 1] ?? fighter;
    if (perceptionOf(ahead) >= perceptionOf(fighter)) break;
    members[place] = ahead;
  }
  members[place] = fighter;
}

function rollSide(dice: Dice, fight: D6Fight, side: Side): void {
  let best = -MOST_DICE * D;
  for (const member of side.members) {
    if (perceptionOf(member) <= best) break;
    const { total } = freeDice(new Sum(false), member, member.profile.perception);
    if (total <= best) continue;
    best = total;
    side.leader = member;
  }
  const { leader } = side;
  if (dice.log) freeDice(dice.sum('Initiative dice', 'pips'), leader, leader.profile.perception);
  side.roll = best >= D ? rollCode(dice, fight, leader, best, 'initiative').value() : 0;
  for (const { state } of side.members) state.initiative = side.roll;
}

const rollOf = ({ roll }: Side): number => roll;

const hasTurnDue = ({ state }: D6Fighter): boolean =>
  actionsLeft(state) > 0 && state.turnsHad + state.reacted < state.declared && isAble(state);

function standDown(state: State): void {
  clearRound(state);
  state.initiative = null;
  state.lightsaberCombat = state.lightsaberCombatBarred = false;
}

export const turns: TurnRules<D6> = {
  roundSeconds: ROUND_SECONDS,

  order(dice, fight, fighting) {
    // Whatever was done before the fight started was a round of its own.
    if (!keepsTurns(fight) && fight.fighters.some(({ state }) => state.acted > 0)) {
      for (const { state } of fight.fighters) clearRound(state);
    }
    const rolled = sidesOf(fighting);
    for (const side of rolled) rollSide(dice, fight, side);
    const sides = byRank(dice, rolled, rollOf);
    const winner = sides[0];
    if (winner !== undefined && sides.length > 1) {
      dice.log?.note('d6/initiative', `Initiative: ${sides.map(({ name, roll }) => `${name} ${roll}`).join(', ')}`);
      if (dice.decide(ACT_FIRST, winner.leader, actFirst) === 'last') {
        sides.push(...sides.splice(0, 1));
        dice.log?.note('d6/initiative', `${winner.leader.name}'s side chooses to act last`);
      }
    }
    let place = 0;
    for (const { members } of sides) for (const member of members) fighting[place++] = member;
    return fighting;
  },

  endTurn(_dice, _fight, { state }) {
    state.turnsHad++;
  },

  furtherTurns(fight) {
    const due = fight.fighters.filter(hasTurnDue);
    return due.length > 1 ? due.sort((a, b) => fight.order.indexOf(a.name) - fight.order.indexOf(b.name)) : due;
  },

  endRound(dice, fight) {
    for (const fighter of fight.fighters) {
      clearRound(fighter.state);
      if (isDying(fighter)) bleed(dice, fighter);
    }
  },

  isUrgent: (fight) => fight.fighters.some(isDying),

  elapse(dice, fight, seconds, resting) {
    for (const fighter of fight.fighters) {
      if (seconds > ROUND_SECONDS) standDown(fighter.state);
      if (fighter.state.condition !== 'unharmed') recover(dice, fight, fighter, seconds, resting);
    }
  },

  endFight(_dice, fight) {
    for (const { state } of fight.fighters) standDown(state);
  },
};
