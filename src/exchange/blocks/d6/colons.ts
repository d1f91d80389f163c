import { everywhere, outside, pattern } from '../../text/index.ts';

const LABEL = everywhere(
  pattern`(?<=^|[,;|] |[-—] )(?:damage|dmg|range|rng|ammo|shots|cost|price|fire rate|rof)(?= (?:\d|str\b))`,
);
const PRICE = /(?<=[,;|] )\d[\d,]{0,8} ?(?:cr|credits)\.?$/i;

/** Puts the colons into a run of figures that has none: "Dmg 3D+1, Rng 3-10/30/60, Ammo 50, 350 cr". */
export function withColons(line: string): string {
  if (line.includes(':')) return line;
  const ends = Array.from(outside(line).matchAll(LABEL), (found) => found.index + found[0].length);
  if (ends.length < 2) return line;
  return [0, ...ends]
    .map((start, at) => line.slice(start, ends[at]))
    .join(':')
    .replace(PRICE, 'Cost: $&');
}
