import { plainDice } from '../../../dice/index.ts';
import {
  type Dice,
  deviate,
  distanceBetween,
  fighterNamed,
  type Ground,
  groundOf,
  isInCone,
  type Position,
} from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { D20 } from '../checks.ts';
import type { Weapon } from '../items.ts';
import { isDevice, type Osr, type OsrFight, type OsrFighter } from '../schema.ts';
import { hits } from './armor-class.ts';
import { checkAmmunition, spendAmmunition } from './arms.ts';
import { shelterOf } from './crew.ts';
import { bonusOf, type Hand } from './hand.ts';
import { land } from './harm.ts';
import type { Order } from './order.ts';
import { addRange, addSight, checkRange, incrementAt } from './to-hit.ts';

const SPOT_AC = 10;
/** By the d8, clockwise from the line of fire. */
const WAYS = ['long', 'long and right', 'right', 'short and right', 'short', 'short and left', 'left', 'long and left'];
const FLAME_FUEL = 0.5;

export const jetPackOf = ({ gear }: OsrFighter) => gear.filter(isDevice).find(({ item, ready }) => item.flies && ready);

/** A grenade, a missile or a flame: everyone caught saves for half. */
export function attackArea(dice: Dice, fight: OsrFight, hand: Hand, order: Order, aim: number): void {
  const { attacker, weapon, arm } = hand;
  checkAreaOrder(order);
  const ground = groundOf(fight, hand.owner, order);
  if (order.jetFuel) burnJetFuel(dice, attacker);
  else {
    checkAmmunition(dice, arm, 1);
    spendAmmunition(dice, arm, 1);
  }
  dice.attack(attacker, weapon);
  const { cone } = weapon;
  if (cone === undefined) checkRange(dice, fight, hand.make, ground.distance, true);
  else if (ground.distance > cone) dice.refuse('osr/range', `${weapon.name} reaches ${cone} m`);
  const exposed = caughtAt(fight, weapon, ground, ground.aim);
  // Most of the places where a miss can land catch the same fighters, so exact odds merge them here.
  const caught = dice.fold(ONCE, exposed, () => {
    const centre = cone === undefined ? landing(dice, fight, hand, order, ground, aim) : ground.aim;
    return centre === ground.aim ? exposed : caughtAt(fight, weapon, ground, centre);
  });
  dice.log?.outcome('osr/blasts', `${weapon.name} catches ${caught.join(', ') || 'nobody'}`);
  // Those who were lucky have odds too.
  for (const fighter of ground.named) if (!caught.includes(fighter.name)) dice.against(fighter, spare);
  for (const name of exposed) if (!caught.includes(name)) dice.against(fighterNamed(fight, name), spare);
  // The thrower comes last, since every victim's step reads the thrower.
  for (const name of caught) if (name !== attacker.name) engulf(dice, fight, hand, fighterNamed(fight, name));
  if (caught.includes(attacker.name)) engulf(dice, fight, hand, attacker);
}

const ONCE = [null];
const spare = (): void => {};

function caughtAt(
  fight: OsrFight,
  { blast = 0, cone }: Weapon,
  ground: Ground<Osr>,
  centre: Position,
): readonly string[] {
  const shape = cone === undefined ? undefined : { length: cone, width: cone };
  const names: string[] = [];
  for (const fighter of fight.fighters) {
    const place = ground.placeOf(fighter);
    if (shape ? isInCone(place, ground.from, centre, shape) : distanceBetween(place, centre) <= blast)
      names.push(fighter.name);
  }
  return names;
}

function engulf(dice: Dice, fight: OsrFight, hand: Hand, victim: OsrFighter): void {
  dice.against(victim, () => {
    const shelter = shelterOf(fight, victim);
    if (shelter) dice.log?.note('osr/vehicles', `${victim.name} is safe inside ${shelter.name}`);
    else land(dice, fight, hand, victim);
  });
}

const DIRECT_ONLY = ['offHand', 'also', 'followThrough', 'backstab', 'cover'] as const;

function checkAreaOrder(order: Order): void {
  const { offHand, also, followThrough, backstab, cover, fire } = order;
  if (!(offHand || also || followThrough || backstab || cover) && fire === 'single') return;
  throw new InputError(`"${DIRECT_ONLY.find((key) => order[key]) ?? 'fire'}" has no bearing on an area attack`);
}

function landing(dice: Dice, fight: OsrFight, hand: Hand, order: Order, ground: Ground<Osr>, aim: number): Position {
  const { attacker, weapon } = hand;
  const rollToHit = () => {
    const bonus = bonusOf(dice, fight, hand, order).add('osr/aiming', 'Aiming', 2 * aim);
    addRange(dice, bonus, hand.make, ground.distance);
    addSight(bonus, fight, attacker, ground.distance);
    return dice.roll(D20, attacker, 'attack', 'osr/attack', bonus);
  };
  const roll = order.roll === undefined ? rollToHit() : dice.called(order.roll, attacker, 'attack');
  if (hits(dice, roll, SPOT_AC, 'the spot aimed at')) return ground.aim;
  const way = dice.roll(plainDice(1, 8), attacker, 'direction', 'osr/blasts').value();
  const further = dice.sum('Deviation bonus', 'bonus');
  further.add(
    'osr/blasts',
    'Increments',
    weapon.increment ? Math.min(10, incrementAt(hand.make, ground.distance) + 1) : 1,
  );
  const length = dice.roll(plainDice(1, 4), attacker, 'deviation', 'osr/blasts', further).value();
  dice.log?.note('osr/blasts', `It lands ${length} m off, ${WAYS[way - 1]}`);
  return deviate(ground.from, ground.aim, (way - 1) / WAYS.length, length);
}

function burnJetFuel(dice: Dice, attacker: OsrFighter): void {
  const pack = jetPackOf(attacker);
  if (!pack || (pack.left ?? Infinity) < FLAME_FUEL)
    dice.refuse('osr/jet-pack', `${attacker.name} has no jet pack fuel`);
  if (!pack || pack.left === null) return;
  pack.left = Math.max(0, pack.left - FLAME_FUEL);
  dice.log?.note('osr/jet-pack', `The flame burns half a round of fuel, leaving ${pack.left}`);
}
