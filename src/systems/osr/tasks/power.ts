import * as z from 'zod';
import {
  counted,
  distanceBetween,
  field,
  fighterNamed,
  formatSpan,
  HOUR,
  refit,
  secondsIn,
  takeAway,
} from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { by, osrAction } from '../action.ts';
import { shelterOf } from '../combat/crew.ts';
import { suffer } from '../combat/harm.ts';
import { saves } from '../saves.ts';
import { SIZES } from '../schema.ts';
import { has, need, spendTime } from './task.ts';

const OVERLOAD = 6;

export const runGenerator = osrAction({
  id: 'run-generator',
  title: 'Run a generator',
  summary: 'Powers a vehicle or structure for a time. The largest wear the generator out.',
  group: 'task',
  input: z.object({ by, size: z.enum(SIZES).meta({ title: 'Size powered' }), time: field.duration('How long') }),
  offered: has('power-generator'),
  run(dice, fight, order) {
    const who = fighterNamed(fight, order.by);
    const generator = need(dice, fight, who, 'power-generator', 'osr/power');
    if (generator?.left === 0) dice.refuse('osr/power', 'The generator is disabled, and must be replaced');
    // Its life is counted in hours at Colossal size.
    const wear = order.size === 'frigate' ? 24 : order.size === 'colossal' ? 1 : 0;
    const life = wear > 0 && generator?.left ? Math.round((generator.left * HOUR) / wear) : Infinity;
    const seconds = Math.min(secondsIn(order.time), life);
    spendTime(dice, fight, who, seconds);
    if (generator?.left && wear > 0) generator.left = ((life - seconds) * wear) / HOUR;
    const after =
      life === Infinity
        ? 'could go on for good'
        : seconds < life
          ? `has ${formatSpan(life - seconds)} left at this size`
          : 'is now disabled';
    dice.log?.outcome('osr/power', `The generator runs for ${formatSpan(seconds)}, and ${after}`);
  },
});

export const overload = osrAction({
  id: 'overload',
  title: 'Generator explodes',
  summary: 'A running generator is destroyed: 8d6 to everyone within 6 m, save for half.',
  group: 'table',
  input: z.object({ by: field.fighter('Its owner'), point: field.position('Where it stands').optional() }),
  offered: (_fight, { gear }) => gear.some(({ item }) => item.id === 'power-generator'),
  run(dice, fight, order) {
    const owner = fighterNamed(fight, order.by);
    const generator = need(dice, fight, owner, 'power-generator', 'osr/power');
    if (generator) takeAway(fight, owner, generator);
    const caught = fight.fighters.filter(
      (one) => distanceBetween(one.position, order.point ?? owner.position) <= OVERLOAD && !shelterOf(fight, one),
    );
    dice.log?.outcome(
      'osr/power',
      `The generator explodes, catching ${caught.map(({ name }) => name).join(', ') || 'nobody'}`,
    );
    for (const victim of caught) {
      dice.against(victim, () => {
        dice.hit(victim);
        suffer(dice, victim, { name: 'The generator' }, '8d6', 'osr/power', saves(dice, fight, victim, 'blast'));
      });
    }
  },
});

export const recharge = osrAction({
  id: 'recharge',
  title: 'Recharge',
  summary: 'Four hours in a recharger refill one drained power pack or energy cell.',
  group: 'gear',
  input: z.object({ by, mains: field.flag("On a ship's or building's power") }),
  offered: (fight, fighter) =>
    has('power-recharger')(fight, fighter) && fighter.gear.some(({ drained }) => drained > 0),
  run(dice, fight, order) {
    const who = fighterNamed(fight, order.by);
    const pack = who.gear.find(({ drained }) => drained > 0);
    if (!pack) throw new InputError(`${who.name} has nothing drained to recharge`);
    const recharger = need(dice, fight, who, 'power-recharger', 'osr/power');
    if (!order.mains && recharger?.left === 0) dice.refuse('osr/power', 'The recharger has no charges left');
    spendTime(dice, fight, who, 4 * HOUR);
    if (!order.mains && recharger?.left) recharger.left = Math.max(0, recharger.left - 1);
    pack.drained--;
    pack.count++;
    refit(fight, who);
    dice.log?.outcome(
      'osr/power',
      `${pack.item.name} is recharged, making ${pack.count}. The recharger holds ${counted(recharger?.left ?? 0, 'charge')}`,
    );
  },
});
