import * as z from 'zod';
import { DAY, type Dice, defineAction, field, fighterNamed, HOUR, passTime } from '../../../engine/index.ts';
import { D } from '../code.ts';
import { inflict } from '../combat/damage.ts';
import { clearStuns, inWords, setWound, woundOf } from '../combat/injury.ts';
import { isDying } from '../combat/recovery.ts';
import { follows } from '../combat/shot.ts';
import { rollPlain, rollPool } from '../rolls.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import type { Condition } from '../schema/state.ts';
import { conclude, who } from './attempt.ts';
import { BETTER, checkPatient, isPatient } from './first-aid.ts';

interface Course {
  readonly days: number;
  /** The least Strength roll that is no worse. Two more is better. */
  readonly holds: number;
  readonly worse: Condition;
  readonly bacta: readonly [dice: number, unit: number];
}

const COURSES: Partial<Record<Condition, Course>> = {
  wounded: { days: 3, holds: 5, worse: 'wounded-twice', bacta: [1, HOUR] },
  'wounded-twice': { days: 3, holds: 5, worse: 'incapacitated', bacta: [1, HOUR] },
  incapacitated: { days: 14, holds: 7, worse: 'mortally-wounded', bacta: [4, HOUR] },
  'mortally-wounded': { days: 35, holds: 7, worse: 'killed', bacta: [1, DAY] },
};

const isWounded = (_fight: D6Fight, fighter: D6Fighter): boolean =>
  isPatient(fighter) && woundOf(fighter.state) !== 'unharmed';

function courseFor(dice: Dice, patient: D6Fighter, rule: 'd6/bacta' | 'd6/natural-healing'): Course | undefined {
  checkPatient(patient);
  const course = COURSES[woundOf(patient.state)];
  if (!course) dice.unable(rule, `${patient.name} has no wound that can heal`);
  dice.involve(patient);
  return course;
}

export const heal = defineAction({
  id: 'heal',
  title: 'Heal naturally',
  summary: 'Rests for as long as the wound needs, then rolls Strength to get better or worse.',
  group: 'task',
  input: z.object({
    by: who,
    rest: z.enum(['normal', 'active', 'double']).default('normal').meta({ title: 'Rest' }),
  }),
  offered: isWounded,
  run(dice, fight: D6Fight, { by, rest }) {
    const patient = fighterNamed(fight, by);
    const { state, name } = patient;
    const course = courseFor(dice, patient, 'd6/natural-healing');
    if (!course) return;
    if (isDying(patient) || state.stableUntil !== null) {
      dice.unable('d6/dying', `${name} must first be stabilised and given a medpac`);
    }
    const wound = woundOf(state);
    passTime(dice, fight, course.days * DAY * (rest === 'double' ? 2 : 1), rest !== 'active');
    if (state.condition === 'killed') return;
    const pool = dice
      .sum('Strength dice', 'pips')
      .add('d6/natural-healing', 'Strength', patient.profile.strength)
      .add('d6/natural-healing', 'Staying active', rest === 'active' ? -D : 0)
      .add('d6/natural-healing', 'Double rest', rest === 'double' ? D : 0);
    const roll = rollPool(dice, fight, patient, pool, 'healing');
    dice.log?.note(
      'd6/natural-healing',
      `${roll?.value() ?? 0} against ${course.holds} to hold and ${course.holds + 2} to mend`,
    );
    const outcome = [course.worse, wound, BETTER[wound]][roll?.steps(course.holds, 2, 2) ?? 0] ?? wound;
    setWound(state, outcome, false);
    conclude(dice, 'd6/natural-healing', `${outcome === wound ? 'still' : 'now'} ${inWords(outcome)}`, name);
  },
});

export const bacta = defineAction({
  id: 'bacta',
  title: 'Bacta tank',
  summary: 'Heals every wound, in hours or days.',
  group: 'task',
  input: z.object({ by: field.fighter('Patient') }),
  offered: isWounded,
  run(dice, fight: D6Fight, { by }) {
    const patient = fighterNamed(fight, by);
    const course = courseFor(dice, patient, 'd6/bacta');
    if (!course) return;
    const [count, unit] = course.bacta;
    const time = rollPlain(dice, patient, count, `${unit === DAY ? 'days' : 'hours'} in the tank`, 'd6/bacta').value();
    clearStuns(patient.state);
    setWound(patient.state, 'unharmed', false);
    passTime(dice, fight, time * unit, true);
    conclude(dice, 'd6/bacta', 'healed', patient.name);
  },
});

const FALLS = [
  [51, 9],
  [31, 7],
  [19, 5],
  [13, 4],
  [7, 3],
  [3, 2],
] as const;

export const fall = defineAction({
  id: 'fall',
  title: 'Fall',
  summary: 'Takes the damage of a fall.',
  group: 'task',
  input: z.object({ by: who, height: field.length('Metres fallen') }),
  offered: (_fight: D6Fight, { sheet, state }) => !sheet.vehicle && state.condition !== 'killed',
  run(dice, fight: D6Fight, { by, height }) {
    const victim = fighterNamed(fight, by);
    const [, count] = FALLS.find(([least]) => height >= least) ?? [];
    if (!follows(dice, victim)) return;
    if (!count) return dice.log?.outcome('d6/falling', 'A fall of under 3 m does no damage');
    const damage = dice.sum('Damage', 'pips').add('d6/falling', `A fall of ${height} m`, count * D);
    dice.hit(victim);
    inflict(dice, fight, victim, {
      source: { name: 'The fall' },
      damage,
      type: 'physical',
      stun: false,
      scale: victim.profile.scale,
    });
  },
});
