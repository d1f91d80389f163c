import { acingDice, type Pool, sumOf } from '../../../dice/index.ts';
import { type RuleId, Sum } from '../../../engine/index.ts';
import type { Ability } from '../characters/abilities.ts';
import type { Nature } from '../characters/nature.ts';
import type { Location } from '../characters/profile.ts';
import type { Setting, Weapon } from '../schema/items.ts';
import type { Possession, SavageFight, SavageFighter } from '../schema/shape.ts';
import type { Options } from '../schema/table.ts';
import { stepOf } from '../schema/traits.ts';
import { type AttackOrder, coverOf } from './order.ts';
import { Targets } from './targets.ts';
import { damageOf, fireFault, type Make, makeOf, RAPID_DICE, roundsPerDie, type Style, styleOf } from './weapons.ts';

export const AUTOFIRE = -2;
const CALLED_SHOTS = { limb: -2, disarm: -2, head: -4, small: -4, tiny: -6 };
const ARMOR_PIERCING = 8;
export const RAISE_DIE = acingDice(1, 6);
const MOST_KEPT = 64;

/** An attack that has been allowed and paid for, and is ready to roll. */
export interface Attack {
  readonly fight: SavageFight;
  readonly by: SavageFighter;
  readonly order: AttackOrder;
  readonly terms: Terms;
  readonly targets: Targets;
  readonly carried: Possession | undefined;
  /** The vehicle whose gun it is. */
  readonly platform: SavageFighter | undefined;
  readonly dice: number;
  readonly actions: number;
}

/** The keys of an order that its terms follow from. `isAlike` must compare every one. */
type Manner = Pick<
  AttackOrder,
  'fire' | 'cover' | 'modifier' | 'calledShot' | 'wildAttack' | 'drop' | 'offHand' | 'oneHanded' | 'braced' | 'light'
>;

function isAlike(a: Manner, b: Manner): boolean {
  return (
    a.fire === b.fire &&
    a.wildAttack === b.wildAttack &&
    a.cover === b.cover &&
    a.modifier === b.modifier &&
    a.calledShot === b.calledShot &&
    a.light === b.light &&
    a.drop === b.drop &&
    a.offHand === b.offHand &&
    a.oneHanded === b.oneHanded &&
    a.braced === b.braced
  );
}

/** A fighter attacks in only a few ways, so the terms of each are kept with their nature. */
export function termsOf(nature: Nature, order: Manner, weapon: Weapon, setting: Setting, mounted: boolean): Terms {
  const { repertoire } = nature;
  for (const known of repertoire) {
    if (
      known.weapon === weapon &&
      known.setting === setting &&
      known.mounted === mounted &&
      isAlike(known.manner, order)
    )
      return known;
  }
  const terms = new Terms(nature, order, weapon, setting, mounted);
  if (repertoire.push(terms) > MOST_KEPT) repertoire.shift();
  return terms;
}

/** All of an attack that follows from the order, the weapon and the wielder's sheet, whatever the moment. */
export class Terms {
  readonly nature: Nature;
  readonly manner: Manner;
  readonly weapon: Weapon;
  readonly setting: Setting;
  /** A vehicle's gun. */
  readonly mounted: boolean;
  readonly ability: Ability;
  readonly make: Make;
  readonly style: Style;
  readonly melee: boolean;
  /** It is aimed at a place, and not at any one fighter. */
  readonly area: boolean;
  /** The guard that it leaves the attacker with. */
  readonly guard: 'wild-attack' | 'rapid-attack' | undefined;
  /** A double tap with a blaster. */
  readonly mayOverheat: boolean;
  /** Moving would cost -2. */
  readonly needsStillness: boolean;
  /** The edges of Short and Medium range, and the furthest that it goes; all 0 for a weapon with no range. */
  readonly short: number;
  readonly medium: number;
  readonly longest: number;
  /** Why the weapon cannot be fired that way, if it cannot. */
  readonly fault: readonly [RuleId, string] | undefined;
  /** The dice of autofire or a Rapid Attack; 0 if it is one roll, with no choice. */
  readonly mostDice: number;
  readonly roundsPerDie: number;
  /** Autofire that costs nothing while the shooter stands still. */
  readonly rockAndRoll: boolean;
  readonly blasterslinger: boolean;
  readonly cover: number;
  readonly light: Options['light'];
  readonly toHit = new Sum();
  readonly toDamage = new Sum();
  readonly damage: Pool;
  /** The same, on a hit with a raise. */
  readonly raisedDamage: Pool;
  readonly location: Location;
  readonly ap: number;

  constructor(nature: Nature, order: Manner, weapon: Weapon, setting: Setting, mounted: boolean, trait?: string) {
    const make = makeOf(weapon);
    const style = styleOf(make, setting);
    const automatic = order.fire === 'auto' || order.fire === 'suppressive';
    this.nature = nature;
    this.manner = order;
    this.weapon = weapon;
    this.setting = setting;
    this.mounted = mounted;
    this.ability = nature.ability(trait ?? (mounted ? 'gunnery' : make.skill));
    this.make = make;
    this.style = style;
    this.melee = style === 'melee';
    this.area = style === 'burst' || style === 'cone' || order.fire === 'suppressive';
    this.guard = order.fire === 'rapid-attack' ? 'rapid-attack' : order.wildAttack ? 'wild-attack' : undefined;
    this.mayOverheat = order.fire === 'double-tap' && make.blaster;
    const [short, medium, long] = make.range ?? [0, 0, 0];
    this.short = short;
    this.medium = medium;
    this.longest = setting === 'stun' ? short : long;
    this.fault = fireFault(nature, weapon, style, order.fire);
    this.mostDice = this.area
      ? 0
      : order.fire === 'auto'
        ? weapon.rof
        : order.fire === 'rapid-attack'
          ? RAPID_DICE[style]
          : 0;
    this.roundsPerDie = roundsPerDie(weapon, order.fire);
    this.rockAndRoll = automatic && nature.has('rock-and-roll') && make.skill !== 'gunnery' && !mounted;
    this.needsStillness = this.rockAndRoll || make.snapfire;
    this.blasterslinger = make.blasterPistol && nature.has('blasterslinger');
    this.light = order.light ?? nature.options.light;
    this.cover = coverOf(order);
    this.damage = damageOf(make, nature);
    this.raisedDamage = sumOf(this.damage, RAISE_DIE);
    this.location = weapon.ion ? 'bare' : style === 'burst' || style === 'cone' ? 'area' : placeOf(order);
    this.ap = setting === 'armor-piercing' ? Math.max(ARMOR_PIERCING, weapon.ap) : weapon.ap;
    this.addManeuvers(order);
    this.addFireMode(order);
    if (automatic && !this.rockAndRoll) this.toHit.add('savage/autofire', 'Autofire', AUTOFIRE);
    if (style !== 'melee') this.addGrip(order);
  }

  private addToBoth(rule: RuleId, label: string, amount: number): void {
    this.toHit.add(rule, label, amount);
    this.toDamage.add(rule, label, amount);
  }

  private addManeuvers({ modifier, offHand, drop, wildAttack, calledShot }: Manner): void {
    this.toHit.add('table/modifier', 'GM modifier', modifier);
    this.toHit.add('savage/to-hit', 'Accuracy', this.weapon.accuracy ?? 0);
    if (offHand) this.toHit.add('savage/to-hit', 'Off hand', -2);
    if (drop) this.addToBoth('savage/the-drop', 'The Drop', 4);
    if (wildAttack) this.addToBoth('savage/melee', 'Wild Attack', 2);
    if (calledShot) this.toHit.add('savage/called-shot', 'Called shot', CALLED_SHOTS[calledShot]);
    if (calledShot === 'head') this.toDamage.add('savage/called-shot', 'To the head', 4);
  }

  private addFireMode({ fire }: Manner): void {
    const triggerWork = this.make.blasterPistol && this.nature.has('trigger-work');
    if (fire === 'double-tap')
      this.addToBoth(triggerWork ? 'savage/trigger-work' : 'savage/fire-modes', 'Double tap', 1);
    if (fire === 'three-round-burst') this.addToBoth('savage/fire-modes', 'Three-round burst', 2);
    if (fire !== 'rapid-attack') return;
    this.toHit.add('savage/rapid-attack', 'Rapid Attack', -4);
    if (triggerWork) this.toHit.add('savage/trigger-work', 'Trigger Work', 2);
  }

  private addGrip({ oneHanded, braced }: Manner): void {
    if (oneHanded) this.toHit.add('savage/ion-gun', 'One-handed', -1);
    const minStr = oneHanded ? 'd6' : this.weapon.minStr;
    if (!minStr || this.mounted) return;
    const short = Math.min(0, this.nature.strength.step - stepOf(minStr));
    if (braced) this.toHit.strike('savage/min-str', 'Minimum Strength, braced', short);
    else this.toHit.add('savage/min-str', 'Minimum Strength', short);
  }
}

function placeOf({ calledShot }: Manner): Location {
  return calledShot === 'head' ? 'head' : calledShot === 'limb' || calledShot === 'disarm' ? 'limbs' : 'torso';
}

/** An attack worked with Repair, such as a gadget's, and not fired from the hand. */
export function attackWith(
  fight: SavageFight,
  by: SavageFighter,
  weapon: Weapon,
  order: AttackOrder,
  actions: number,
): Attack {
  const terms = new Terms(by.profile.nature, order, weapon, 'normal', false, 'repair');
  const targets = new Targets(order);
  return { fight, by, order, terms, targets, carried: undefined, platform: undefined, dice: order.shots ?? 1, actions };
}
