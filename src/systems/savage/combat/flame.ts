import { type Dice, fighterNamed, type Ground, groundOf } from '../../../engine/index.ts';
import { ONCE, rollPlain } from '../rolls.ts';
import type { Savage } from '../schema/shape.ts';
import { blowOf } from './blow.ts';
import { isDown, leaveDue } from './condition.ts';
import { harm } from './damage.ts';
import { cone, nowhere, opposition, rollAtArea, shelter, sweep } from './templates.ts';
import type { Attack } from './terms.ts';
import { CONE } from './weapons.ts';

/** An attack with the cone template; `fuelled` is a flamethrower's. Returns whether the skill die showed 1. */
export function flame(dice: Dice, attack: Attack, fuelled: boolean): boolean {
  const { fight, by, order, carried } = attack;
  const { make } = attack.terms;
  const ground = groundOf(fight, by, order);
  if (order.at && ground.distance > CONE.length) dice.refuse('savage/range', `A cone reaches only ${CONE.length}"`);
  const { raise, showsOne, caught } = dice.fold<number, Spray>(ONCE, NO_SPRAY, () =>
    spray(dice, attack, ground, fuelled),
  );
  for (const name of caught) {
    const victim = fighterNamed(fight, name);
    dice.against(victim, () => {
      dice.hit(victim);
      harm(dice, fight, victim, blowOf(dice, attack, victim, raise, shelter(attack, ground, victim)));
      if (!fuelled || isDown(victim) || victim.profile.isVehicle || victim.profile.armor.area > 0) return;
      victim.state.scorched = true;
      leaveDue(dice, victim.state);
    });
  }
  if (fuelled && carried && carried.left !== null && showsOne) {
    const dry = !rollPlain(dice, by, 1, 6, 'fuel', make.rule).atLeast(2);
    if (dry) carried.left = 0;
    dice.log?.outcome(make.rule, `${carried.item.name} ${dry ? 'runs out of fuel' : 'sputters, but has fuel left'}`);
  }
  return showsOne;
}

type Spray = { readonly raise: boolean; readonly showsOne: boolean; readonly caught: readonly string[] };
const NO_SPRAY: Spray = { raise: false, showsOne: false, caught: [] };

/** Everyone tries to get clear before any damage is rolled, so that exact odds can forget the totals. */
function spray(dice: Dice, attack: Attack, ground: Ground<Savage>, fuelled: boolean): Spray {
  const { roll } = rollAtArea(dice, attack, ground, fuelled ? 2 : 0);
  const successes = roll.successes();
  const caught: string[] = [];
  sweep(dice, attack.fight, ground, successes > 0 ? cone(ground) : nowhere, (victim) => {
    if (opposition(dice, victim, roll, 1) > 0) caught.push(victim.name);
  });
  return { raise: successes > 1, showsOne: roll.showsOne(), caught };
}
