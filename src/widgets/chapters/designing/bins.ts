import { total } from '../../../lib/digits/digit-set.ts';

export interface Bin {
  readonly label: string;
  readonly share: number;
}

/** Groups counts by solutions into 1, 2, 3–4, 5–8 and so on, as far as `most`. */
export function doublingBins(tallies: readonly number[], most: number): Bin[] {
  const all = total(tallies) || 1;
  return Array.from({ length: Math.ceil(Math.log2(most)) + 1 }, (_, power) => {
    const [from, to] = [Math.floor(2 ** (power - 1)) + 1, 2 ** power];
    return {
      label: from === to ? String(to) : `${from}–${Math.min(to, most)}`,
      share: total(tallies.slice(from, to + 1)) / all,
    };
  });
}

export function percent(share: number): string {
  return `${Number((100 * share).toPrecision(2))}%`;
}
