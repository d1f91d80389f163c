import { type Dice, keepsTurns, labelOf, type Sum } from '../../../engine/index.ts';
import type { Style } from '../characters/profile.ts';
import { isWorking } from '../condition.ts';
import type { Setting, Weapon } from '../items.ts';
import type { Arm, OsrFight, OsrFighter } from '../schema.ts';
import { ownerOf, type WeaponMention } from './arms.ts';
import { isOutflying, OUTFLYING } from './crew.ts';
import { isDrawnFreely } from './drawing.ts';
import type { Blow } from './harm.ts';
import { type Make, makeOf } from './make.ts';
import type { Order } from './order.ts';
import { addAttacker } from './to-hit.ts';

export const PRIMARY_HAND = -2;
export const OFF_HAND = -4;

/** One weapon as it is being used in an attack. */
export interface Hand extends Blow {
  readonly weapon: Weapon;
  readonly arm: Arm;
  /** The attacker, or the vehicle whose gun it is. */
  readonly owner: OsrFighter;
  readonly style: Style;
  /** For fighting with two weapons. */
  readonly penalty: number;
  readonly rushed: boolean;
}

export function styleOf({ state }: OsrFighter, { melee, lightsaber, personal }: Make): Style {
  if (melee) return lightsaber ? 'lightsaber' : 'melee';
  return state.aboard === null && personal ? 'ranged' : 'gunnery';
}

export function takeUp(
  dice: Dice,
  fight: OsrFight,
  attacker: OsrFighter,
  named: WeaponMention,
  order: Order,
  penalty: number,
): Hand {
  const owner = ownerOf(fight, attacker, named.name);
  const arm = named.in(owner);
  const make = named.makeOf(arm);
  if (owner !== attacker || arm.count === 0 || order.fastDraw || !arm.ready)
    ready(dice, fight, attacker, owner, arm, order);
  const setting =
    order.setting === undefined && arm.setting === null ? make.usualSetting : chosenSetting(dice, fight, arm, order);
  const { fire } = order;
  if (fire !== 'single' && !(fire === 'auto' ? make.auto : make.multi)) refuseMode(dice, arm, order);
  const style = styleOf(attacker, make);
  const { drawing } = attacker.state;
  const rushed = order.fastDraw || (drawing !== null && drawing === labelOf(owner, arm));
  return { attacker, weapon: make.weapon, make, setting, arm, owner, style, penalty, rushed };
}

function ready(dice: Dice, fight: OsrFight, attacker: OsrFighter, owner: OsrFighter, arm: Arm, order: Order): void {
  if (owner !== attacker && !isWorking(owner)) dice.unable('osr/vehicles', `${owner.name} is out of action`);
  if (arm.count === 0) dice.refuse('osr/reloading', `${attacker.name} has no ${arm.item.name} left`);
  if (order.fastDraw && keepsTurns(fight)) {
    dice.refuse('osr/fast-draw', 'A fast draw changes initiative, so declare it first with "fast-draw"');
  }
  if (!arm.ready && owner === attacker) bringToHand(dice, attacker, arm, order);
}

function refuseMode(dice: Dice, { item }: Arm, { fire }: Order): void {
  dice.refuse(fire === 'auto' ? 'osr/auto-fire' : 'osr/multi-fire', `${item.name} has no ${fire}-fire`);
}

function bringToHand(dice: Dice, attacker: OsrFighter, arm: Arm, { fastDraw }: Order): void {
  const { name, thrown } = arm.item;
  if (isDrawnFreely(attacker, arm.item)) dice.log?.note('osr/lightsaber-specialist', `${name} is drawn freely`);
  else if (!fastDraw && !thrown) dice.refuse('osr/fast-draw', `${name} is not in hand: draw it`);
  arm.ready = true;
}

function chosenSetting(dice: Dice, fight: OsrFight, arm: Arm, order: Order): Setting {
  const { name, settings, type } = arm.item;
  const setting = order.setting ?? arm.setting ?? makeOf(arm.item).usualSetting;
  if (settings?.includes(setting) === false && !(setting === 'ion' && type === 'ion')) {
    dice.refuse('osr/stun', `${name} has no ${setting} setting`);
  }
  if (arm.setting !== setting && keepsTurns(fight)) {
    dice.log?.note('osr/stun', `${name} is switched to ${setting}, a free action`);
    arm.setting = setting;
  }
  return setting;
}

/** Everything in an attack's bonus that does not depend on the target. */
export function bonusOf(dice: Dice, fight: OsrFight, hand: Hand, order: Order): Sum {
  const { attacker } = hand;
  const sum = addAttacker(dice.sum('Attack bonus', 'bonus'), attacker, hand.style);
  if (order.fire === 'multi') sum.add('osr/multi-fire', 'Multi-fire', -2);
  if (order.fire === 'auto') sum.add('osr/auto-fire', 'Auto-fire', -2);
  if (hand.penalty !== 0 || hand.rushed || hand.make.awkward || attacker.state.hurried) addHandling(sum, hand);
  if (isOutflying(fight, attacker)) sum.add('osr/piloting', 'Won the maneuver', OUTFLYING);
  return order.modifier === 0 ? sum : sum.add('table/modifier', 'GM modifier', order.modifier);
}

function addHandling(sum: Sum, hand: Hand): void {
  const { attacker, weapon, arm, penalty } = hand;
  sum.add('osr/two-weapons', penalty === OFF_HAND ? 'Off hand' : 'Primary hand', penalty);
  if (hand.rushed) addRush(sum, hand);
  if (weapon.holster === 'swivel' && !arm.unhooked) sum.add('osr/fast-draw', 'Swivel rig', -1);
  if (attacker.state.hurried) sum.add('osr/reloading', 'Hurried reload', -2);
  if (weapon.tool) addTool(sum, hand);
}

function addRush(sum: Sum, { attacker, weapon }: Hand): void {
  if (isDrawnFreely(attacker, weapon)) sum.strike('osr/lightsaber-specialist', 'Drawn this round', -2);
  else if (attacker.profile.fastDraw === null) sum.add('osr/fast-draw', 'Drawn this round', -2);
  else sum.strike('osr/fast-draw', 'Drawn this round', -2);
}

function addTool(sum: Sum, { attacker, arm }: Hand): void {
  if (arm.mounted && attacker.profile.electrical) sum.strike('osr/kits', 'A tool, but on its mount', -2);
  else sum.add('osr/kits', 'A tool as a weapon', -2);
}
