import { squareWithTypo } from '../../../lib/design/squares.ts';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { verdictOf } from '../../../lib/search/verdict.ts';
import { exhaust, type Effort } from '../../../lib/studies/search/exhaust.ts';
import { nearMissAfter, onwardCell } from '../../../lib/studies/search/extra-one.ts';
import { inTurn } from '../../kit/catalogue/clickers.ts';
import { indexOf, listOf, whole } from '../../kit/catalogue/fields.ts';
import { puzzleFigure, throughPresets } from '../../kit/catalogue/puzzle-figure.ts';
import { presetNamed, type PuzzlePreset } from '../../kit/presets.ts';
import { MIGRATIONS } from './migrations.ts';

export interface Square extends PuzzlePreset {
  /** Before its clue was raised. */
  readonly original: Puzzle;
  /** A solution of that. */
  readonly grid: Solution;
  /** The whole search, where it is short enough to make at build time. */
  readonly known: Effort | null;
}

/** In most solutions the extra 1 is soon hemmed in by repeats. In these it can tour the grid. */
const GRIDS = [
  '625 862 984',
  '2861 6295 7528 9142',
  '95371 69837 17524 76249 43916',
  '749183 478392 324971 132759 297846 986425',
];
/** Searching a larger square would hold up the build. */
const LARGEST_SEARCHED = 4;
const PASSES_CLICKED = 3;

function squareOf(rows: readonly string[]): Square {
  const side = rows.length;
  const { original, puzzle } = squareWithTypo(side, 1);
  return {
    name: `side-${side}`,
    label: `${side}×${side}`,
    puzzle,
    verdict: verdictOf(puzzle),
    original,
    grid: [...rows.join('')].map(Number),
    known: side <= LARGEST_SEARCHED ? exhaust(puzzle) : null,
  };
}

export const DROWN = puzzleFigure({
  title: 'One wrong clue',
  caption:
    'The marked clue was raised by 1. The board shows how near a grid can come. The tree is of a search with the exact rule and fewest candidates.',
  view: () => import('./WrongClueSearch.view.tsx'),
  props: () => ({ presets: GRIDS.map((grid) => squareOf(grid.split(' '))) }),
  start: () => ({ chosen: 'side-4', runs: 0, passes: [] }),
  presetField: 'chosen',
  schema: ({ presets }, { chosen }) => ({
    runs: whole(0),
    passes: listOf(indexOf(presetNamed(presets, chosen).puzzle.cells)),
  }),
  migrations: MIGRATIONS.drown,
  // Where the tree is drawn already, it passes the 1 on. Elsewhere it runs the search.
  clicker: inTurn(
    (way, { chosen, runs, passes, edits }, { props: { presets } }) => {
      const { puzzle, grid, known } = presetNamed(presets, chosen);
      if (way === 'back' && passes.length > 0) return { passes: passes.slice(0, -1) };
      if (way === 'back') return runs > 0 ? { runs: 0 } : null;
      if (!known || edits.length > 0) return runs === 0 ? { runs: 1, passes: [] } : null;
      const cell = onwardCell(puzzle, nearMissAfter(puzzle, grid, 0, passes));
      const isDone = cell === undefined || passes.length >= PASSES_CLICKED;
      return isDone ? null : { passes: [...passes, cell] };
    },
    throughPresets('chosen', { runs: 0, passes: [] }),
  ),
});
