import * as z from 'zod';
import {
  catalogItem,
  type Dice,
  field,
  fighterNamed,
  fresh,
  keepsTurns,
  stow,
  takeAway,
} from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { by, osrAction } from '../action.ts';
import { rollUnder } from '../checks.ts';
import { weaponOf } from '../combat/arms.ts';
import { cutThrough, rollDamage } from '../combat/harm.ts';
import { makeOf } from '../combat/make.ts';
import { checkHands, isStanding } from '../condition.ts';
import { type OsrFighter, ROUND, SIZES } from '../schema.ts';
import { begin, checkReach, conclude, has, manner, named, narrowTask, need, one, spendTime } from './task.ts';

const RULE = 'osr/binder-cuffs';
const CUFFS = { hp: 20, dr: 10 };

export const cuff = osrAction({
  id: 'cuff',
  title: 'Put on binder cuffs',
  summary: 'Locks the wrists of a prisoner, who can then use no weapon.',
  group: 'task',
  input: z.object({ by, at: one('Prisoner') }),
  offered: has('binder-cuffs'),
  run(dice, fight, order) {
    const [who, prisoner] = [fighterNamed(fight, order.by), named(fight, order.at)];
    spendTime(dice, fight, who, ROUND);
    checkReach(dice, fight, who, prisoner);
    if (prisoner.sheet.vehicle || SIZES.indexOf(prisoner.sheet.size) > SIZES.indexOf('large'))
      dice.refuse(RULE, `The cuffs do not fit ${prisoner.name}`);
    if (keepsTurns(fight) && isStanding(prisoner) && !prisoner.withdrawn)
      dice.refuse(RULE, `${prisoner.name} is still fighting`);
    const cuffs = need(dice, fight, who, 'binder-cuffs', RULE);
    if (cuffs) takeAway(fight, who, cuffs);
    prisoner.state.cuffs = CUFFS.hp;
    dice.log?.outcome(RULE, `${prisoner.name} is in binder cuffs`);
  },
});

export const uncuff = osrAction({
  id: 'uncuff',
  title: 'Get cuffs off',
  summary: 'Opens binder cuffs by their code, breaks them by Strength, picks them by Repair, or cuts them.',
  group: 'task',
  input: z.object({
    by,
    how: z.enum(['code', 'strength', 'repair', 'weapon']).meta({ title: 'How' }),
    at: one('Prisoner').optional(),
    with: field.weapon().optional(),
    ...manner,
  }),
  offered: (fight, fighter) => isStanding(fighter) && fight.fighters.some(({ state }) => state.cuffs > 0),
  narrow: (fight, fighter, { how }) => ({
    ...narrowTask(fight, fighter),
    at: fight.fighters.flatMap(({ name, state }) => (state.cuffs > 0 ? [name] : [])),
    with: how === 'weapon',
  }),
  run(dice, fight, order) {
    const who = fighterNamed(fight, order.by);
    const prisoner = named(fight, order.at ?? [order.by]);
    const { how } = order;
    if (order.with !== undefined && how !== 'weapon') throw new InputError('"with" goes with "how: weapon"');
    if (prisoner.state.cuffs === 0) dice.unable(RULE, `${prisoner.name} is not in cuffs`);
    checkReach(dice, fight, who, prisoner);
    let freed = true;
    if (how === 'strength' || how === 'repair') {
      const task = how === 'repair' ? ({ ...order, subject: 'electronic-locks' } as const) : order;
      const { total } = begin(dice, fight, who, how, task, ROUND).add(
        RULE,
        'Binder cuffs',
        how === 'repair' ? -12 : -16,
      );
      if (how === 'strength' && total <= 0) dice.log?.note(RULE, `At a score of ${total} there is no chance`);
      freed = (how === 'repair' || total > 0) && rollUnder(dice, who, total, 'the cuffs', RULE).passed;
    } else {
      spendTime(dice, fight, who, ROUND);
      if (how === 'weapon') freed = cut(dice, who, prisoner, order.with);
    }
    if (freed) prisoner.state.cuffs = 0;
    if (freed && (how === 'code' || how === 'repair'))
      stow(fight, who, fresh(fight.system, catalogItem(fight.system, 'binder-cuffs')));
    conclude(dice, RULE, freed ? 'freed' : 'still cuffed', `${prisoner.name} is ${freed ? 'free' : 'still cuffed'}`);
  },
});

function cut(dice: Dice, attacker: OsrFighter, { state }: OsrFighter, name: string | undefined): boolean {
  checkHands(dice, attacker);
  const { item: weapon } = weaponOf(attacker, name);
  const damage = rollDamage(dice, { attacker, make: makeOf(weapon), setting: 'normal' });
  const dr = weapon.lightsaber ? cutThrough(dice, CUFFS.dr) : CUFFS.dr;
  state.cuffs = Math.max(0, state.cuffs - Math.max(0, damage - dr));
  dice.log?.note(RULE, `${damage} less DR ${dr}: the cuffs have ${state.cuffs} hit points`);
  return state.cuffs === 0;
}
