import * as z from 'zod';
import { attackKeys, distanceBetween, fighterNamed } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { savageAction } from '../action.ts';
import { act, actionKeys } from '../combat/acting.ts';
import { isStanding } from '../combat/condition.ts';
import { armFor, checkReady } from '../combat/readying.ts';
import { damageOf, makeOf } from '../combat/weapons.ts';

const BARRIER_TOUGHNESS = 10;

export const breach = savageAction({
  id: 'breach',
  title: 'Break a barrier',
  summary: 'An action: damage of 10 or more destroys the nearest section.',
  group: 'fight',
  onTurn: true,
  input: z.object({ ...actionKeys, with: attackKeys.with }),
  offered: (fight, fighter) => isStanding(fighter) && fight.table.zones.some(({ power }) => power === 'barrier'),
  run(dice, fight, order) {
    const by = fighterNamed(fight, order.by);
    const { zones } = fight.table;
    const [section] = zones
      .filter(({ power }) => power === 'barrier')
      .sort((a, b) => distanceBetween(by.position, a.at) - distanceBetween(by.position, b.at));
    if (!section) throw new InputError('there is no barrier to break');
    const arm = armFor(by, order);
    const make = makeOf(arm?.item ?? by.profile.nature.fists);
    if (make.thrown) throw new InputError('a barrier is broken with a gun or a blade');
    const reach = arm?.item.range?.[2] ?? (make.style === 'melee' ? 1.5 : Number.POSITIVE_INFINITY);
    if (distanceBetween(by.position, section.at) > reach) dice.refuse('savage/range', 'The barrier is out of reach');
    if (act(dice, fight, by, order) === 0) return;
    if (arm) checkReady(dice, fight, by, arm, by.gear.indexOf(arm), 1);
    if (arm?.left && make.style !== 'cone') arm.left = Math.max(0, arm.left - 1);
    const damage = dice.roll(damageOf(make, by.profile.nature), by, 'damage', 'savage/damage');
    const falls = damage.atLeast(BARRIER_TOUGHNESS);
    if (falls) fight.table.zones = zones.filter((zone) => zone !== section);
    dice.result(falls ? 'a section falls' : 'it holds');
    dice.log?.outcome(
      'savage/powers',
      `Damage ${damage.value()} against Toughness ${BARRIER_TOUGHNESS}: the section ${falls ? 'falls' : 'holds'}`,
    );
  },
});
