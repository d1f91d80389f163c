import { type Figure, readBands, readRange, withoutBrackets } from '../../text/index.ts';
import type { Reading } from '../reading.ts';

const METRES_IN_SPACE_UNIT = 100;
const BANDS = ['short', 'medium', 'long'];

/** Reads the first of a weapon's uses that has a figure: "Melee; 3-10/30/120" or "Dart: 2/5/9; beam: 3/30/90". */
export const firstCase =
  <Value>(read: (text: string) => Figure<Value> | undefined) =>
  (text: string): Figure<Value> | undefined => {
    const whole = read(text);
    const value = whole ? undefined : read(withoutBrackets(text).replace(/^[a-z][a-z -]{1,25}[:;,] /i, ''))?.value;
    return value === undefined ? whole : { value, note: `read as ${[value].flat().join('/')}` };
  };

/** A weapon with one range has no bands to speak of. */
function readOnlyRange(text: string): Figure<number[]> | undefined {
  const [edge, more] = readBands(text)?.value ?? [];
  if (edge === undefined || more !== undefined || !/^[\d.,-]+ ?[a-z]{0,10}\.?$/i.test(text)) return undefined;
  return { value: [edge, edge, edge], note: `it has one range, so all of its ${edge} m counts as short` };
}

/** "Short: 3-30", "Medium: 100" and "Long: 300", each under a label of its own. */
function bandByBand(block: Reading): number[] | undefined {
  if (!BANDS.every((band) => block.has(band))) return undefined;
  const bands = BANDS.map((band) => block.peek(band).replace(/[,;/ ]+$/, '')).join('/');
  const range = block.take('long', () => readRange(bands));
  if (range) block.takeAll('short', 'medium', ...(block.peek('range') === '' ? ['range'] : []));
  return range;
}

/** The range in metres. A starship's weapon goes by its range in an atmosphere. */
export function rangeOf(block: Reading): number[] | undefined {
  const second = (text: string) => readRange(text.replace(/^[^/]*\/[^/]*\/ ?\d+[,;]? ?\(?/, ''));
  const inAir = (text: string) => readRange(/\(space\)[,;]? (\d.{0,60})\(atmo/i.exec(text)?.[1] ?? text);
  const range =
    block.take('atmosphere', readRange) ??
    block.take('ranges', second) ??
    bandByBand(block) ??
    block.take('range', (text) => firstCase(inAir)(text) ?? readOnlyRange(text));
  if (range) {
    for (const { printed } of block.takeAll('space')) block.kept.push(printed);
    return range;
  }
  return block.take('space', (text) => {
    const value = readRange(text)?.value.map((units) => units * METRES_IN_SPACE_UNIT);
    return value && { value, note: `read as ${value.join('/')} m, at ${METRES_IN_SPACE_UNIT} m to the space unit` };
  });
}
