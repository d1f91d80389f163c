import { leftOpen, trimmed, withoutBrackets } from '../text/index.ts';
import type { Dialect, Subject } from './dialect.ts';
import type { Field } from './fields.ts';

/** One stat block. */
export interface Block {
  readonly heading: Field | undefined;
  readonly fields: readonly Field[];
  /** The blocks of the weapons that it lists in full. */
  readonly parts: Block[];
}

const LONGEST_HEADING = 100;
const UNKNOWN_LABEL = /^\p{Lu}[\w ]{1,25}:/u;
const DICE = /(?<![a-z\d-])\d{0,2}d(?:\d{1,2}|\b)(?!-[a-z])/i;

/** "Dock Boss — Extra. Proud, and slow to anger." */
const CAPTIONED = /^(?:\p{Lu}[\p{L}'-]{1,20} ){0,3}\p{Lu}[\p{L}'-]{1,20}(?= — )/u;
/** A heading that stands between a name and its figures. */
const STATISTICS = /^(?:(?:game|combat|runtime|rpg|d6|weg|savage worlds) ){0,2}(?:stats|statistics|stat ?block)$/i;

/** How much a field looks like the name above a block: 0 if it cannot be one. */
function headingScore(fields: readonly Field[], at: number, dialect: Dialect): number {
  const [before, field, next] = [fields[at - 1], fields[at], fields[at + 1]];
  if (!field || field.label || field.text.length > 3 * LONGEST_HEADING) return 0;
  const whole = withoutBrackets(field.text);
  const name = (field.gap || !before ? CAPTIONED.exec(whole)?.[0] : undefined) ?? whole;
  const leads = next !== undefined && !next.opensLine;
  if (name.length > LONGEST_HEADING || !/^["'\p{L}\p{N}]/u.test(name) || DICE.test(name)) return 0;
  if (STATISTICS.test(name) || dialect.subtitles?.test(name) || !/\p{L}/u.test(name)) return 0;
  if (field.heading) return 5;
  if (name !== whole && field.text.endsWith('.')) return 2;
  const words = name.split(' ').length;
  if (words > 12 || (!leads && /[,.?]$/.test(field.text) && words > 3)) return 0;
  if ((name.match(/ \p{Ll}{2}/gu)?.length ?? 0) > (leads ? 6 : 4)) return 0;
  if (before && !field.gap && !(leads && /[:.]$/.test(field.text)) && /[,(/]$/.test(before.text)) return 0;
  if (/^\p{Ll}/u.test(name)) return before && !leads ? 0 : 1;
  if (leads) return 5;
  if (/: \S/.test(name) && !/^example/i.test(name)) return 1;
  if (name === name.toUpperCase() && name.length > 4) return 4;
  return (field.gap || !before) && !field.text.endsWith('.') ? 3 : 2;
}

/** Where each block starts: at the heading before a label that repeats, or that belongs to another subject. */
function startsOf(fields: readonly Field[], scores: readonly number[]): number[] {
  const starts = [0];
  let seen = new Map<string, number>();
  let subject: { of: Subject; at: number } | undefined;
  let lastLabel = -1;
  /** The best heading of the latest run of lines with no label, and of the latest run that had a good one. */
  let [heading, good] = [-1, -1];
  const note = ({ key, label }: Field, at: number) => {
    if (label && !label.repeats) seen.set(key, at);
    if (label?.of && (!subject || subject.of === label.of)) subject = { of: label.of, at };
  };
  for (const [at, field] of fields.entries()) {
    const { key, label } = field;
    const score = scores[at] ?? 0;
    if (score > 0 && (heading < lastLabel || score >= (scores[heading] ?? 0))) heading = at;
    if (score > 2) good = heading;
    if (!label) continue;
    const headed = heading > lastLabel;
    const earlier = seen.get(key);
    const repeated =
      field.opensLine || headed || label.role === 'opening' || good > (earlier ?? at) ? earlier : undefined;
    const strays = label.role === 'opening' ? headed : label.of && label.of !== subject?.of && label.role !== 'note';
    const listed = fields[lastLabel]?.label?.role === 'gear' && label.of === 'item';
    // A name on the line of the figures starts a block, whatever "Source:" stands above it.
    const named = !field.opensLine && seen.size === 0 && lastLabel >= 0 && heading === at - 1;
    const after =
      repeated ?? (strays ? (subject?.at ?? (headed && (listed || named) ? lastLabel : undefined)) : undefined);
    if (after !== undefined) {
      let start = headed ? heading : [good, heading].find((one) => one > after);
      if (start === undefined && (repeated !== undefined || field.gap)) {
        for (start = at; start - 1 > after && fields[start - 1]?.label?.role === 'opening';) start--;
      }
      if (start !== undefined) {
        starts.push(start);
        [seen, subject] = [new Map(), undefined];
        for (const [offset, one] of fields.slice(start, at).entries()) note(one, start + offset);
      }
    }
    note(field, at);
    lastLabel = at;
  }
  return starts;
}

/** Whether a line with no label goes on from the field above it. */
function continues(field: Field, line: Field): boolean {
  const last = field.more.at(-1) ?? field;
  const role = field.label?.role;
  const single = !role || role === 'about' || role === 'opening';
  if (!trimmed(last.text)) return !single || !/^[^:]{1,30}:/.test(line.text);
  if (/[,/+:]$/.test(last.text) || leftOpen(last.text) > 0) return true;
  const wrapped = /^[\p{Ll}(]/u.test(line.text);
  if (line.heading && !wrapped) return false;
  switch (role) {
    case 'list':
    case 'gear':
      if (UNKNOWN_LABEL.test(line.text) && !DICE.test(line.text) && (role === 'list' || field.text)) return false;
      // The next bullet of the list that the label itself stands in.
      if (role === 'gear' && field.text && field.bullet && line.bullet && line.indent <= field.indent) return false;
      return wrapped || line.bullet || (!line.gap && !last.text.endsWith('.'));
    case 'special':
      return wrapped || line.bullet || !line.gap || /^[^:.]{1,40}:/.test(line.text);
    case 'note':
      return wrapped || line.bullet || !line.gap || !/[.!?")]$/.test(last.text);
    default:
      return wrapped && !line.bullet && !/^[^:]{1,30}:/.test(line.text);
  }
}

function blockOf(all: readonly Field[], scores: readonly number[]): Block {
  const first = all.findIndex(({ label }) => label);
  let named = -1;
  for (let at = 0; at < first; at++) if ((scores[at] ?? 0) >= Math.max(1, scores[named] ?? 0)) named = at;
  const fields: Field[] = [];
  for (const [at, field] of all.entries()) {
    const above = fields.at(-1);
    if (!field.label && above?.label && continues(above, field)) above.more.push(field);
    else if (at !== named) fields.push(field);
  }
  return { heading: all[named], fields, parts: [] };
}

const subjectOf = ({ fields }: Block): Subject | undefined => fields.find(({ label }) => label?.of)?.label?.of;

/** A weapon's own block belongs to the fighter or vehicle whose list of gear it stands in. */
function belongsTo(owner: Block, block: Block): boolean {
  if (subjectOf(block) !== 'item' || (subjectOf(owner) ?? 'item') === 'item') return false;
  if (owner.parts.length > 0)
    return !block.fields.some(({ key, label }) => key === 'cost' || label?.role === 'opening');
  const list = owner.fields.at(-1);
  return list?.label?.role === 'gear' && (!block.heading?.gap || (list.text === '' && list.more.length === 0));
}

export function splitBlocks(fields: readonly Field[], dialect: Dialect): Block[] {
  const scores = fields.map((_, at) => headingScore(fields, at, dialect));
  const starts = startsOf(fields, scores);
  const blocks: Block[] = [];
  for (const [at, start] of starts.entries()) {
    const block = blockOf(fields.slice(start, starts[at + 1]), scores.slice(start, starts[at + 1]));
    const owner = blocks.at(-1);
    (owner && belongsTo(owner, block) ? owner.parts : blocks).push(block);
  }
  return blocks;
}
