import { type Dice, keepsTurns, Mention, type Narrowing, type Routine } from '../../../engine/index.ts';
import { osrAction } from '../action.ts';
import { checkHands, isOnGuard, isStanding, takeAction } from '../condition.ts';
import { fireModesOf, isArea, isMelee } from '../items.ts';
import type { Osr, OsrFight, OsrFighter } from '../schema.ts';
import { attackArea, jetPackOf } from './area.ts';
import { labelsOf, ownerOf, WeaponMention, weaponOf } from './arms.ts';
import { vehicleOf } from './crew.ts';
import { type Hand, PRIMARY_HAND, takeUp } from './hand.ts';
import { makeOf } from './make.ts';
import { attackInput, type Order } from './order.ts';
import { attackTargets, extraAttacks } from './volley.ts';

export const attack = osrAction({
  id: 'attack',
  title: 'Attack',
  summary: "A round's attacks: a blow, a shot, multi- or auto-fire, two weapons, a grenade or a vehicle's gun.",
  group: 'fight',
  onTurn: true,
  input: attackInput,
  offered: (_fight, fighter) => isStanding(fighter),
  narrow,
  run: (dice, fight, order) => new AttackRoutine(order).run(dice, fight),
  routine: (order) => new AttackRoutine(order),
});

class AttackRoutine implements Routine<Osr> {
  private readonly order: Order;
  private readonly attacker: Mention;
  private readonly weapon: WeaponMention;
  private readonly target: Mention | undefined;
  /** Whether the order has keys that only some weapons or moments allow. */
  private readonly doubtful: boolean;

  constructor(order: Order) {
    const [first] = order.at ?? [];
    this.order = order;
    this.attacker = new Mention(order.by);
    this.weapon = new WeaponMention(order.with);
    this.target = first === undefined ? undefined : new Mention(first);
    this.doubtful = order.aim !== undefined || order.jetFuel || order.cover === 'full';
  }

  run(dice: Dice, fight: OsrFight): void {
    const { order } = this;
    const attacker = this.attacker.in(fight);
    const aimed = attacker.state.aim;
    takeAction(dice, fight, attacker);
    checkHands(dice, attacker);
    if (isOnGuard(fight, attacker)) {
      dice.refuse('osr/lightsaber-specialist', `${attacker.name} is on guard, and makes no attack this round`);
    }
    const hand = takeUp(dice, fight, attacker, this.weapon, order, order.offHand === undefined ? 0 : PRIMARY_HAND);
    if (this.doubtful) checkAllowed(dice, fight, hand, order, aimed);
    const aim = order.aim ?? (hand.make.melee ? 0 : aimed);
    if (hand.make.area) attackArea(dice, fight, hand, order, aim);
    else attackTargets(dice, fight, hand, order, this.target, aim);
  }
}

function checkAllowed(dice: Dice, fight: OsrFight, { attacker, weapon }: Hand, order: Order, aimed: number): void {
  if (order.aim && isMelee(weapon)) dice.refuse('osr/aiming', `${weapon.name} cannot be aimed`);
  if (order.aim && order.aim > aimed && keepsTurns(fight)) {
    dice.refuse('osr/aiming', `${attacker.name} has not spent that long aiming`);
  }
  if (order.jetFuel && !weapon.flame) dice.refuse('osr/jet-pack', `${weapon.name} is not a flame weapon`);
  if (order.cover === 'full') dice.refuse('osr/cover', 'A target in full cover cannot be hit');
}

function narrow(fight: OsrFight, fighter: OsrFighter, draft: Partial<Order>): Narrowing {
  const vehicle = vehicleOf(fight, fighter);
  const owner = ownerOf(fight, fighter, draft.with);
  const arm = weaponOf(owner, draft.with);
  const { item: weapon } = arm;
  const isDirect = !isArea(weapon);
  const modes = fireModesOf(weapon);
  const settings = weapon.settings ?? ['normal', 'stun', 'ion'];
  const others = labelsOf(owner, (other) => other !== arm && other.ready && !isArea(other.item));
  return {
    with: [
      ...(vehicle ? labelsOf(vehicle) : []),
      ...labelsOf(fighter, ({ count }) => count),
      fighter.profile.unarmed.item.name,
    ],
    fire: modes.length > 1 && modes,
    setting: settings.length > 1 && settings,
    cover: isDirect,
    backstab: isDirect,
    offHand: isDirect && others.length > 0 && others,
    also: isDirect && draft.fire === 'auto',
    followThrough: !draft.once && extraAttacks(fighter, makeOf(weapon)) > 0,
    once: extraAttacks(fighter, makeOf(weapon)) > 0,
    aim: !isMelee(weapon) && !keepsTurns(fight),
    fastDraw: !keepsTurns(fight),
    jetFuel: weapon.flame === true && jetPackOf(fighter) !== undefined,
    point: !isDirect,
  };
}
