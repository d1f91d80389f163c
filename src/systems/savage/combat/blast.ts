import { acingDice, sumOf } from '../../../dice/index.ts';
import {
  type Dice,
  distanceBetween,
  fighterNamed,
  type Ground,
  groundOf,
  type Position,
  towards,
} from '../../../engine/index.ts';
import { DIVE } from '../decisions.ts';
import { ONCE, test } from '../rolls.ts';
import type { Savage, SavageFighter } from '../schema/shape.ts';
import { blowOf } from './blow.ts';
import { isStanding, leaveDue } from './condition.ts';
import { harm } from './damage.ts';
import { circle, deviation, rollAtArea, shelter, sweep } from './templates.ts';
import type { Attack } from './terms.ts';
import { BURSTS } from './weapons.ts';

const JUST_OUTSIDE = 0.5;

/** A burst going off, and who has a hand on it. */
interface Burst {
  readonly spot: Position;
  readonly raise: boolean;
  readonly holder?: SavageFighter | undefined;
  readonly coverer?: SavageFighter | undefined;
}

function radiusOf({ terms: { weapon } }: Attack): number {
  return weapon.template && weapon.template !== 'cone' ? BURSTS[weapon.template] : BURSTS.small;
}

type Cast = { readonly successes: number; readonly band: number; readonly fumbled: boolean };
const NO_CAST: Cast = { successes: 0, band: 0, fumbled: false };

/** An attack with a burst template. Returns whether the skill die showed 1, if `watch`. */
export function lob(dice: Dice, attack: Attack, watch: boolean): boolean {
  const { fight, by, order } = attack;
  const { make } = attack.terms;
  const ground = groundOf(fight, by, order);
  if (order.coveredBy && make.detonator) dice.refuse(make.rule, 'A thermal detonator cannot be covered');
  // Exact odds merge the ways to miss before going through every spot where a miss can land.
  const { successes, band, fumbled } = dice.fold<number, Cast>(ONCE, NO_CAST, () => {
    const { roll, band } = rollAtArea(dice, attack, ground);
    return { successes: Math.max(0, roll.successes()), band, fumbled: watch && roll.showsOne() };
  });
  const spot = successes > 0 ? ground.aim : deviation(dice, attack, ground, band);
  explode(dice, attack, ground, intercept(dice, attack, ground, { spot, raise: successes > 1 }));
  return fumbled;
}

function intercept(dice: Dice, attack: Attack, ground: Ground<Savage>, burst: Burst): Burst {
  const { fight, order } = attack;
  const { weapon, make } = attack.terms;
  const name = order.thrownBackBy ?? order.coveredBy;
  if (name === undefined) return burst;
  const hero = fighterNamed(fight, name);
  const place = ground.placeOf(hero);
  if (!isStanding(hero) || distanceBetween(place, burst.spot) > radiusOf(attack)) {
    dice.log?.note(make.rule, `${hero.name} cannot get to it`);
    return burst;
  }
  if (order.coveredBy) {
    dice.log?.outcome(make.rule, `${hero.name} covers it, and takes twice the dice`);
    return { ...burst, coverer: hero };
  }
  if (test(dice, hero, 'agility', 1, make.rule, 'Throwing it back', hero.state.holding ? -2 : -4) < 1) {
    dice.log?.outcome(make.rule, `It goes off in ${hero.name}'s hand, for one more die`);
    return { ...burst, holder: hero };
  }
  dice.log?.outcome(make.rule, `${hero.name} throws it back`);
  const length = Math.min(distanceBetween(place, ground.from), weapon.range?.[2] ?? 0);
  return { spot: towards(place, ground.from, length), raise: false };
}

export function explode(dice: Dice, attack: Attack, ground: Ground<Savage>, burst: Burst): void {
  const { fight, terms } = attack;
  const { weapon, make, setting, damage: own } = terms;
  const { spot, raise, holder, coverer } = burst;
  const radius = radiusOf(attack);
  dice.log?.note(
    setting === 'anti-personnel' ? 'savage/gyroc' : make.rule,
    `${weapon.name} bursts over a radius of ${radius}"${weapon.ap > 0 ? `, with AP ${weapon.ap}` : ''}${make.detonator ? '. Nobody can evade it' : ''}`,
  );
  const muffled = coverer ? coverer.profile.toughness.total + coverer.profile.armor.torso : 0;
  sweep(dice, fight, ground, circle(spot, radius), (victim) => {
    const mayDive = !make.detonator && victim !== holder && victim !== coverer && isStanding(victim);
    if (mayDive && dice.decide(DIVE, victim) === 'yes' && dives(dice, victim, ground.placeOf(victim), spot, radius))
      return;
    dice.hit(victim);
    dice.log?.note('savage/area', `${victim.name} is in the burst`);
    const extra =
      victim === coverer ? own : victim === holder && acingDice(1, Number(/d(\d+)/.exec(own.text)?.[1] ?? 6));
    const blow = blowOf(
      dice,
      attack,
      victim,
      raise,
      shelter(attack, ground, victim),
      extra ? sumOf(own, extra) : undefined,
    );
    if (victim !== coverer) blow.bonus?.add(make.rule, 'Covered by a body', -muffled);
    harm(dice, fight, victim, blow);
  });
}

function dives(dice: Dice, diver: SavageFighter, place: Position, spot: Position, radius: number): boolean {
  if (test(dice, diver, 'agility', 1, 'savage/diving-clear', 'Diving clear', -2) < 1) return false;
  diver.state.thrownTo = towards(spot, place, radius + JUST_OUTSIDE);
  leaveDue(dice, diver.state);
  dice.log?.outcome('savage/diving-clear', `${diver.name} dives clear`);
  return true;
}
