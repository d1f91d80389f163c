import type { Thrown } from '../dice/index.ts';
import type { RuleId } from './rule.ts';
import { formatAmount, type Modifier, Sum, type Unit } from './sum.ts';

export interface SumLine {
  readonly kind: 'sum';
  readonly label: string;
  readonly unit: Unit;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

export interface RollLine extends Omit<Thrown, 'total'> {
  readonly kind: 'roll';
  readonly rule: RuleId;
  readonly who: string;
  readonly label: string;
  readonly pool: string;
  /** The total of the sum that goes with this roll. */
  readonly bonus: number;
  readonly total: number;
  /** A player typed in these faces. A total that is typed in has no dice at all. */
  readonly typed?: true;
}

export interface TextLine {
  /** An `outcome` is what the table needs to hear; a `note` is the reasoning on the way. */
  readonly kind: 'note' | 'outcome' | 'overruled';
  readonly rule: RuleId;
  readonly text: string;
}

export type Line = SumLine | RollLine | TextLine;

/** The record of one command, from which every explanation is made. */
export class Explanation {
  /** Sums are still being added to when they take their place, so they are read last. */
  private readonly entries: (() => Line)[] = [];

  note(rule: RuleId, text: string): void {
    this.add({ kind: 'note', rule, text });
  }

  outcome(rule: RuleId, text: string): void {
    this.add({ kind: 'outcome', rule, text });
  }

  add(line: Line): void {
    this.entries.push(() => line);
  }

  startSum(label: string, unit: Unit): Sum {
    const sum = new Sum();
    this.show(label, sum, unit);
    return sum;
  }

  show(label: string, sum: Sum, unit: Unit = 'number'): void {
    this.entries.push(() => ({ kind: 'sum', label, unit, modifiers: sum.modifiers ?? [], total: sum.total }));
  }

  lines(): Line[] {
    return this.entries.map((read) => read()).filter((line) => line.kind !== 'sum' || line.modifiers.length > 0);
  }
}

export function rulesCited(line: Line): RuleId[] {
  return line.kind === 'sum' ? line.modifiers.map(({ rule }) => rule) : [line.rule];
}

/** A modifier's amount as it reads in its sum: all but the first carry a sign. */
export function formatModifier({ amount }: Modifier, index: number, unit: Unit): string {
  const text = formatAmount(amount, unit);
  return index > 0 && /^\d/.test(text) ? `+${text}` : text;
}

export function formatRoll({ working, bonus, total }: RollLine): string {
  const sum = bonus === 0 ? working : `${working} ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}`;
  return sum === String(total) ? sum : `${sum} = ${total}`;
}

/** One line of plain text, with its rule ids. */
export function formatLine(line: Line): string {
  if (line.kind === 'roll') return `${line.who}, ${line.label} ${line.pool}: ${formatRoll(line)} [${line.rule}]`;
  if (line.kind !== 'sum') return `${line.kind === 'overruled' ? 'Overruled: ' : ''}${line.text} [${line.rule}]`;
  return `${line.label} ${formatAmount(line.total, line.unit)}: ${formatModifiers(line.modifiers, line.unit)}`;
}

export function formatModifiers(modifiers: readonly Modifier[], unit: Unit): string {
  const parts = modifiers.map((modifier, index) => {
    const part = `${formatModifier(modifier, index, unit)} ${modifier.label} [${modifier.rule}]`;
    return modifier.struck ? `(not counted: ${part})` : part;
  });
  return parts.join(', ');
}
