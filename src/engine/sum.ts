import type { RuleId } from './rule.ts';
import { counted } from './words.ts';

export interface Modifier {
  readonly rule: RuleId;
  readonly label: string;
  readonly amount: number;
  /** Shown, but not counted: it lost to another modifier, or a rule waives it. */
  readonly struck?: true;
}

/** `pips` counts D6 die codes, three to a die; `bonus` is shown with its sign. */
export type Unit = 'number' | 'bonus' | 'pips';

/** A total that can say where each part came from. Unexplained, as in a simulation, it is only a counter. */
export class Sum {
  total = 0;
  readonly modifiers: Modifier[] | undefined;

  constructor(explained = true) {
    this.modifiers = explained ? [] : undefined;
  }

  /** An amount of 0 leaves no trace. */
  add(rule: RuleId, label: string, amount: number): this {
    if (amount === 0) return this;
    this.total += amount;
    if (this.modifiers !== undefined) this.show(rule, label, amount);
    return this;
  }

  private show(rule: RuleId, label: string, amount: number): void {
    this.modifiers?.push({ rule, label, amount });
  }

  /** Shows a modifier that would apply but for `rule`. */
  strike(rule: RuleId, label: string, amount: number): this {
    if (amount !== 0) this.modifiers?.push({ rule, label, amount, struck: true });
    return this;
  }

  /** Modifiers that do not stack: the largest counts, and the rest stay visible, struck out. */
  addBest(rivals: readonly Modifier[]): this {
    let best = rivals[0];
    for (const rival of rivals) if (best && rival.amount > best.amount) best = rival;
    for (const rival of rivals) {
      if (rival === best) this.add(rival.rule, rival.label, rival.amount);
      else this.strike(rival.rule, rival.label, rival.amount);
    }
    return this;
  }

  /** Takes in a sum worked out ahead, such as one from a fighter's profile. */
  include(other: Sum): this {
    this.total += other.total;
    if (this.modifiers !== undefined) this.showAll(other);
    return this;
  }

  private showAll({ modifiers = [] }: Sum): void {
    this.modifiers?.push(...modifiers);
  }
}

export function formatAmount(amount: number, unit: Unit): string {
  const size = Math.abs(amount);
  const sign = amount < 0 ? '-' : unit === 'bonus' ? '+' : '';
  if (unit !== 'pips') return `${sign}${Number(size.toFixed(2))}`;
  const [dice, pips] = [Math.floor(size / 3), size % 3];
  if (dice === 0) return pips === 0 ? '0D' : `${sign}${counted(pips, 'pip')}`;
  if (pips === 0) return `${sign}${dice}D`;
  return sign ? `-(${dice}D+${pips})` : `${dice}D+${pips}`;
}
