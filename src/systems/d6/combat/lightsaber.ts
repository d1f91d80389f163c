import * as z from 'zod';
import { attackKeys, defineAction, field, fighterNamed } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { codeOf } from '../code.ts';
import { knows } from '../profile.ts';
import { DIFFICULTY, multiAction } from '../schema/fields.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import type { Range, Weapon } from '../schema/items.ts';
import { attempt, who } from '../tasks/attempt.ts';
import { figuresOf } from '../weapons.ts';
import { bandTo, strike } from './direct.ts';
import { canAct, checkAble, isAble, POWER_ACTIONS, takeAction, takeReaction } from './round.ts';
import { attackInput } from './shot.ts';

/** A parried bolt flies as if from a blaster pistol. */
export const BOLT_RANGE: Range = [10, 30, 120];

const isTrained = ({ sheet }: D6Fighter): boolean => knows(sheet, 'control') && knows(sheet, 'sense');

export const lightsaberCombat = defineAction({
  id: 'lightsaber-combat',
  title: 'Lightsaber combat',
  summary: 'Raises the Force power with control and sense, as two actions, or lets it go.',
  group: 'fight',
  onTurn: true,
  input: z.object({ by: who, multiAction, drop: field.flag('Let it go') }),
  offered: (fight: D6Fight, fighter) =>
    isTrained(fighter) && canAct(fight, fighter) && !fighter.state.lightsaberCombatBarred,
  narrow: (_fight, { state }) => ({ [state.lightsaberCombat ? 'multiAction' : 'drop']: false }),
  run(dice, fight: D6Fight, order) {
    const jedi = fighterNamed(fight, order.by);
    const { state, name } = jedi;
    const rule = 'd6/lightsaber-combat';
    if (order.drop) {
      state.lightsaberCombat = false;
      dice.log?.outcome(rule, `${name} lets lightsaber combat go`);
      return;
    }
    if (!isTrained(jedi)) dice.refuse(rule, `${name} needs both control and sense`);
    if (state.lightsaberCombat) dice.refuse(rule, `${name} already has lightsaber combat up`);
    if (state.lightsaberCombatBarred) dice.unable(rule, `${name} has failed to raise lightsaber combat in this fight`);
    takeAction(dice, fight, jedi, order.multiAction, POWER_ACTIONS);
    state.powerRaised = true;
    const raised =
      attempt(dice, fight, jedi, { rule, skill: 'control', difficulty: DIFFICULTY.moderate }).passed &&
      attempt(dice, fight, jedi, { rule, skill: 'sense', difficulty: DIFFICULTY.easy }).passed;
    state.lightsaberCombat = raised;
    state.lightsaberCombatBarred = !raised;
    dice.result(raised ? 'raised' : 'failed');
    dice.log?.outcome(
      rule,
      raised ? `${name}'s lightsaber combat is up` : `${name} cannot use lightsaber combat in this fight`,
    );
  },
});

export const redirect = defineAction({
  id: 'redirect',
  title: 'Aim a bolt back',
  summary: 'Sends a bolt just parried at somebody, as an extra action: control against range or dodge.',
  group: 'fight',
  input: z.object({
    by: who,
    at: field.fighters('Target').max(1).meta({ title: 'Target' }),
    reaction: z.enum(['dodge', 'full-dodge']).optional().meta({ title: "The target's reaction" }),
    distance: attackKeys.distance,
    multiAction,
  }),
  offered: (_fight: D6Fight, { state }) => state.parriedBolt > 0 && isAble(state),
  run(dice, fight: D6Fight, order) {
    const jedi = fighterNamed(fight, order.by);
    const target = fighterNamed(fight, order.at[0] ?? order.by);
    const { state } = jedi;
    if (target === jedi) throw new InputError(`${jedi.name} is both attacker and target`);
    checkAble(dice, jedi);
    if (state.parriedBolt === 0) dice.unable('d6/lightsaber-combat', `${jedi.name} has no parried bolt to aim`);
    takeReaction(state, false);
    state.declared = Math.max(state.declared, order.multiAction ?? 0);
    const weapon: Weapon = {
      id: 'parried-bolt',
      name: 'Parried bolt',
      kind: 'weapon',
      origin: 'base',
      damage: codeOf(state.parriedBolt),
      range: BOLT_RANGE,
    };
    state.parriedBolt = 0;
    const shot = {
      order: attackInput.parse(order),
      attacker: jedi,
      mount: undefined,
      weapon,
      handling: { weapon, figures: figuresOf(weapon), rating: jedi.profile.rating('control') },
      setting: 'normal',
      scale: 0,
      aimed: false,
    } as const;
    dice.log?.note('d6/lightsaber-combat', `${jedi.name} aims the bolt at ${target.name}`);
    dice.attack(jedi, weapon);
    strike(dice, fight, shot, target, bandTo(dice, fight, shot, target));
  },
});
