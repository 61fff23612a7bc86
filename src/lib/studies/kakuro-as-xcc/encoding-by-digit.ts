import type { Puzzle } from '../../puzzle/model.ts';
import type { Use } from '../../xcc/problem.ts';
import { cellItem, type Encoding } from '../../encode/encoding.ts';
import { encodeWithTiles } from '../../encode/tiles.ts';

/**
 * A wrong encoding, which the essay lets the reader take apart. Each set of each run is a secondary
 * item, coloured by the cell's digit. That makes cells that share a set share a digit too.
 */
export function encodeWronglyByDigit(puzzle: Puzzle): Encoding {
  const { meanings, tiles, decode } = encodeWithTiles(puzzle, { absorbers: false });
  const setItem = ({ group, set }: { group: number; set: number }): string => `set ${group} ${set}`;
  return {
    problem: {
      primary: puzzle.cells.map((_, cell) => cellItem(cell)),
      secondary: [...new Set(tiles.map(setItem))],
      options: meanings
        .filter((meaning) => meaning.kind === 'cell')
        .map(({ cell, digit, colourings }) => [
          cellItem(cell),
          ...colourings.map((run): Use => [setItem(run), String(digit)]),
        ]),
    },
    decode,
  };
}
