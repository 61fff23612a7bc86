import * as v from 'valibot';
import { total } from '../../../lib/digits/digit-set.ts';
import { MAX_SUM } from '../../../lib/digits/sum-table.ts';
import { findCell } from '../../../lib/puzzle/lookup.ts';
import { withClues } from '../../../lib/puzzle/clues.ts';
import { groupsByCell, type Puzzle } from '../../../lib/puzzle/model.ts';
import { ANSWER_CHANGED } from '../common/clues-from-answer.ts';
import { FILLED_IN } from '../common/fill-in.ts';
import { DIALLED } from '../common/sets-of-clue.ts';
import { figure, type Entries } from '../../kit/catalogue/entry.ts';
import { indexOf, step, whole } from '../../kit/catalogue/fields.ts';
import { PREDICTED } from '../../kit/catalogue/prediction.ts';
import { puzzleLimit } from '../../kit/catalogue/puzzle-limit.ts';
import { clueEdit, type Edits } from '../../kit/model/edits.ts';
import { byStory, puzzleFigure, touring } from '../../kit/catalogue/puzzle-figure.ts';
import { TEACHING_ROUTE } from './teaching-route.ts';
import { MIGRATIONS } from './migrations.ts';

/** Each strikes a candidate, and six cells have fewer than this to lose. */
const MOST_DETOURS = 54;

/** Parts the totals, and then brings them level again. */
function breakAndMend({ puzzle }: { readonly puzzle: Puzzle }): Edits {
  const raised = (run: number): number => (puzzle.runs.at(run)?.clue ?? MAX_SUM) + 1;
  // The largest two clues that cross, and can go up.
  const runs = groupsByCell(puzzle)
    .map((groups) => groups.filter((group) => raised(group) <= MAX_SUM))
    .filter(({ length }) => length === 2)
    .sort((a, b) => total(b.map(raised)) - total(a.map(raised)))
    .at(0);
  if (!runs) return [];
  const broken = clueEdit(puzzle, runs[0], raised(runs[0]));
  return [broken, clueEdit(withClues(puzzle, broken.clues), runs[1], raised(runs[1]))];
}

export const FIGURES: Entries = {
  ways: figure({
    title: 'The ways to make a clue',
    caption:
      'Each sum has a brick for every way to make it. Drag along the hill, or use the buttons.',
    view: () => import('../common/SetsOfClue.view.tsx'),
    props: () => ({ sum: 7, length: 3 }),
    ...DIALLED,
  }),
  crossing: figure({
    title: 'Two clues, one cell',
    caption: 'Work out each clue’s set first. Then look for what they have in common.',
    view: () => import('../common/BoardQuiz.view.tsx'),
    async props({ puzzleNamed }) {
      const { whatCrosses } = await import('../common/board-questions.ts');
      return whatCrosses(puzzleNamed('teaching'), '7 down', '4 across');
    },
    ...PREDICTED,
    isToSolve: true,
  }),
  walkthrough: puzzleFigure({
    title: 'Six cells, by hand',
    caption:
      'Press Next, or choose the cell to work on. If you change a clue, the steps are worked out again.',
    view: () => import('./Walkthrough.view.tsx'),
    props: ({ puzzleNamed }) => ({ puzzle: puzzleNamed('teaching'), route: TEACHING_ROUTE }),
    customPuzzle: puzzleLimit({}, () => ({ route: [] })),
    start: () => ({ step: 0, detours: [] }),
    schema: ({ puzzle }) => ({
      step,
      detours: v.pipe(
        v.array(v.strictObject({ step: whole(0), cell: indexOf(puzzle.cells) })),
        v.maxLength(MOST_DETOURS),
      ),
    }),
    clicker: byStory,
    isToSolve: true,
    migrations: MIGRATIONS.walkthrough,
  }),
  totals: puzzleFigure({
    title: 'The two totals',
    caption: 'The across clues laid end to end, and the down clues beneath them.',
    view: () => import('./TwoTotals.view.tsx'),
    props: ({ puzzleNamed }) => ({ puzzle: puzzleNamed('teaching') }),
    customPuzzle: puzzleLimit({ cells: 40 }),
    ...touring(breakAndMend),
  }),
  answer: puzzleFigure({
    title: 'Change the answer',
    caption:
      'Choose a digit, then type another or use the buttons. A digit that would repeat in a run is passed over.',
    view: () => import('../common/CluesFromAnswer.view.tsx'),
    props({ puzzleNamed }) {
      const puzzle = puzzleNamed('teaching');
      return { puzzle, start: findCell(puzzle, 2, 2) };
    },
    ...ANSWER_CHANGED,
  }),
  practice: figure({
    title: 'Your turn',
    caption: 'Choose a cell, then press a digit here or on your keyboard.',
    view: () => import('../common/FillInGrid.view.tsx'),
    props: ({ puzzleNamed }) => ({ puzzle: puzzleNamed('practice') }),
    ...FILLED_IN,
  }),
};
