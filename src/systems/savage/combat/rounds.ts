import { acingDice } from '../../../dice/index.ts';
import { type Dice, formatLength, type TurnRules } from '../../../engine/index.ts';
import { effectOf } from '../gadgets/effects.ts';
import { controlJump, fall, flyOn } from '../gear/flight.ts';
import { rollPlain } from '../rolls.ts';
import type { Savage, SavageFight, SavageFighter } from '../schema/shape.ts';
import { elapse, ROUND } from '../tasks/clock.ts';
import { settleVehicle } from '../vehicles/mishaps.ts';
import { beginTurn } from './acting.ts';
import { dealCards } from './cards.ts';
import { FATIGUE_LIMIT, isDown } from './condition.ts';
import { harm, mishap } from './damage.ts';
import { bleed, rollIncapacitation, rollSurvival, rollTimeOut } from './dying.ts';

/** Rolls all that attacks have left due. One thing can lead to another, as when a crash fells the pilot. */
export function settle(dice: Dice, fight: SavageFight): void {
  if (dice.mayHaveDeferred()) settleAll(dice, fight);
}

function settleAll(dice: Dice, fight: SavageFight): void {
  let found = false;
  for (const fighter of fight.fighters) {
    if (!fighter.state.due) continue;
    if (fighter.profile.isVehicle) settleVehicle(dice, fight, fighter);
    else settleFighter(dice, fight, fighter);
    found = true;
  }
  if (found) settle(dice, fight);
}

function settleFighter(dice: Dice, fight: SavageFight, fighter: SavageFighter): void {
  const { name, state } = fighter;
  if (state.thrownTo !== null) {
    fighter.position = state.thrownTo;
    state.thrownTo = null;
    state.aboard = null;
    dice.log?.note('savage/area', `${name} ends up at ${fighter.position.map(formatLength).join(', ')}`);
  }
  if (state.scorched) {
    state.scorched = false;
    const lit = rollPlain(dice, fighter, 1, 6, 'catching fire', 'savage/fire').atLeast(6);
    state.burning ||= lit;
    dice.log?.outcome('savage/fire', `${name} ${lit ? 'catches' : 'does not catch'} fire`);
  }
  if (state.flight > 0 && isDown(fighter)) fall(dice, fight, fighter, 10);
  else if (state.flight > 0 && state.controlDue) controlJump(dice, fight, fighter);
  state.controlDue = false;
  state.due = false;
  const felled = state.wounds >= fighter.profile.woundLimit;
  if (felled && state.fate === null && fighter.profile.wildCard) rollIncapacitation(dice, fighter);
  const stunned = !felled && state.fatigue >= FATIGUE_LIMIT && state.lastingFatigue < FATIGUE_LIMIT;
  if ((stunned || state.fate === 'knocked-out') && state.outFor === null) rollTimeOut(dice, fighter);
}

function endRound(dice: Dice, fight: SavageFight): void {
  for (const fighter of fight.fighters) {
    const { state } = fighter;
    if (state.fate !== null || state.burning || state.flight > 0) endure(dice, fight, fighter);
  }
  settle(dice, fight);
  for (const { state } of fight.fighters) {
    state.card = null;
    if (state.aim !== null) state.aim = state.aim === 'taking' ? 'taken' : null;
    if (state.held || state.holding) state.held = state.holding;
    state.surprised = state.simultaneous = state.begun = state.stalled = false;
    state.committed = state.hurried = state.planted = state.drewFromHolster = state.switched = false;
    state.declared = state.acted = state.used = state.moved = state.ran = 0;
  }
}

function endure(dice: Dice, fight: SavageFight, fighter: SavageFighter): void {
  const { state } = fighter;
  if (state.fate === 'bleeding-out') {
    if (isDown(fighter)) bleed(dice, fighter);
    else state.fate = null;
  }
  if (state.burning) burn(dice, fight, fighter);
  if (state.flight > 0) flyOn(dice, fighter);
}

function burn(dice: Dice, fight: SavageFight, fighter: SavageFighter): void {
  fighter.state.burning = !isDown(fighter) && !effectOf(fighter, 'environmental-protection');
  if (!fighter.state.burning) return;
  dice.log?.note('savage/fire', `${fighter.name} is on fire`);
  harm(dice, fight, fighter, { ...mishap(fighter, acingDice(1, 10), 'area'), heavy: true });
}

export const turns: TurnRules<Savage> = {
  roundSeconds: ROUND,
  order: dealCards,
  beginTurn,
  endTurn(dice, fight, { state }) {
    state.simultaneous = false;
    settle(dice, fight);
  },
  endRound,
  isUrgent: (fight) => fight.fighters.some(({ state }) => state.fate === 'bleeding-out' || state.burning),
  elapse,
  endFight(dice, fight) {
    settle(dice, fight);
    fight.table.deck = [];
    for (const fighter of fight.fighters) {
      const { state, profile } = fighter;
      state.holding = false;
      state.guard = null;
      if (state.wounds > 0 && state.fate === null && !profile.wildCard && !profile.isVehicle)
        rollSurvival(dice, fighter);
    }
  },
};
