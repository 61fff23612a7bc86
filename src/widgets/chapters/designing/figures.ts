import { MAX_SEED } from '../../../lib/design/order.ts';
import { describeGrade } from '../../../lib/narration/words/techniques.ts';
import { withClues } from '../../../lib/puzzle/clues.ts';
import { verdictOf } from '../../../lib/search/verdict.ts';
import { ANSWER_CHANGED } from '../common/clues-from-answer.ts';
import { PLAYED, playedAlone } from '../common/play-with-hints.ts';
import { bySteps, through } from '../../kit/catalogue/clickers.ts';
import { figure, type Entries, type PuzzleShelf } from '../../kit/catalogue/entry.ts';
import { indexOf, oneOf, orNull, presetName, step, whole } from '../../kit/catalogue/fields.ts';
import { presetNamed } from '../../kit/presets.ts';
import { puzzleFigure } from '../../kit/catalogue/puzzle-figure.ts';
import { BETS } from './bets.ts';
import { doublingBins } from './bins.ts';
import { loadHistogram, loadMagicEffect } from './load-charts.ts';
import type { Shape } from './shapes.ts';
import { MIGRATIONS } from './migrations.ts';

const shapesOn = async (shelf: PuzzleShelf): Promise<readonly Shape[]> =>
  (await import('./shapes.ts')).surveyedShapes(shelf);

export const FIGURES: Entries = {
  'from-answer': puzzleFigure({
    title: 'From answer to clues',
    caption: 'Choose a digit, then type another or use the buttons.',
    view: () => import('../common/CluesFromAnswer.view.tsx'),
    props: ({ puzzleNamed }) => ({ puzzle: puzzleNamed('first-look'), start: 4 }),
    ...ANSWER_CHANGED,
  }),
  experiment: figure({
    title: 'Random fills',
    caption:
      'Your fills will be drawn as bars, with the unique ones first. The lines across them count every possible fill.',
    view: () => import('./RandomFills.view.tsx'),
    props: async (shelf) => ({ shapes: await shapesOn(shelf) }),
    drawing: async ({ shapes }, document) =>
      (await loadHistogram())({ found: doublingBins([], shapes[0].most) }, document).outerHTML,
    start: ({ shapes }) => ({ chosen: shapes[0].name, bet: null, runs: 0 }),
    schema: ({ shapes }) => ({
      chosen: presetName(shapes),
      bet: orNull(oneOf(BETS)),
      runs: whole(0, MAX_SEED),
    }),
    migrations: MIGRATIONS.experiment,
    clicker(way, { runs }) {
      if (way === 'forward') return runs === 0 ? { runs: 1 } : null;
      return runs === 0 ? null : { runs: 0 };
    },
  }),
  'magic-effect': figure({
    title: 'Magic blocks and the odds',
    caption:
      'Every fill of the shape, sorted by how many of its clues are magic. The board is one fill from the chosen bar, with its magic blocks lit.',
    view: () => import('./MagicEffect.view.tsx'),
    async props(shelf) {
      const { withMagicBars } = await import('./magic-bars.ts');
      return { shapes: (await shapesOn(shelf)).map(withMagicBars), drawn: 'stairs' };
    },
    async drawing({ shapes, drawn }, document) {
      const { bars } = presetNamed(shapes, drawn);
      return (await loadMagicEffect())({ bars, chosen: bars[0] }, document).outerHTML;
    },
    start: ({ drawn }) => ({ chosen: drawn, bar: 0 }),
    schema: ({ shapes }, { chosen }) => ({
      chosen: presetName(shapes),
      bar: indexOf(presetNamed(shapes, chosen).bars),
    }),
    migrations: MIGRATIONS.magicEffect,
    clicker: through('bar', ({ shapes }, { chosen }) => [
      ...presetNamed(shapes, chosen).bars.keys(),
    ]),
  }),
  'self-dual': puzzleFigure({
    title: 'Solutions in pairs',
    caption: 'A flip turns each digit d into 10 − d.',
    view: () => import('./SelfDual.view.tsx'),
    props({ puzzleNamed }) {
      const square = puzzleNamed('two-by-two');
      return {
        presets: [
          { name: 'tens', label: 'All clues 10', puzzle: withClues(square, [10, 10, 10, 10]) },
          { name: 'unique', label: '3, 7, 4, 6', puzzle: square },
        ].map((preset) => ({ ...preset, verdict: verdictOf(preset.puzzle) })),
      };
    },
    presetField: 'chosen',
    start: () => ({ chosen: 'tens' }),
    migrations: MIGRATIONS.selfDual,
  }),
  drafts: figure({
    title: 'Repairing a draft',
    caption:
      'Each step is a draft that beats all before it. The many changes that did not are skipped.',
    view: () => import('./Drafts.view.tsx'),
    props: async () => ({
      film: (await import('../../../lib/studies/designing/repair-film.ts')).filmRepair(45),
    }),
    start: () => ({ seed: 0, step: 0 }),
    schema: () => ({ seed: whole(0, MAX_SEED), step }),
    clicker: bySteps,
  }),
  boards: figure({
    title: 'Five boards to play',
    caption: 'Each board keeps your digits while you try another.',
    view: () => import('../common/PlayWithHints.view.tsx'),
    async props(shelf) {
      const boards = (await import('./boards.ts')).gradedBoards(shelf);
      return {
        boards: boards.map(({ grade, ...board }) => ({ ...board, note: describeGrade(grade) })),
      };
    },
    ...PLAYED,
    migrations: MIGRATIONS.boards,
  }),
  pi: figure({
    title: 'A puzzle that spells π',
    caption: 'Read the across clues from left to right and top to bottom.',
    view: () => import('../common/PlayWithHints.view.tsx'),
    ...playedAlone('pi'),
  }),
};
