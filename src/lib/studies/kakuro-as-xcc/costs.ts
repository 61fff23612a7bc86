import type { Puzzle } from '../../puzzle/model.ts';
import { plainSearch } from '../../search/plain-search.ts';
import { findCovers } from '../../xcc/algorithm-c.ts';
import {
  countArrangementOptions,
  countColouredOptions,
  encodeByArrangement,
  encodeColouredByArrangement,
} from '../common/encoding-by-arrangement.ts';
import { encodeWithSecondaryTiles } from '../../encode/secondary-tiles.ts';
import { encodeWithTiles, tileEncodingSize } from '../../encode/tiles.ts';

export type EncodingName = 'tiles' | 'absorbers' | 'arrangements' | 'arrangement-colours';

export interface Guesses {
  /** Choices made with more than one way open, to solve and rule out a second solution. Null if not run. */
  readonly guesses: number | null;
  readonly finished: boolean;
}

interface Cost extends Guesses {
  readonly name: EncodingName;
  readonly label: string;
  readonly options: number;
}

export interface Costs {
  readonly encodings: readonly Cost[];
  /** The plain search, with the exact rule. */
  readonly propagation: Guesses;
}

const MOST_OPTIONS_RUN = 100_000;
const BUDGET = 200_000;
const MOST_REVISIONS = 1_000_000;

/** On any but a tiny puzzle, each is larger than the last. */
const ENCODINGS = [
  {
    name: 'tiles',
    label: 'Tiles, no absorbers',
    count: (puzzle: Puzzle) => tileEncodingSize(puzzle).cellOptions,
    encode: encodeWithSecondaryTiles,
  },
  {
    name: 'absorbers',
    label: 'Tiles and absorbers',
    count: (puzzle: Puzzle) => tileEncodingSize(puzzle).options,
    encode: encodeWithTiles,
  },
  {
    name: 'arrangements',
    label: 'Arrangements as options',
    count: countArrangementOptions,
    encode: encodeByArrangement,
  },
  {
    name: 'arrangement-colours',
    label: 'Arrangements as colours',
    count: countColouredOptions,
    encode: encodeColouredByArrangement,
  },
] as const;

export function compareMethods(puzzle: Puzzle): Costs {
  const encodings = ENCODINGS.map(({ name, label, count, encode }): Cost => {
    const size = { name, label, options: count(puzzle) };
    if (size.options > MOST_OPTIONS_RUN) return { ...size, guesses: null, finished: false };
    let guesses = 0;
    const { finished } = findCovers(encode(puzzle).problem, {
      limit: 2,
      budget: BUDGET,
      observer: (event) =>
        (guesses += event.type === 'choose' && event.options > 1 ? event.options : 0),
    });
    return { ...size, guesses, finished };
  });
  const { guesses, finished } = plainSearch(puzzle, { limit: 2, budget: MOST_REVISIONS });
  return { encodings, propagation: { guesses, finished } };
}
