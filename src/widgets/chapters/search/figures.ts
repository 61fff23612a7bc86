import * as v from 'valibot';
import { openLayout } from '../../../lib/design/squares.ts';
import { ALL_DIGITS } from '../../../lib/digits/digit-set.ts';
import { MAX_SUM } from '../../../lib/digits/sum-table.ts';
import { regionTotals } from '../../../lib/explain/techniques/region-totals.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { UNGUESSED } from '../../../lib/narration/story/search/guess-frame.ts';
import { isSound, nextMove } from '../../../lib/narration/story/search/guessing.ts';
import { STRENGTHS } from '../../../lib/propagate/strength.ts';
import { withClues } from '../../../lib/puzzle/clues.ts';
import { groupsThrough, type Puzzle } from '../../../lib/puzzle/model.ts';
import { MOST_NODES_KEPT } from '../../../lib/search/search-record.ts';
import { verdictOf, type Verdict } from '../../../lib/search/verdict.ts';
import {
  compareSearches,
  newBoardToCompare,
  type TreeSize,
} from '../../../lib/studies/search/comparison.ts';
import { bySteps, through } from '../../kit/catalogue/clickers.ts';
import { type Entries } from '../../kit/catalogue/entry.ts';
import {
  digit,
  flag,
  indexOf,
  listOf,
  oneOf,
  orNull,
  someOf,
  step,
  whole,
} from '../../kit/catalogue/fields.ts';
import { puzzleLimit } from '../../kit/catalogue/puzzle-limit.ts';
import { puzzleAfter } from '../../kit/model/edits.ts';
import { puzzleFigure } from '../../kit/catalogue/puzzle-figure.ts';
import { listingOf } from '../../kit/source/listing.ts';
import { DROWN } from './drown.ts';
import { BRANCHINGS } from './pairings.ts';
import { SEARCH_MARKS } from './search-source.ts';
import { MIGRATIONS } from './migrations.ts';

/** On a larger board the candidates are too small to follow. */
const LIMITS = { side: 16 };

function judged(puzzle: Puzzle): { puzzle: Puzzle; verdict: Verdict } {
  return { puzzle, verdict: verdictOf(puzzle) };
}

const unjudged = (): { verdict: undefined } => ({ verdict: undefined });

export const FIGURES: Entries = {
  guess: puzzleFigure({
    title: 'Guessing by hand',
    caption:
      'A guess has a dashed ring, and the cells that rest on it are yellow. Changing a clue clears your guesses.',
    view: () => import('./GuessByHand.view.tsx'),
    props: ({ puzzleNamed }) => judged(puzzleNamed('four-by-four')),
    customPuzzle: puzzleLimit(LIMITS, unjudged),
    start: () => ({ ...UNGUESSED, selected: 0 }),
    schema({ puzzle }) {
      const cell = indexOf(puzzle.cells);
      return {
        path: listOf(v.strictObject({ cell, digit, isDisproved: flag })),
        withdrawn: orNull(v.strictObject({ cell, digit })),
        selected: cell,
      };
    },
    conflict: (state, { puzzle }) =>
      isSound(puzzleAfter(puzzle, state.edits.at(-1)), state)
        ? null
        : 'Its guesses do not follow from the puzzle.',
    migrations: MIGRATIONS.guess,
    clicker(way, state, { props: { puzzle } }) {
      if (way === 'back')
        return state.path.length > 0 ? { path: state.path.slice(0, -1), withdrawn: null } : null;
      const next = nextMove(puzzleAfter(puzzle, state.edits.at(-1)), state);
      return next && { ...next, selected: next.path.at(-1)?.cell ?? state.selected };
    },
  }),
  tree: puzzleFigure({
    title: 'The search tree',
    caption: `Each circle shows the digit guessed, and the board rings the guesses in force. Choose a circle to see the board as it is there. Up to ${numeral(MOST_NODES_KEPT)} nodes are drawn.`,
    view: () => import('./SearchTree.view.tsx'),
    props: async ({ puzzleNamed }) => ({
      ...judged(puzzleNamed('four-by-four')),
      listing: listingOf((await import('../../../lib/search/plain-search.ts?raw')).default, {
        file: 'search/plain-search.ts',
        regions: ['loop'],
        marks: SEARCH_MARKS,
        omits: /onNode\?\.\([^;]*;|guesses\+\+;/g,
      }),
    }),
    customPuzzle: puzzleLimit(LIMITS, unjudged),
    start: () => ({ strength: 'combinations' as const, step: 0, grownTo: 0, showsSource: false }),
    schema: () => ({
      strength: oneOf(STRENGTHS),
      step,
      grownTo: step,
      showsSource: flag,
    }),
    clicker(way, state, story) {
      const next = bySteps(way, state, story);
      return next && { ...next, grownTo: next.step };
    },
  }),
  'tree-sizes': puzzleFigure({
    title: 'Six searches compared',
    caption:
      'Red dots are dead ends, and a green one is a solution. A very large tree is drawn with only some of its branches, and a search that gives up is marked ≥.',
    view: () => import('./TreeSizes.view.tsx'),
    props({ puzzleNamed }) {
      const puzzle = puzzleNamed('four-by-four');
      return { ...judged(puzzle), sizes: compareSearches(puzzle) as TreeSize[] | null };
    },
    customPuzzle: puzzleLimit(LIMITS, () => ({ ...unjudged(), sizes: null })),
    start: () => ({ seed: 0, strength: 'union' as const, branching: 'first' as const }),
    // Making a board takes a moment, so it is made only if there is something to check against it.
    original: ({ puzzle }, { seed, edits, why }) =>
      v.is(whole(1), seed) && ((Array.isArray(edits) && edits.length > 0) || why)
        ? newBoardToCompare(Number(seed))
        : puzzle,
    schema: () => ({ seed: whole(0), strength: oneOf(STRENGTHS), branching: oneOf(BRANCHINGS) }),
    clicker: through('seed', () => [0, 1, 2], { edits: [] }),
  }),
  swap: puzzleFigure({
    title: 'A second solution',
    caption: 'Choose a digit to change it, and its two clues follow.',
    view: () => import('./SecondSolution.view.tsx'),
    props({ puzzleNamed }) {
      const nine = openLayout(9, 9);
      return {
        presets: [
          { name: 'small', label: 'Small', puzzle: puzzleNamed('two-answers') },
          {
            name: 'nine-by-nine',
            label: `Every clue ${MAX_SUM}`,
            puzzle: withClues(
              nine,
              nine.runs.map(() => MAX_SUM),
            ),
          },
        ].map((preset) => ({ ...preset, verdict: verdictOf(preset.puzzle) })),
      };
    },
    presetField: 'chosen',
    start: () => ({ chosen: 'small', isCounted: false, wave: undefined }),
    schema: () => ({ isCounted: flag }),
    migrations: MIGRATIONS.swap,
  }),
  drown: DROWN,
  region: puzzleFigure({
    title: 'Totals on a patch',
    caption:
      'Choose a clue to count its run, and again to drop it. A cell in an across run is added (+), and one in a down run is taken away (−).',
    view: () => import('./PatchTotals.view.tsx'),
    props({ puzzleNamed }) {
      const puzzle = puzzleNamed('bridge');
      const upperBlock = puzzle.runs.flatMap(({ row, col }, run) =>
        row <= 3 && col <= 3 ? [run] : [],
      );
      return { ...judged(puzzle), example: upperBlock, opening: groupsThrough(puzzle, 0) };
    },
    customPuzzle: puzzleLimit(LIMITS, (puzzle) => ({
      ...unjudged(),
      opening: [],
      example:
        regionTotals({ puzzle, candidates: puzzle.cells.map(() => ALL_DIGITS) })?.groups ?? [],
    })),
    start: ({ opening }) => ({ runs: opening }),
    migrations: MIGRATIONS.region,
    schema: ({ puzzle }) => ({ runs: someOf(indexOf(puzzle.runs)) }),
    clicker(way, { runs }, { props: { example, opening } }) {
      if (way === 'forward') return runs.length < example.length ? { runs: example } : null;
      return runs.length > opening.length ? { runs: opening } : null;
    },
  }),
};
