import * as z from 'zod';
import {
  counted,
  field,
  fighterNamed,
  isFighting,
  passTurn,
  rollKeys,
  whoseTurn,
  withdraw,
} from '../../../engine/index.ts';
import { savageAction, who } from '../action.ts';
import { bonusOf, CRITICAL_FAILURE, rollTrait, spendForcePoint, test } from '../rolls.ts';
import { actionKeys, actWholly, checkAble, checkWithinReach, rollAction } from './acting.ts';
import { FATIGUE_LIMIT, isStanding, standing } from './condition.ts';
import { unshake } from './unshaking.ts';

export const shakeOff = savageAction({
  id: 'shake-off',
  title: 'Shake it off',
  summary: 'Spends a Force Point, at any time, to stop being Shaken.',
  group: 'fight',
  input: z.object(who),
  offered: (_fight, fighter) => isStanding(fighter) && fighter.state.shaken && fighter.state.forcePoints > 0,
  run(dice, fight, { by }) {
    const fighter = fighterNamed(fight, by);
    checkAble(dice, fighter);
    if (!fighter.state.shaken) dice.unable('savage/shaken', `${fighter.name} is not Shaken`);
    if (fighter.state.forcePoints === 0) dice.refuse('savage/force-points', `${fighter.name} has no Force Points`);
    spendForcePoint(dice, fighter, 'to stop being Shaken');
    unshake(fighter);
    dice.log?.outcome('savage/shaken', `${fighter.name} is no longer Shaken`);
  },
});

export const recover = savageAction({
  id: 'recover',
  title: 'Recover from stun',
  summary: 'A whole turn without moving, and a Vigor roll: a success removes a level of Fatigue, a raise two.',
  group: 'fight',
  onTurn: true,
  input: z.object(who),
  offered: (_fight, fighter) => isStanding(fighter) && fighter.state.fatigue > fighter.state.lastingFatigue,
  run(dice, fight, { by }) {
    const fighter = fighterNamed(fight, by);
    const { name, state } = fighter;
    const stunned = Math.max(0, state.fatigue - state.lastingFatigue);
    if (stunned === 0) dice.unable('savage/stun', `${name} has no Fatigue from stun`);
    if (!actWholly(dice, fight, fighter, true)) return;
    const levels = Math.min(stunned, Math.max(0, test(dice, fighter, 'vigor', 2)));
    state.fatigue -= levels;
    dice.result(`recovers ${counted(levels, 'level')}`);
    dice.log?.outcome('savage/stun', `${counted(levels, 'level')} of Fatigue shed: ${standing(fighter)}`);
  },
});

export const wake = savageAction({
  id: 'wake',
  title: 'Come round',
  summary: 'The GM rules that somebody who was stunned unconscious wakes, Exhausted.',
  group: 'fight',
  input: z.object(who),
  offered: (_fight, { state }) => state.fatigue === FATIGUE_LIMIT && state.fate !== 'dead',
  run(dice, fight, { by }) {
    const fighter = fighterNamed(fight, by);
    const { state } = fighter;
    if (state.fatigue < FATIGUE_LIMIT) dice.refuse('savage/stun', `${fighter.name} is not unconscious from Fatigue`);
    state.fatigue = Math.min(state.fatigue, FATIGUE_LIMIT - 1);
    state.lastingFatigue = Math.min(state.lastingFatigue, state.fatigue);
    if (state.fate !== 'knocked-out') state.outFor = null;
    dice.log?.outcome('savage/stun', standing(fighter));
  },
});

export const stabilize = savageAction({
  id: 'stabilize',
  title: 'Stop the bleeding',
  summary: 'An action and a Healing roll, for somebody who is Bleeding Out.',
  group: 'fight',
  onTurn: true,
  input: z.object({ ...actionKeys, at: field.patient }),
  offered: (fight, fighter) => isStanding(fighter) && fight.fighters.some(({ state }) => state.fate === 'bleeding-out'),
  narrow: (fight) => ({
    at: fight.fighters.filter(({ state }) => state.fate === 'bleeding-out').map(({ name }) => name),
  }),
  run(dice, fight, order) {
    const [by, patient] = [fighterNamed(fight, order.by), fighterNamed(fight, order.at[0] ?? '')];
    const bleeding = patient.state.fate === 'bleeding-out';
    if (!bleeding) dice.unable('savage/bleeding-out', `${patient.name} is not Bleeding Out`);
    checkWithinReach(dice, fight, by, patient);
    const stopped = (rollAction(dice, fight, by, order, patient.sheet.droid ? 'repair' : 'healing') ?? 0) > 0;
    if (stopped && bleeding) patient.state.fate = 'stable';
    dice.result(stopped ? 'stable' : 'still bleeding');
    dice.log?.outcome('savage/bleeding-out', `${patient.name} ${stopped ? 'stops' : 'goes on'} bleeding`);
  },
});

export const putOut = savageAction({
  id: 'put-out',
  title: 'Put out the flames',
  summary: 'An action and an Agility roll, for somebody on fire.',
  group: 'fight',
  onTurn: true,
  input: z.object(actionKeys),
  offered: (_fight, fighter) => isStanding(fighter) && fighter.state.burning,
  run(dice, fight, order) {
    const by = fighterNamed(fight, order.by);
    if (!by.state.burning) dice.unable('savage/fire', `${by.name} is not on fire`);
    if ((rollAction(dice, fight, by, order, 'agility') ?? 0) > 0) by.state.burning = false;
    dice.result(by.state.burning ? 'still on fire' : 'put out');
    dice.log?.outcome('savage/fire', `${by.name} is ${by.state.burning ? 'still' : 'no longer'} on fire`);
  },
});

export const morale = savageAction({
  id: 'morale',
  title: 'Test morale',
  summary: 'A Spirit roll. A failure flees; a critical failure, or a failure with no way out, surrenders.',
  group: 'fight',
  input: z.object({ ...who, cornered: field.flag('Cornered'), modifier: rollKeys.modifier }),
  offered: (fight, fighter) => isFighting(fight, fighter) && !fighter.hero,
  run(dice, fight, { by, cornered, modifier }) {
    const fighter = fighterNamed(fight, by);
    if (!isFighting(fight, fighter)) dice.unable('savage/morale', `${fighter.name} is already out of the fight`);
    const { spirit, morale: nerve } = fighter.profile.nature;
    const bonus = bonusOf(dice, fighter, spirit).include(nerve).add('table/modifier', 'GM modifier', modifier);
    const successes = rollTrait(dice, fighter, spirit, bonus);
    const how = successes > 0 ? undefined : cornered || successes === CRITICAL_FAILURE ? 'surrendered' : 'fled';
    dice.result(how ?? 'stands firm');
    dice.log?.outcome('savage/morale', `${fighter.name} ${how ? 'breaks' : 'stands firm'}`);
    if (!how) return;
    withdraw(dice, fighter, how);
    if (whoseTurn(fight) === fighter) passTurn(dice, fight);
  },
});
