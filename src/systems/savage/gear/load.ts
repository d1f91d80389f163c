import { type Dice, formatLength, type RuleId, Sum } from '../../../engine/index.ts';
import type { Nature } from '../characters/nature.ts';
import type { Possession, SavageFighter } from '../schema/shape.ts';
import { sizeAt } from '../schema/traits.ts';

const HARNESS_WEIGHT = 5;
/** At this penalty a fighter can only stagger a few steps. */
export const STAGGERING = 4;

export interface Load {
  readonly weight: Sum;
  readonly limit: Sum;
  readonly penalty: number;
}

export function isHarness({ item }: Possession): boolean {
  return item.kind === 'gear' && (item.device === 'harness' || item.builtOn === 'harness');
}

const isWornHarness = (one: Possession): boolean => one.ready && one.count > 0 && isHarness(one);

/** Pounds come in fractions, and one fraction would slow every `Sum`, so a simulation adds them up without one. */
function weigh(gear: readonly Possession[], add: (rule: RuleId, label: string, pounds: number) => void): void {
  for (const { item, count, mount } of gear) {
    const each = item.weight ?? 0;
    add('savage/load', item.name, each * count);
    const halved = mount !== null && count > 0 && !(item.kind === 'gear' && item.device === 'jump-pack');
    if (halved) add('savage/mounting', 'Mounted', -each / 2);
  }
  const harness = gear.find(isWornHarness);
  if (harness) add('savage/harness', 'Harness, worn', -Math.min(HARNESS_WEIGHT, harness.item.weight ?? 0));
}

function addLimit(limit: Sum, nature: Nature, gear: readonly Possession[]): Sum {
  const strength = sizeAt(nature.strength.step);
  const harness = gear.find(isWornHarness);
  return limit
    .add('savage/load', '5 × Strength', 5 * strength)
    .add('savage/edges', 'Brawny', nature.has('brawny') ? 3 * strength : 0)
    .add('savage/harness', 'Harness', harness ? (harness.upgrades.includes('load') ? 15 : 10) : 0);
}

/** The penalty for load. */
export function burdenOf(nature: Nature, gear: readonly Possession[]): number {
  if (nature.options.ignoreLoad || nature.sheet.vehicle) return 0;
  let weight = 0;
  weigh(gear, (_rule, _label, pounds) => {
    weight += pounds;
  });
  return Math.max(0, Math.min(STAGGERING, Math.ceil(weight / addLimit(new Sum(false), nature, gear).total) - 1));
}

export function loadOf(nature: Nature, gear: readonly Possession[]): Load {
  const weight = new Sum();
  weigh(gear, (rule, label, pounds) => weight.add(rule, label, pounds));
  return { weight, limit: addLimit(new Sum(), nature, gear), penalty: burdenOf(nature, gear) };
}

export function explainLoad(dice: Dice, { name, profile, gear }: SavageFighter): void {
  if (profile.burden === 0 || dice.log === undefined) return;
  const { weight, limit, penalty } = loadOf(profile.nature, gear);
  dice.log.show('Load limit', limit);
  dice.log.outcome(
    'savage/load',
    `${name} carries ${formatLength(weight.total)} lb against a limit of ${limit.total}: -${penalty} on Agility, Strength and their skills`,
  );
}
