/** Whole numbers, as ranges that are in order and do not touch. */
type Ranges = readonly (readonly [least: number, most: number])[];

/** Listing totals is the subset-sum problem. Past this many ranges the gaps are filled in, which only strikes less. */
const MOST_RANGES = 10_000;

const leastOf = (ranges: Ranges): number => ranges[0][0];
const mostOf = (ranges: Ranges): number => ranges[ranges.length - 1][1];
const spanOf = (ranges: Ranges): number => mostOf(ranges) - leastOf(ranges);

/** Adds a range that starts no earlier than the others. */
function append(ranges: [number, number][], least: number, most: number): void {
  const last = ranges.at(-1);
  if (last && least <= last[1] + 1) last[1] = Math.max(last[1], most);
  else ranges.push([least, most]);
}

function rangesOf(numbers: readonly number[]): Ranges {
  const ranges: [number, number][] = [];
  for (const number of Float64Array.from(numbers).sort()) append(ranges, number, number);
  return ranges;
}

/** The sums of a total and a term that can lie between `floor` and `ceiling`. */
function sumsOf(totals: Ranges, term: Ranges, floor: number, ceiling: number): Ranges {
  if (totals.length > 1 && totals.length * term.length > MOST_RANGES)
    return sumsOf([[leastOf(totals), mostOf(totals)]], term, floor, ceiling);
  const pieces: [number, number][] = [];
  for (const [least, most] of totals)
    for (const [low, high] of term)
      if (most + high >= floor && least + low <= ceiling)
        pieces.push([Math.max(least + low, floor), Math.min(most + high, ceiling)]);
  const sums: [number, number][] = [];
  for (const [least, most] of pieces.sort((a, b) => a[0] - b[0])) append(sums, least, most);
  return sums;
}

function common(first: Ranges, second: Ranges): Ranges {
  const both: [number, number][] = [];
  for (let one = 0, other = 0; one < first.length && other < second.length;) {
    const least = Math.max(first[one][0], second[other][0]);
    const most = Math.min(first[one][1], second[other][1]);
    if (least <= most) both.push([least, most]);
    if (most === first[one][1]) one++;
    else other++;
  }
  return both;
}

/** Whether adding `step` to one of `from` can give one of `to`. */
function leads(from: Ranges, step: number, to: Ranges): boolean {
  for (let one = 0, other = 0; one < from.length && other < to.length;) {
    if (from[one][1] + step < to[other][0]) one++;
    else if (from[one][0] + step > to[other][1]) other++;
    else return true;
  }
  return false;
}

/** The running totals, before each term and after the last, that lie on some way to `target`. */
function runningTotals(terms: readonly Ranges[], target: number): Ranges[] {
  let floor = terms.reduce((rest, term) => rest - mostOf(term), target);
  let ceiling = terms.reduce((rest, term) => rest - leastOf(term), target);
  const totals: Ranges[] = [[[0, 0]]];
  for (const [place, term] of terms.entries()) {
    [floor, ceiling] = [floor + mostOf(term), ceiling + leastOf(term)];
    totals.push(sumsOf(totals[place], term, floor, ceiling));
  }
  for (let place = terms.length - 1; place > 0; place--) {
    const undone: Ranges = terms[place].map(([least, most]) => [-most, -least] as const).reverse();
    totals[place] = common(totals[place], sumsOf(totals[place + 1], undone, -Infinity, Infinity));
  }
  return totals;
}

/** A test of whether a number from one list can be made up to `target` with one from each of the others. */
export function canTotalIn(
  lists: readonly (readonly number[])[],
  target: number,
): (list: number, number: number) => boolean {
  const terms = lists.map(rangesOf);
  // With the widest terms first, most running totals are soon out of reach of the target.
  const order = [...terms.keys()].sort((a, b) => spanOf(terms[b]) - spanOf(terms[a]));
  const totals = runningTotals(
    order.map((list) => terms[list]),
    target,
  );
  const places: number[] = [];
  order.forEach((list, place) => (places[list] = place));
  return (list, number) => leads(totals[places[list]], number, totals[places[list] + 1]);
}
