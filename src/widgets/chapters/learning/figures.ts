import * as v from 'valibot';
import { withClue } from '../../../lib/puzzle/clues.ts';
import { openLayout } from '../../../lib/design/squares.ts';
import { verdictOf } from '../../../lib/search/verdict.ts';
import { KINDS, stagesOf } from '../../../lib/studies/learning/clause-kinds.ts';
import { encoded } from '../../../lib/studies/learning/encoded.ts';
import { race } from '../../../lib/studies/learning/race.ts';
import { wrongClue } from '../../../lib/studies/learning/wrong-clue.ts';
import { bySteps, inTurn, through } from '../../kit/catalogue/clickers.ts';
import { figure, type Entries } from '../../kit/catalogue/entry.ts';
import { flag, oneOf, orNull, presetName, step, whole } from '../../kit/catalogue/fields.ts';
import { byStory, puzzleFigure, touring } from '../../kit/catalogue/puzzle-figure.ts';
import { puzzleLimit } from '../../kit/catalogue/puzzle-limit.ts';
import { clueEdit } from '../../kit/model/edits.ts';
import type { Preset } from '../../kit/presets.ts';
import { listingOf } from '../../kit/source/listing.ts';
import type { PuzzleRaceProps } from './PuzzleRace.tsx';

const namesOf = ({ presets }: { readonly presets: readonly Preset[] }): string[] =>
  presets.map(({ name }) => name);

const RAISING_A_CLUE = touring<PuzzleRaceProps>(({ puzzle }) => [
  clueEdit(puzzle, 0, (puzzle.runs[0].clue ?? 0) + 1),
]);

export const FIGURES: Entries = {
  'same-mistake': figure({
    title: 'The same mistake, again',
    caption:
      'Each red dot is a dead end, and the ringed ones share a cause. Pale digits had no part in it. Press any dead end.',
    view: () => import('./SameMistake.view.tsx'),
    props: ({ puzzleNamed }) => ({ puzzle: puzzleNamed('same-mistake') }),
    start: () => ({ step: 1 }),
    schema: () => ({ step }),
    clicker: bySteps,
  }),
  clauses: figure({
    title: 'A run as clauses',
    caption: 'A dark key is a variable that is true. Press any key to turn it over.',
    view: () => import('./ClauseKinds.view.tsx'),
    props() {
      const puzzle = withClue(openLayout(1, 2), 0, 6);
      return { puzzle, stages: stagesOf(encoded(puzzle)) };
    },
    start: () => ({ step: 1, setting: null }),
    schema: ({ puzzle }) => ({
      step,
      setting: orNull(
        v.strictObject({
          step: whole(0, KINDS.length),
          switches: whole(0, 2 ** encoded(puzzle).variables - 1),
        }),
      ),
    }),
    clicker: bySteps,
  }),
  units: puzzleFigure({
    title: 'Unit propagation',
    caption:
      'The crossed literals of the clause are false already, so the yellow one must be true.',
    view: () => import('./Units.view.tsx'),
    props: async ({ puzzleNamed }) => ({
      puzzle: puzzleNamed('teaching'),
      listing: listingOf((await import('../../../lib/sat/propagator.ts?raw')).default, {
        file: 'sat/propagator.ts',
        regions: ['check'],
        marks: { force: 'this.trail.add(', conflict: 'return false' },
      }),
    }),
    customPuzzle: puzzleLimit({ cells: 20, side: 6 }),
    start: () => ({ step: 9, showsSource: false }),
    schema: () => ({ step, showsSource: flag }),
    clicker: byStory,
  }),
  conflict: figure({
    title: 'Trace it back',
    caption:
      'Drag the cut. The ringed facts have arrows that cross it, and the clause says that one of them must be wrong.',
    view: () => import('./TheCut.view.tsx'),
    props: ({ puzzleNamed }) => ({
      presets: [
        { name: 'six', label: 'First', puzzle: puzzleNamed('first-conflict'), number: 0 },
        { name: 'no-set', label: 'Second', puzzle: puzzleNamed('same-mistake'), number: 0 },
        { name: 'two-digits', label: 'Third', puzzle: puzzleNamed('same-mistake'), number: 3 },
      ],
    }),
    start: () => ({ preset: 'six', step: 0, isFormal: false }),
    schema: ({ presets }) => ({ preset: presetName(presets), step, isFormal: flag }),
    clicker: inTurn(bySteps, through('preset', namesOf, { step: 0 })),
  }),
  jumps: figure({
    title: 'Jump back, and remember',
    caption:
      'The dotted curve is a jump, and a purple ring is a guess at which a lesson fired. Press a tree to follow it on the board.',
    view: () => import('./Jumps.view.tsx'),
    props: async ({ puzzleNamed }) => ({
      puzzle: puzzleNamed('same-mistake'),
      listing: listingOf((await import('../../../lib/sat/search.ts?raw')).default, {
        file: 'sat/search.ts',
        regions: ['loop'],
        omits: /yield .*;/g,
        marks: {
          step: 'for (;;)',
          guess: '#guess(',
          deny: '#deny(',
          jump: '#jump(',
          full: 'isFull',
        },
      }),
    }),
    start: () => ({ step: 8, followsLearning: true, showsSource: false }),
    schema: () => ({ step, followsLearning: flag, showsSource: flag }),
    clicker: bySteps,
  }),
  limit: figure({
    title: 'What learning cannot cure',
    caption:
      'The marked clue was raised by 1. The yellow cells are those that one typical lesson speaks of.',
    view: () => import('./Limit.view.tsx'),
    props: () => ({
      presets: [2, 3, 4, 5].map((side) => ({
        name: `side-${side}`,
        label: `${side}×${side}`,
        ...wrongClue(side),
      })),
    }),
    start: () => ({ preset: 'side-4' }),
    schema: ({ presets }) => ({ preset: presetName(presets) }),
    clicker: through('preset', namesOf),
  }),
  sandbox: puzzleFigure({
    title: 'Any clauses',
    caption:
      'Each search stops at its first solution. Change a clue, or paste a formula of your own, which is kept in this browser.',
    view: () => import('./Sandbox.view.tsx'),
    props({ puzzleNamed }) {
      const puzzle = puzzleNamed('first-conflict');
      return { puzzle, verdict: verdictOf(puzzle), known: race(puzzle) };
    },
    customPuzzle: puzzleLimit({ side: 16 }, () => ({ verdict: undefined, known: undefined })),
    persistence: 'browser',
    work: ['text'],
    start: () => ({ input: 'kakuro' as const, text: null }),
    schema: () => ({ input: oneOf(['kakuro', 'dimacs']), text: orNull(v.string()) }),
    clicker: (way, state, shown) =>
      (state.input === 'kakuro' ? RAISING_A_CLUE.clicker?.(way, state, shown) : null) ?? null,
  }),
};
