/** Whole numbers, as ranges that are in order and do not touch. */
export type Ranges = readonly (readonly [least: number, most: number])[];

/** Listing totals is the subset-sum problem. Past this many ranges the gaps are filled in, which only strikes less. */
const MOST_RANGES = 20_000;

export function merged(ranges: Ranges): Ranges {
  const result: [number, number][] = [];
  for (const [least, most] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && least <= last[1] + 1) last[1] = Math.max(last[1], most);
    else result.push([least, most]);
  }
  return result;
}

export const leastOf = (ranges: Ranges): number => ranges[0][0];
export const mostOf = (ranges: Ranges): number => ranges[ranges.length - 1][1];
const spanOf = (ranges: Ranges): number => mostOf(ranges) - leastOf(ranges);

export function holds(ranges: Ranges, number: number): boolean {
  return ranges.some(([least, most]) => least <= number && number <= most);
}

/** The totals of one number from each term. Those outside `wanted` may be left out. */
export function totalsOf(terms: readonly Ranges[], wanted: Ranges): Ranges {
  let [floor, ceiling] = [leastOf(wanted), mostOf(wanted)];
  for (const term of terms) [floor, ceiling] = [floor - mostOf(term), ceiling - leastOf(term)];
  let totals: Ranges = [[0, 0]];
  // With the widest terms first, most partial totals are soon out of reach of what is wanted.
  for (const term of terms.toSorted((a, b) => spanOf(b) - spanOf(a))) {
    [floor, ceiling] = [floor + mostOf(term), ceiling + leastOf(term)];
    if (totals.length * term.length > MOST_RANGES) totals = [[leastOf(totals), mostOf(totals)]];
    const sums: [number, number][] = [];
    for (const [least, most] of totals)
      for (const [low, high] of term)
        if (most + high >= floor && least + low <= ceiling) sums.push([least + low, most + high]);
    totals = merged(sums);
  }
  return totals;
}
