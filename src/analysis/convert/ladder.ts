interface Match<Rung> {
  readonly rung: Rung;
  /** Whether what was wanted lies past the last rung. */
  readonly beyond: boolean;
}

/**
 * The rung whose measure is nearest to `wanted`, on a ladder whose measures rise. Wanting more never gives a lower
 * rung, which is what keeps converted gear in order.
 */
export function nearestRung<Rung>(
  ladder: readonly Rung[],
  measure: (rung: Rung) => number,
  wanted: number,
): Match<Rung> {
  let below: { rung: Rung; score: number } | undefined;
  let above: { rung: Rung; score: number } | undefined;
  for (let rest = ladder; rest.length > 0;) {
    const middle = rest.length >> 1;
    const rung = rest[middle];
    if (rung === undefined) break;
    const tried = { rung, score: measure(rung) };
    if (tried.score < wanted) [below, rest] = [tried, rest.slice(middle + 1)];
    else [above, rest] = [tried, rest.slice(0, middle)];
  }
  if (below && above)
    return { rung: (wanted - below.score <= above.score - wanted ? below : above).rung, beyond: false };
  if (above) return { rung: above.rung, beyond: false };
  if (below) return { rung: below.rung, beyond: true };
  throw new Error('A ladder has no rungs');
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
