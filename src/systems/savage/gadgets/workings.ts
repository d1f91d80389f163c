import {
  type Dice,
  deviate,
  distanceBetween,
  fighterNamed,
  formatLength,
  formatSpan,
  groundOf,
  titleOf,
  towards,
} from '../../../engine/index.ts';
import { checkWithinReach } from '../combat/acting.ts';
import { lob } from '../combat/blast.ts';
import { isDown, leaveDue, shake, standing } from '../combat/condition.ts';
import { flame } from '../combat/flame.ts';
import { attackBonus } from '../combat/modifiers.ts';
import { strike } from '../combat/strike.ts';
import { circle, cone, nowhere, opposition, rollAtArea, sweep } from '../combat/templates.ts';
import type { Attack } from '../combat/terms.ts';
import { BURSTS } from '../combat/weapons.ts';
import { bonusOf, rollPlain, test } from '../rolls.ts';
import type { SavageFighter } from '../schema/shape.ts';
import type { Zone } from '../schema/table.ts';
import { type Throw, throwTrait } from '../throw.ts';
import { addEffect } from './effects.ts';
import type { PowerId } from './powers.ts';

const RULE = 'savage/powers';

/** One use of a gadget. */
export interface Use {
  readonly power: PowerId;
  readonly attack: Attack;
  readonly points: number;
  readonly seconds: number;
  readonly obscure: boolean;
}

/** Works a power, and returns whether the Repair die showed 1. */
type Working = (dice: Dice, use: Use) => boolean;

const bestow: Working = (dice, { power, attack, seconds }) => {
  const { fight, by, order } = attack;
  const target = fighterNamed(fight, order.at?.[0] ?? by.name);
  checkWithinReach(dice, fight, by, target);
  const roll = throwTrait(dice, by, attack.terms.ability, attackBonus(dice, attack, 'Repair modifier'), order.roll);
  const successes = roll.successes();
  if (successes > 0) addEffect(target, { power, raise: successes > 1, seconds });
  dice.result(successes > 0 ? 'it works' : 'it fails');
  const gain = `${target.name} has ${titleOf(power)}${successes > 1 ? ', with a raise,' : ''} for ${formatSpan(seconds)}`;
  dice.log?.outcome(RULE, successes > 0 ? gain : 'Nothing happens');
  return roll.showsOne();
};

/** A barrier's sections stand side by side, across the line from the user. */
const conjure: Working = (dice, { power, attack, points, seconds, obscure }) => {
  const { fight, by, order } = attack;
  const ground = groundOf(fight, by, order);
  const { roll } = rollAtArea(dice, attack, ground);
  const works = roll.successes() > 0;
  const kind = power === 'barrier' ? power : obscure ? 'obscure' : 'light';
  const count = kind === 'barrier' ? points : 1;
  const zones = Array.from(
    { length: count },
    (_, section): Zone => ({
      power: kind,
      at: deviate(ground.from, ground.aim, 0.25, section - (count - 1) / 2),
      seconds,
    }),
  );
  if (works) fight.table.zones = [...fight.table.zones, ...zones].slice(-1000);
  dice.result(works ? 'it works' : 'it fails');
  const what =
    kind === 'barrier' ? `A barrier ${count}" wide stands` : `A Large burst of ${obscure ? 'darkness' : 'light'} hangs`;
  dice.log?.outcome(
    RULE,
    works ? `${what} at ${ground.aim.map(formatLength).join(', ')} for ${formatSpan(seconds)}` : 'Nothing happens',
  );
  return roll.showsOne();
};

type Affliction = (dice: Dice, victim: SavageFighter, roll: Throw, use: Use) => void;

/** `radiusFor` gives the burst that so many points buy: 0 for the target alone, and nothing for a cone. */
function afflict(radiusFor: (points: number) => number | undefined, affliction: Affliction): Working {
  return (dice, use) => {
    const { fight, by, order } = use.attack;
    const ground = groundOf(fight, by, order);
    const { roll } = rollAtArea(dice, use.attack, ground);
    const radius = radiusFor(use.points);
    const catches = roll.successes() < 1 ? nowhere : radius === undefined ? cone(ground) : circle(ground.aim, radius);
    sweep(dice, fight, ground, catches, (victim) => {
      if (victim.sheet.vehicle || isDown(victim) || (radius === 0 && victim !== ground.named[0])) return;
      dice.hit(victim);
      affliction(dice, victim, roll, use);
    });
    return roll.showsOne();
  };
}

const resists = (dice: Dice, victim: SavageFighter, trait: string, roll: Throw): boolean =>
  test(dice, victim, trait, 1, RULE, 'Against a raise', roll.successes() > 1 ? -2 : 0) > 0;

const blind: Affliction = (dice, victim, roll) => {
  const agility = victim.profile.ability('agility');
  const bonus = bonusOf(dice, victim, agility).add(RULE, 'Looking away', roll.successes() > 1 ? -4 : -2);
  const glance = throwTrait(dice, victim, agility, bonus);
  const blinded = glance.showsOne();
  if (glance.successes() > 0 && !blinded) return;
  shake(dice, victim);
  addEffect(victim, { power: 'blind', raise: blinded, seconds: null });
  dice.log?.outcome(
    RULE,
    `${victim.name} is Shaken, and until that passes ${blinded ? 'blind: -6, and Parry 2' : 'dazzled: -2 Parry'}`,
  );
};

const entangle: Affliction = (dice, victim, roll) => {
  const margin = opposition(dice, victim, roll, 2);
  if (margin === 0) return;
  addEffect(victim, { power: 'entangle', raise: margin > 1, seconds: null });
  dice.log?.outcome(
    RULE,
    `${victim.name} is ${margin > 1 ? 'held fast' : 'entangled'}: -2 to Pace and to Agility and Strength skills`,
  );
};

const stun: Affliction = (dice, victim, roll) => {
  if (!resists(dice, victim, 'vigor', roll)) shake(dice, victim);
  dice.log?.outcome(RULE, standing(victim));
};

const hurl: Affliction = (dice, victim, roll, { power, attack: { by } }) => {
  if (resists(dice, victim, 'strength', roll)) return;
  const { state, position } = victim;
  const length = rollPlain(dice, by, 2, 6, 'inches thrown', RULE).value();
  state.thrownTo =
    power === 'pummel'
      ? towards(by.position, position, distanceBetween(by.position, position) + length)
      : deviate(by.position, position, rollPlain(dice, by, 1, 12, 'direction', RULE).value() / 12, length);
  state.prone = true;
  leaveDue(dice, state);
  dice.log?.outcome(RULE, `${victim.name} is thrown ${length}", and is prone`);
};

const oneOrMedium = (points: number): number => (points > 2 ? BURSTS.medium : 0);

export const WORKINGS: Readonly<Record<PowerId, Working>> = {
  armor: bestow,
  barrier: conjure,
  blast: (dice, { attack }) => lob(dice, attack, true),
  blind: afflict(oneOrMedium, blind),
  bolt: (dice, { attack }) => strike(dice, attack, true),
  burst: (dice, { attack }) => flame(dice, attack, false),
  'damage-field': bestow,
  darksight: bestow,
  entangle: afflict(oneOrMedium, entangle),
  'environmental-protection': bestow,
  farsight: bestow,
  fly: bestow,
  havoc: afflict((points) => (points > 2 ? BURSTS.large : BURSTS.medium), hurl),
  'light-obscure': conjure,
  pummel: afflict(() => undefined, hurl),
  smite: bestow,
  stun: afflict(() => BURSTS.medium, stun),
  'wall-walker': bestow,
};
