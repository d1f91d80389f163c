import { type Carried, type Modifier, remembered, Sum, squash, titleOf } from '../../engine/index.ts';
import { giftFor, speciesOf } from './characters/species.ts';
import { D, pipsIn } from './code.ts';
import { SCALE } from './schema/fields.ts';
import type { D6 } from './schema/index.ts';
import type { Weapon } from './schema/items.ts';
import type { Scores, Sheet } from './schema/sheet.ts';
import { asAttribute, attributeOf, isSpecialization, isTrainedOnly, parentOf } from './skills.ts';
import { type Figures, figuresOf } from './weapons.ts';

/** The dice for a skill or attribute, before the penalties of the round. */
export interface Rating {
  readonly skill: string;
  readonly dice: Sum;
  /** The character's own share, which a Force Point doubles. */
  readonly own: number;
  readonly specialized: boolean;
}

export interface Handling {
  readonly weapon: Weapon;
  readonly rating: Rating;
  readonly figures: Figures;
}

export interface Profile {
  readonly strength: number;
  readonly perception: Rating;
  readonly dodge: Rating;
  readonly move: number;
  readonly scale: number;
  readonly resistance: Readonly<Record<'physical' | 'energy', Sum>>;
  readonly lowLight: number;
  readonly tracking: number;
  rating(skill: string): Rating;
  handling(weapon: Weapon): Handling;
}

const ARMOR_LOSS = { none: 0, light: 1, heavy: D, severe: Infinity, destroyed: Infinity };

export const knows = (scores: Scores, skill: string): boolean => Object.hasOwn(scores.skills, skill);

/** The line of the sheet that a skill is rolled from: its own, its parent skill's, or its attribute's. */
export function scoreOf(scores: Scores, skill: string): { readonly from: string; readonly pips: number } {
  const from = [skill, parentOf(skill)].find((name) => knows(scores, name));
  if (from !== undefined) return { from, pips: pipsIn(scores.skills[from] ?? '0D') };
  if (isTrainedOnly(skill)) return { from: skill, pips: 0 };
  const attribute = asAttribute(skill) ?? attributeOf(skill) ?? 'dexterity';
  return { from: attribute, pips: pipsIn(scores.attributes[attribute]) };
}

export function profile(sheet: Sheet, gear: readonly Carried<D6>[]): Profile {
  const worn = gear.flatMap(({ item, ready, damaged, count }) =>
    ready && count > 0 && item.kind === 'armor' ? [{ item, loss: ARMOR_LOSS[damaged] }] : [],
  );
  const species = speciesOf(sheet);
  const strength = pipsIn(sheet.vehicle?.body ?? sheet.attributes.strength);

  function resisting(type: 'physical' | 'energy'): Sum {
    const layers = worn.map(
      ({ item, loss }): Modifier => ({
        rule: loss > 0 ? 'd6/armor-damage' : 'd6/armor',
        label: loss > 0 ? `${item.name}, damaged` : item.name,
        amount: Math.max(0, pipsIn(item[type]) - loss),
      }),
    );
    return new Sum()
      .add('d6/damage', sheet.vehicle ? 'Body' : 'Strength', strength)
      .add('d6/species', 'Natural armor', pipsIn(species[type] ?? '0D'))
      .addBest(layers);
  }

  function rate(skill: string): Rating {
    const { from, pips } = scoreOf(sheet, skill);
    const dice = new Sum().add('d6/skills', from === skill ? titleOf(skill) : `${titleOf(from)} for ${skill}`, pips);
    dice.add('d6/species', species.name, giftFor(species, skill));
    for (const { item } of from === 'dexterity' || attributeOf(skill) === 'dexterity' ? worn : []) {
      const penalty = pipsIn(item.dexterityPenalty ?? '0D');
      if (sheet.armorCounted) dice.strike('d6/armor', `${item.name}, already in the score`, penalty);
      else dice.add('d6/armor', item.name, penalty);
    }
    const tools = gear.flatMap(({ item, count, ready }): Modifier[] =>
      item.kind === 'gear' && item.aids === parentOf(skill) && count > 0 && ready
        ? [{ rule: 'd6/tools', label: item.name, amount: pipsIn(item.aid ?? '1D') }]
        : [],
    );
    return { skill, dice: dice.addBest(tools), own: pips, specialized: isSpecialization(from) };
  }

  const handled: Handling[] = [];

  /** A specialization that bears the weapon's name is used without being asked for. */
  function handle(weapon: Weapon): Handling {
    const figures = figuresOf(weapon);
    const names = [weapon.name, weapon.id, ...(weapon.aliases ?? [])].map((name) => squash(figures.skill + name));
    const named = (skill: string) => names.includes(squash(skill)) || names.includes(squash(skill).replace(/s$/, ''));
    const rating = rate(Object.keys(sheet.skills).filter(isSpecialization).find(named) ?? figures.skill);
    const handling = { weapon, figures, rating };
    handled.push(handling);
    return handling;
  }

  return {
    strength,
    perception: rate('perception'),
    dodge: rate('dodge'),
    scale: SCALE[sheet.scale],
    move: sheet.move ?? species.move,
    resistance: { physical: resisting('physical'), energy: resisting('energy') },
    lowLight: Math.max(0, ...worn.map(({ item }) => pipsIn(item.lowLight ?? '0D'))),
    tracking: Math.max(0, ...worn.map(({ item }) => item.tracking ?? 0)),
    rating: remembered(rate),
    handling(weapon) {
      for (const known of handled) if (known.weapon === weapon) return known;
      return handle(weapon);
    },
  };
}
