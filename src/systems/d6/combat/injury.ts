import { type Dice, type RuleId, refit } from '../../../engine/index.ts';
import { D } from '../code.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import { DAMAGE_LEVELS } from '../schema/items.ts';
import { CONDITIONS, type Condition, type State } from '../schema/state.ts';

/** The damage chart's results, by row. */
export const INJURIES = ['unharmed', 'stunned', 'wounded', 'incapacitated', 'mortally-wounded', 'killed'] as const;

/** What a new injury makes of an old one, where that is worse than either. */
const ACCUMULATES: Partial<Record<Condition, Partial<Record<Condition, Condition>>>> = {
  wounded: { wounded: 'wounded-twice' },
  'wounded-twice': { wounded: 'incapacitated' },
  incapacitated: { wounded: 'mortally-wounded', incapacitated: 'mortally-wounded' },
  'mortally-wounded': { incapacitated: 'killed', 'mortally-wounded': 'killed' },
};

export const inWords = (condition: Condition): string => condition.replace('-', ' ');

function worse(a: Condition, b: Condition): Condition {
  if (a === 'unharmed' || b === 'unharmed') return a === 'unharmed' ? b : a;
  return CONDITIONS.indexOf(a) > CONDITIONS.indexOf(b) ? a : b;
}

export function isUp({ condition }: State): boolean {
  return (
    condition === 'unharmed' || condition === 'stunned' || condition === 'wounded' || condition === 'wounded-twice'
  );
}

/** The lasting injury, leaving stuns and unconsciousness aside. */
export function woundOf({ condition, beneath }: State): Condition {
  const wound = condition === 'unconscious' ? beneath : condition;
  return wound === 'stunned' || wound === 'unconscious' ? 'unharmed' : wound;
}

/** Sets the lasting injury, for better or worse. The condition is the worst that then applies. */
export function setWound(state: State, wound: Condition, unconscious = state.condition === 'unconscious'): void {
  const before = state.condition;
  const condition = worse(wound, unconscious ? 'unconscious' : state.stuns > 0 ? 'stunned' : 'unharmed');
  state.condition = condition;
  state.beneath = condition === 'unconscious' ? wound : 'unharmed';
  if (!isUp(state)) clearStuns(state);
  if (condition === before) return;
  state.downAt = state.wakesAt = state.stableUntil = null;
  state.awake = state.stable = false;
  state.dyingRounds = 0;
}

export function clearStuns(state: State): void {
  state.stuns = state.freshStuns = state.fadingStuns = 0;
  state.stunnedAt = null;
}

/** Applies a row of the damage chart to a character. */
export function injure(dice: Dice, fight: D6Fight, victim: D6Fighter, row: number, stun: boolean): void {
  const { state } = victim;
  const injury = INJURIES[row] ?? 'killed';
  const old = woundOf(state);
  let rule: RuleId = 'd6/wounds';
  if (injury === 'stunned') {
    rule = 'd6/stuns';
    addStun(dice, victim);
  } else if (stun) {
    rule = 'd6/stun-setting';
    setWound(state, old, true);
  } else {
    const wound = old === 'unharmed' ? injury : (ACCUMULATES[old]?.[injury] ?? worse(old, injury));
    if (old !== 'unharmed') dice.log?.note(rule, `Already ${inWords(old)}, and now ${inWords(injury)}`);
    setWound(state, wound);
    if (fight.options.armorDamage) damageArmor(dice, fight, victim, row - 1);
  }
  if (injury !== 'stunned' || !isUp(state)) state.prone = state.halted = true;
  dice.log?.outcome(rule, `${victim.name} is ${inWords(state.condition)}${effectOf(state, injury)}`);
  if (!state.lightsaberCombat) return;
  state.lightsaberCombat = false;
  dice.log?.outcome('d6/lightsaber-combat', `${victim.name}'s lightsaber combat drops`);
}

function effectOf(state: State, injury: Condition): string {
  if (!isUp(state)) return '';
  if (injury === 'stunned') return `${state.condition === 'stunned' ? '' : ', and stunned'}: -1D this round and next`;
  return `: prone, no more actions this round, and -${state.condition === 'wounded' ? 1 : 2}D until healed`;
}

function addStun(dice: Dice, victim: D6Fighter): void {
  const { state } = victim;
  const limit = Math.floor(victim.profile.strength / D);
  state.stuns++;
  state.freshStuns++;
  state.stunnedAt = null;
  dice.log?.note('d6/stuns', `Stun ${state.stuns} of the ${limit} that knock ${victim.name} out`);
  setWound(state, woundOf(state), state.stuns >= limit || state.condition === 'unconscious');
}

function damageArmor(dice: Dice, fight: D6Fight, wearer: D6Fighter, level: number): void {
  for (const carried of wearer.gear) {
    if (carried.item.kind !== 'armor' || !carried.ready || DAMAGE_LEVELS.indexOf(carried.damaged) >= level) continue;
    carried.damaged = DAMAGE_LEVELS[level] ?? 'destroyed';
    dice.log?.note('d6/armor-damage', `Damage to ${wearer.name}'s ${carried.item.name}: ${carried.damaged}`);
    refit(fight, wearer);
  }
}
