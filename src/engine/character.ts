import type { Rng } from '../dice/index.ts';
import type { Narrowing } from './action.ts';
import type { Fight, Fighter, Shape } from './fight.ts';
import type { Entry } from './reading/entry.ts';
import type { RuleId } from './rule.ts';
import { formatAmount, type Modifier, type Sum, type Unit } from './sum.ts';

/** One number on a character sheet. */
export interface Figure {
  readonly label: string;
  readonly value: string;
  /** How a derived number is made up. */
  readonly working?: { readonly unit: Unit; readonly modifiers: readonly Modifier[] };
  /** The action that rolls it, as a scene would write it. */
  readonly roll?: Entry;
}

export interface SheetSection {
  readonly title: string;
  readonly figures: readonly Figure[];
}

/** Something that the rules of character creation forbid. It is a warning: the fighter still plays. */
export interface Fault {
  readonly rule: RuleId;
  readonly text: string;
}

export interface CreationStep<S extends Shape = Shape> {
  readonly title: string;
  readonly hint: string;
  /** The keys of the sheet that this step fills in. */
  readonly keys: readonly string[];
  /** Dice that fill the step in. Each gives the keys to set. */
  readonly rolls?: readonly { readonly label: string; roll(rng: Rng, fighter: Fighter<S>): Entry }[];
  /** What suits the hero so far, as for an action's form. */
  narrow?(fighter: Fighter<S>): Narrowing;
  /** What each of the step's choices means. */
  readonly guide?: readonly { readonly name: string; readonly description: string }[];
}

export interface Budget {
  readonly label: string;
  readonly spent: number;
  readonly allowed: number;
  readonly unit: Unit;
}

export interface CharacterRules<S extends Shape> {
  sheetOf(fight: Fight<S>, fighter: Fighter<S>): SheetSection[];
  faultsOf(fighter: Fighter<S>): Fault[];
  budgetsOf(fighter: Fighter<S>): Budget[];
  readonly steps: readonly CreationStep<S>[];
  /** A new hero, before any choice is made, with starting money and points. It needs only a name. */
  readonly blank: Entry;
  /** The score that a skill starts at when it is first written on a sheet. */
  startOf?(fighter: Fighter<S>, skill: string): string;
  /** A legal, equipped hero. It needs only a name. */
  random?(rng: Rng): Entry;
}

/** A figure with no working behind it. */
export const fact = (label: string, value: string | number): Figure => ({ label, value: String(value) });

export function figureOf(label: string, sum: Sum, unit: Unit = 'number', roll?: Entry): Figure {
  const working = { unit, modifiers: sum.modifiers ?? [] };
  return { label, value: formatAmount(sum.total, unit), working, ...(roll && { roll }) };
}
