import {
  reachesFixpoint,
  runsWithWork,
  withOrder,
  withoutLastRevision,
} from '../../../lib/narration/story/propagation/attempts.ts';
import { startingCandidates } from '../../../lib/propagate/candidates.ts';
import { STRENGTHS } from '../../../lib/propagate/strength.ts';
import { findRun } from '../../../lib/puzzle/lookup.ts';
import { groupsOf } from '../../../lib/puzzle/model.ts';
import { verdictOf } from '../../../lib/search/verdict.ts';
import { candidatesFromCluesAlone } from '../../../lib/studies/propagation/first-strikes.ts';
import { raceToFixpoint } from '../../../lib/studies/propagation/order-race.ts';
import { FILLED_IN } from '../common/fill-in.ts';
import { figure, type Entries } from '../../kit/catalogue/entry.ts';
import {
  digitSet,
  flag,
  indexOf,
  listOf,
  oneForEach,
  oneOf,
  step,
} from '../../kit/catalogue/fields.ts';
import { PREDICTED } from '../../kit/catalogue/prediction.ts';
import { puzzleLimit } from '../../kit/catalogue/puzzle-limit.ts';
import { presetNamed } from '../../kit/presets.ts';
import { puzzleAfter } from '../../kit/model/edits.ts';
import { byStory, puzzleFigure, storyEntry } from '../../kit/catalogue/puzzle-figure.ts';
import { listingOf } from '../../kit/source/listing.ts';
import { QUEUE_MARKS } from './queue-source.ts';
import { SANDBOX } from './sandbox.ts';
import { MIGRATIONS } from './migrations.ts';

const LADDER = ['two-by-two', 'teaching', 'staircase', 'second-staircase', 'four-by-four'];
/** Its routes are short enough to share a small chart. */
const RACE_SEED = 20;
const OTHER_ROUTES = 18;

export const FIGURES: Entries = {
  candidates: figure({
    title: 'Striking candidates',
    caption:
      'Choose a cell, then press a digit to strike it or to bring it back. The numbers along the square’s edges are the digits of the top two cells.',
    view: () => import('./StrikeByHand.view.tsx'),
    props: ({ answeredNamed }) => answeredNamed('teaching'),
    persistence: 'work',
    work: ['candidates'],
    start: ({ puzzle }) => ({ candidates: startingCandidates(puzzle), selected: 0 }),
    schema: ({ puzzle: { cells } }) => ({
      candidates: oneForEach(cells, digitSet),
      selected: indexOf(cells),
    }),
    // Cell by cell, it strikes the digits that the cell's two clues have no use for.
    clicker(way, { candidates }, { props: { puzzle } }) {
      const goal =
        way === 'forward'
          ? candidatesFromCluesAlone(puzzle).map((useful, cell) => useful & candidates[cell])
          : startingCandidates(puzzle);
      const differs = (digits: number, cell: number): boolean => digits !== candidates[cell];
      const cell = way === 'forward' ? goal.findIndex(differs) : goal.findLastIndex(differs);
      return cell < 0 ? null : { candidates: candidates.with(cell, goal[cell]), selected: cell };
    },
  }),
  revise: figure({
    title: 'Revising one run',
    caption: 'Choose a cell, then a digit. The run is revised again after each change.',
    view: () => import('./ReviseOneRun.view.tsx'),
    props: ({ puzzleNamed }) => ({ puzzle: puzzleNamed('run-of-four') }),
    ...FILLED_IN,
  }),
  'order-question': figure({
    title: 'Does the order matter?',
    caption:
      'The clever one always takes the run that strikes most. Once you answer, more random routes are drawn in grey.',
    view: () => import('./OrderRace.view.tsx'),
    props: ({ puzzleNamed }) => ({
      puzzle: puzzleNamed('staircase'),
      ...raceToFixpoint(puzzleNamed('staircase'), RACE_SEED, OTHER_ROUTES),
      pause: 5,
      question: 'One picks runs cleverly, the other at random. Who ends with fewer candidates?',
      answers: [
        {
          label: 'The clever one',
          isRight: false,
          because:
            'The clever one finishes sooner, but no further on. A strike that the other passes over is still there to be made later.',
        },
        {
          label: 'It depends on luck',
          isRight: false,
          because:
            'Luck changes how long it takes. But a digit that can be struck now can still be struck later, so no chance is ever lost.',
        },
        {
          label: 'Neither',
          isRight: true,
          because:
            'They end with exactly the same candidates. Striking one digit never rescues another, so no chance is ever lost.',
        },
      ],
    }),
    ...PREDICTED,
  }),
  'any-order': puzzleFigure({
    title: 'In any order',
    caption:
      'Press a clue to revise its run. Its yellow tag says how many candidates that would strike.',
    view: () => import('./AnyOrder.view.tsx'),
    props: ({ puzzleNamed }) => ({ puzzle: puzzleNamed('staircase') }),
    customPuzzle: puzzleLimit({ side: 12 }),
    start: () => ({ order: [], endings: [] }),
    schema({ puzzle }) {
      const order = listOf(indexOf(groupsOf(puzzle)));
      return { order, endings: listOf(order) };
    },
    conflict: (state, { puzzle }) =>
      state.endings.every((ending) =>
        reachesFixpoint(puzzleAfter(puzzle, state.edits.at(-1)), ending),
      )
        ? null
        : 'One of its finished attempts still has something to strike.',
    clicker(way, state, { props }) {
      const { order } = state;
      const puzzle = puzzleAfter(props.puzzle, state.edits.at(-1));
      if (way === 'back') return order.length > 0 ? withoutLastRevision(puzzle, state) : null;
      const run = runsWithWork(puzzle, order).at(0);
      return run === undefined ? null : withOrder(puzzle, state, [...order, run]);
    },
  }),
  queue: puzzleFigure({
    title: 'The queue',
    caption: 'The union rule, one revision to a step.',
    view: () => import('./Queue.view.tsx'),
    customPuzzle: puzzleLimit({ side: 12 }),
    props: async ({ puzzleNamed }) => ({
      puzzle: puzzleNamed('teaching'),
      listing: listingOf((await import('../../../lib/propagate/engine.ts?raw')).default, {
        file: 'propagate/engine.ts',
        regions: ['fixpoint', 'revise'],
        marks: QUEUE_MARKS,
        omits: /this\.(#observer\?\.\(|revisions\+\+).*/g,
      }),
    }),
    start: () => ({ step: 0, showsSource: false }),
    schema: () => ({ step, showsSource: flag }),
    clicker: byStory,
  }),
  strengths: puzzleFigure({
    title: 'Three strengths',
    caption:
      'A candidate has the colour of the weakest rule that strikes it, and a digit that of the weakest rule that settles it. A ring marks one that a stronger rule would strike next.',
    view: () => import('./Strengths.view.tsx'),
    props: ({ puzzleNamed }) => ({
      presets: LADDER.map((name, rung) => ({
        name,
        label: 'ABCDE'[rung],
        puzzle: puzzleNamed(name),
        verdict: verdictOf(puzzleNamed(name)),
      })),
    }),
    customPuzzle: {
      ...puzzleLimit({ side: 16 }),
      props: (puzzle) => ({ presets: [{ name: 'own', label: 'Yours', puzzle }] }),
    },
    presetField: 'rung',
    start: ({ presets }) => ({
      rung: presetNamed(presets, 'staircase').name,
      asked: 'union' as const,
    }),
    schema: () => ({ asked: oneOf(STRENGTHS) }),
    migrations: MIGRATIONS.strengths,
  }),
  ripple: puzzleFigure({
    title: 'A ripple',
    caption:
      'Steps that strike nothing are skipped. Any clue that you change is held back too, and let in at the first step.',
    view: () => import('./Ripple.view.tsx'),
    props({ puzzleNamed }) {
      const puzzle = puzzleNamed('ripple');
      return { puzzle, source: findRun(puzzle, '4 across') };
    },
    ...storyEntry,
  }),
  sandbox: SANDBOX,
};
