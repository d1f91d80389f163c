import { type Fight, type Fighter, findFighter, isFighting, type Shape } from './fight.ts';
import type { Dice } from './ports/dice.ts';
import { formatSpan } from './time.ts';

/** Rounds that are played out one by one as time passes, while somebody is dying. */
const MOST_URGENT_ROUNDS = 200;

export interface TurnRules<S extends Shape> {
  readonly roundSeconds: number;
  /** Rolls or deals for the round, and puts those who are fighting in order. The list is its own to rearrange. */
  order(dice: Dice, fight: Fight<S>, fighting: Fighter<S>[]): readonly Fighter<S>[];
  /** Those who get another turn when the order runs out. */
  furtherTurns?(fight: Fight<S>): readonly Fighter<S>[];
  beginTurn?(dice: Dice, fight: Fight<S>, fighter: Fighter<S>): void;
  endTurn?(dice: Dice, fight: Fight<S>, fighter: Fighter<S>): void;
  /** Clears what lasts a round, and runs down what is timed in rounds. It also runs when no turns are kept. */
  endRound(dice: Dice, fight: Fight<S>): void;
  /** Whether something is running out round by round, so that time cannot just be skipped. */
  isUrgent?(fight: Fight<S>): boolean;
  /** Runs down what is timed by the clock, which has just moved on by `seconds`. Rounds count too. */
  elapse?(dice: Dice, fight: Fight<S>, seconds: number, resting: boolean): void;
  /** Puts away what only matters while turns are kept. */
  endFight?(dice: Dice, fight: Fight<S>): void;
}

/** Whether a fight is on. Between fights anybody may act at any time. */
export const keepsTurns = (fight: Pick<Fight, 'order'>): boolean => fight.order.length > 0;

export function whoseTurn<S extends Shape>(fight: Fight<S>): Fighter<S> | undefined {
  const { order, turn } = fight;
  return turn < order.length ? findFighter(fight, order[turn] ?? '') : undefined;
}

export function checkTurn<S extends Shape>(dice: Dice, fight: Fight<S>, fighter: Fighter<S>): void {
  const { order, turn } = fight;
  if (fighter.withdrawn !== null || (turn < order.length && order[turn] !== fighter.name)) object(dice, fight, fighter);
}

function object<S extends Shape>(dice: Dice, { order, turn }: Fight<S>, { name, withdrawn }: Fighter<S>): void {
  if (withdrawn) dice.unable('table/withdrawing', `${name} has ${withdrawn}`);
  if (turn < order.length && order[turn] !== name) dice.refuse('table/turns', `It is ${order[turn]}'s turn`);
}

export function rollInitiative<S extends Shape>(dice: Dice, fight: Fight<S>): void {
  const fighting = fight.fighters.filter((fighter) => isFighting(fight, fighter));
  fight.order = fight.system.turns.order(dice, fight, fighting).map(({ name }) => name);
  fight.turn = 0;
  if (fight.interrupted.length > 0) fight.interrupted = [];
  dice.log?.outcome('table/turns', `Round ${fight.round}: ${fight.order.join(', ') || 'nobody can act'}`);
  if (keepsTurns(fight)) openTurn(dice, fight);
}

/** `current` saves looking up whose turn it is. */
export function passTurn<S extends Shape>(dice: Dice, fight: Fight<S>, current = whoseTurn(fight)): void {
  closeTurn(dice, fight, current);
  openTurn(dice, fight);
}

function closeTurn<S extends Shape>(dice: Dice, fight: Fight<S>, current: Fighter<S> | undefined): void {
  if (current !== undefined) fight.system.turns.endTurn?.(dice, fight, current);
  fight.turn++;
}

/** Begins the turn that is due, passing over those who are out of the fight. */
export function openTurn<S extends Shape>(dice: Dice, fight: Fight<S>): void {
  for (; fight.turn < fight.order.length; fight.turn++) {
    const fighter = whoseTurn(fight);
    if (fighter === undefined || !isFighting(fight, fighter)) continue;
    if (fight.interrupted.length === 0 || !resume(fight, fighter)) fight.system.turns.beginTurn?.(dice, fight, fighter);
    return;
  }
  extendOrder(dice, fight);
}

/** Whether the fighter's turn had begun already, when somebody cut in. */
function resume<S extends Shape>(fight: Fight<S>, fighter: Fighter<S>): boolean {
  if (!fight.interrupted.includes(fighter.name)) return false;
  fight.interrupted = fight.interrupted.filter((name) => name !== fighter.name);
  return true;
}

/** The order has run out: there are further turns, or else a new round. */
function extendOrder<S extends Shape>(dice: Dice, fight: Fight<S>): void {
  const due = fight.system.turns.furtherTurns?.(fight);
  const further = due !== undefined && due.length > 0 ? due.filter((fighter) => isFighting(fight, fighter)) : [];
  if (further.length === 0) {
    nextRound(dice, fight);
    return;
  }
  fight.order = fight.order.concat(further.map(({ name }) => name));
  openTurn(dice, fight);
}

/** Gives `fighter` the turn now, in place of their next. The one interrupted carries on afterwards. */
export function cutIn<S extends Shape>(dice: Dice, fight: Fight<S>, fighter: Fighter<S>): void {
  const current = fight.order[fight.turn];
  if (current === undefined || current === fighter.name) return;
  fight.interrupted = [...fight.interrupted, current];
  bringForward(dice, fight, fighter);
}

/** Ends the present turn and gives `fighter` theirs straight after, ahead of whoever was next. */
export function passTurnTo<S extends Shape>(dice: Dice, fight: Fight<S>, fighter: Fighter<S>): void {
  closeTurn(dice, fight, whoseTurn(fight));
  bringForward(dice, fight, fighter);
}

function bringForward<S extends Shape>(dice: Dice, fight: Fight<S>, { name }: Fighter<S>): void {
  const later = fight.order.indexOf(name, fight.turn);
  fight.order = fight.order.filter((_, index) => index !== later).toSpliced(fight.turn, 0, name);
  openTurn(dice, fight);
}

export function nextRound<S extends Shape>(dice: Dice, fight: Fight<S>): void {
  closeRound(dice, fight, false);
  if (keepsTurns(fight)) rollInitiative(dice, fight);
  else dice.log?.outcome('table/turns', `Round ${fight.round}`);
}

export function endFight<S extends Shape>(dice: Dice, fight: Fight<S>): void {
  fight.order = [];
  fight.turn = 0;
  fight.interrupted = [];
  fight.system.turns.endFight?.(dice, fight);
}

/** Moves the clock on for everyone. Turns are no longer kept. */
export function passTime<S extends Shape>(dice: Dice, fight: Fight<S>, seconds: number, resting = false): void {
  const { turns } = fight.system;
  const until = fight.clock + seconds;
  if (keepsTurns(fight)) endFight(dice, fight);
  for (let rounds = 0; fight.clock + turns.roundSeconds <= until && rounds < MOST_URGENT_ROUNDS; rounds++) {
    if (rounds > 0 && !turns.isUrgent?.(fight)) break;
    closeRound(dice, fight, resting);
  }
  const rest = until - fight.clock;
  fight.clock = until;
  if (rest > 0) turns.elapse?.(dice, fight, rest, resting);
  dice.log?.note('table/clock', `Time passes: ${formatSpan(seconds)}`);
}

function closeRound<S extends Shape>(dice: Dice, fight: Fight<S>, resting: boolean): void {
  const { turns } = fight.system;
  turns.endRound(dice, fight);
  fight.round++;
  fight.clock += turns.roundSeconds;
  turns.elapse?.(dice, fight, turns.roundSeconds, resting);
}

/** A place in a ranking. They are chained from the top down, so that putting one in moves no other. */
interface Rung<Ranked> {
  readonly one: Ranked;
  readonly rank: number;
  next: Rung<Ranked> | undefined;
}

/** Highest rank first. Ties fall at random, so that nobody gains from being listed first. */
export function byRank<Ranked>(dice: Dice, all: readonly Ranked[], rankOf: (one: Ranked) => number): Ranked[] {
  const first = all[0];
  if (first === undefined) return [];
  // It only holds the chain, and is no part of it.
  const top: Rung<Ranked> = { one: first, rank: 0, next: undefined };
  for (const one of all) {
    const rank = rankOf(one);
    let above = top;
    while (above.next !== undefined && above.next.rank > rank) above = above.next;
    let equals = 0;
    for (let rung = above.next; rung !== undefined && rung.rank === rank; rung = rung.next) equals++;
    for (let passed = equals > 0 ? dice.draw(equals + 1) : 0; passed > 0; passed--) above = above.next ?? above;
    above.next = { one, rank, next: above.next };
  }
  const sorted = all.slice();
  let place = 0;
  for (let rung = top.next; rung !== undefined; rung = rung.next) sorted[place++] = rung.one;
  return sorted;
}
