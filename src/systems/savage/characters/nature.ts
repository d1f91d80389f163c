import { Sum, squash } from '../../../engine/index.ts';
import type { Terms } from '../combat/terms.ts';
import { FISTS } from '../combat/weapons.ts';
import type { Weapon } from '../schema/items.ts';
import { SPECIALS, type Special } from '../schema/qualities.ts';
import type { Injury, Sheet } from '../schema/sheet.ts';
import type { Options } from '../schema/table.ts';
import { asAttribute, sizeAt, stepOf, type TraitDie } from '../schema/traits.ts';
import { type Ability, abilityOf } from './abilities.ts';
import { grants, type Held, qualitiesOf } from './qualities.ts';

const FORCE_POINTS = 3;
const PACE = 6;
const MOST_INJURIES = 50;

const natures = new WeakMap<Sheet, Nature>();

/** A sheet never changes in place, so its nature outlasts every change of gear. */
export function natureOf(sheet: Sheet, options: Options): Nature {
  const known = natures.get(sheet);
  if (known?.options === options) return known;
  const nature = new Nature(sheet, options);
  natures.set(sheet, nature);
  return nature;
}

/** What follows from a sheet alone. */
export class Nature {
  readonly sheet: Sheet;
  readonly options: Options;
  /** Bare hands, or a natural weapon. */
  readonly fists: Weapon;
  readonly oneArm: boolean;
  readonly quickDraw: boolean;
  readonly spirit: Ability;
  readonly strength: Ability;
  readonly vigor: Ability;
  readonly pace: Sum;
  /** Before weapons and armor. */
  readonly parry: Sum;
  readonly toughness: Sum;
  /** What Edges and the like add to those rolls. */
  readonly morale: Sum;
  readonly soak: Sum;
  readonly unshake: Sum;
  /** The ways of attacking that have been worked out so far. */
  readonly repertoire: Terms[] = [];
  private readonly qualities: readonly Held[];
  private readonly specials: Readonly<Partial<Record<Special, boolean>>>;
  private readonly abilities = new Map<string, Ability>();
  private readonly injured: { readonly injury: Injury; readonly sheet: Sheet }[] = [];

  constructor(sheet: Sheet, options: Options) {
    this.sheet = sheet;
    this.options = options;
    this.qualities = qualitiesOf(sheet);
    this.specials = Object.fromEntries(SPECIALS.map((special) => [special, grants(this.qualities, special)]));
    const natural = this.qualities.findLast((quality) => quality.natural)?.natural;
    this.fists = natural ? { ...FISTS, ...natural } : FISTS;
    this.oneArm = this.has('one-arm');
    this.quickDraw = this.has('quick-draw');
    this.spirit = this.ability('spirit');
    this.strength = this.ability('strength');
    this.vigor = this.ability('vigor');
    this.pace = new Sum().add('savage/derived', 'Pace', sheet.pace ?? PACE);
    if (sheet.pace === undefined) this.addQualities(this.pace, 'pace');
    this.parry =
      sheet.parry === undefined
        ? this.addQualities(this.derived('Half Fighting', 'fighting'), 'parry')
        : new Sum().add('savage/derived', 'Parry', sheet.parry);
    this.toughness = this.derived('Half Vigor', 'vigor').add('savage/derived', 'Size', sheet.size);
    this.addQualities(this.toughness, 'toughness');
    this.morale = this.addQualities(new Sum(), 'morale');
    this.soak = this.addQualities(new Sum(), 'soak');
    this.unshake = this.addQualities(new Sum(), 'unshake');
  }

  has(special: Special): boolean {
    return this.specials[special] === true;
  }

  /** A trait as the sheet has it. */
  dieOf(trait: string): TraitDie | undefined {
    const { attributes, skills } = this.sheet;
    const attribute = asAttribute(trait);
    if (attribute) return attributes[attribute];
    if (Object.hasOwn(skills, trait)) return skills[trait];
    return Object.entries(skills).find(([skill]) => squash(skill) === squash(trait))?.[1];
  }

  /** A trait's place on the ladder of dice, after injuries. */
  stepOf(trait: string): number {
    const step = stepOf(this.dieOf(trait));
    return asAttribute(trait) ? Math.max(0, step - this.sheet.injuries.filter(({ to }) => to === trait).length) : step;
  }

  ability(trait: string): Ability {
    const known = this.abilities.get(trait);
    if (known) return known;
    const ability = abilityOf(this, trait);
    this.abilities.set(trait, ability);
    return ability;
  }

  /** Adds what species, Edges and Hindrances give to `figure`. */
  addQualities(sum: Sum, figure: string): Sum {
    for (const { rule, name, bonuses } of this.qualities) {
      if (bonuses && Object.hasOwn(bonuses, figure)) sum.add(rule, name, bonuses[figure] ?? 0);
    }
    return sum;
  }

  /** Adds up a session's Force Points. */
  addAllowance(sum: Sum): Sum {
    if (!this.sheet.wildCard) return sum;
    this.addQualities(sum.add('savage/force-points', 'Wild Card', FORCE_POINTS), 'force-points');
    return sum.add('savage/force-points', 'Kept within limits', Math.min(100, Math.max(0, sum.total)) - sum.total);
  }

  /** The sheet with one more injury. The same injury gives the same sheet, whose nature is then known. */
  sheetWith(injury: Injury): Sheet {
    for (const known of this.injured) {
      if (known.injury.to === injury.to && known.injury.lasts === injury.lasts) return known.sheet;
    }
    const sheet = { ...this.sheet, injuries: [...this.sheet.injuries, injury].slice(-MOST_INJURIES) };
    this.injured.push({ injury, sheet });
    return sheet;
  }

  /** Exact odds compare what rules write as JSON, and the sheet speaks for all of this. */
  toJSON(): null {
    return null;
  }

  /** 2, and half a trait's die. */
  private derived(label: string, trait: string): Sum {
    const step = this.stepOf(trait);
    return new Sum().add('savage/derived', 'Base', 2).add('savage/derived', label, step < 0 ? 0 : sizeAt(step) >> 1);
  }
}
