import * as v from 'valibot';
import { allClues, clueOfSet, range, type Clue } from '../../../lib/digits/clue.ts';
import { setOf } from '../../../lib/digits/digit-set.ts';
import { MAX_LENGTH, MAX_SUM } from '../../../lib/digits/sum-table.ts';
import { leftOutQuestion } from '../../../lib/narration/left-out.ts';
import {
  CONVENTIONS,
  richestClues,
  type Convention,
} from '../../../lib/studies/sum-table/table-counts.ts';
import { DIALLED } from '../common/sets-of-clue.ts';
import { visiting } from '../common/visiting.ts';
import { strideOf, through } from '../../kit/catalogue/clickers.ts';
import { figure, type Entries } from '../../kit/catalogue/entry.ts';
import { digitSet, oneOf, whole, type Field } from '../../kit/catalogue/fields.ts';
import { PREDICTED } from '../../kit/catalogue/prediction.ts';
import { anchorOf } from '../../kit/clue-anchor.ts';
import { puzzleFigure } from '../../kit/catalogue/puzzle-figure.ts';
import { flipped } from './dual-puzzle-state.ts';
import type { MirrorState } from './Duality.view.tsx';
import { MIGRATIONS } from './migrations.ts';
import { HEATMAP_SHEETS, MASK_SHEETS, MIRROR_SHEETS } from './sheets.ts';

const SEVEN_IN_THREE: Clue = { sum: 7, length: 3 };
const TEN_IN_THREE: Clue = { sum: 10, length: 3 };
const FIRST_MASK = setOf([1, 2, 4, 7]);
const CONVENTION_NAMES = Object.keys(CONVENTIONS) as Convention[];

/** A low set, a digit moved, a digit added, a set that overlaps its flip, and one on the axis. */
const MIRRORED: readonly MirrorState[] = [
  [2, 3, 4],
  [1, 2, 4],
  [1, 2, 3, 4],
  [1, 2, 3, 8],
  [1, 6, 8],
].map((digits) => ({ clue: clueOfSet(setOf(digits)), set: setOf(digits) }));

/** A square of the table, which may be blank. With no digits pressed, its sum and its length are 0. */
function square(least: 0 | 1): Field<Clue> {
  return v.strictObject({ sum: whole(least, MAX_SUM), length: whole(least, MAX_LENGTH) });
}

const loadPlot = (): Promise<typeof import('../common/table-plot.ts')> =>
  import('../common/table-plot.ts');

export const FIGURES: Entries = {
  ways: figure({
    title: 'The sets of a clue',
    caption:
      'Each sum has a brick for every set. Drag along the hill, and go past either end to see what is impossible.',
    view: () => import('../common/SetsOfClue.view.tsx'),
    props: () => ({ sum: 10, length: 4 }),
    ...DIALLED,
  }),
  heatmap: figure({
    title: 'The sum table',
    caption:
      'Press a square or drag over the table. With a keyboard, Tab to it and use the arrow keys.',
    view: () => import('./Heatmap.view.tsx'),
    props: () => ({}),
    drawing: async (_props, document) => (await loadPlot()).drawHeatmap(HEATMAP_SHEETS, document),
    start: () => ({ clue: richestClues()[0] }),
    schema: () => ({ clue: square(1) }),
    anchors: () => Object.fromEntries(allClues(1).map((clue) => [anchorOf(clue), { clue }])),
    // From the peaks down to the shore.
    clicker: through('clue', () => [
      ...richestClues(),
      { sum: 15, length: 3 },
      TEN_IN_THREE,
      SEVEN_IN_THREE,
    ]),
  }),
  masks: figure({
    title: 'Filling the table by counting',
    caption: 'The table has a dot for every set up to the number on the switches.',
    view: () => import('./Masks.view.tsx'),
    props: () => ({}),
    drawing: async (_props, document) => (await loadPlot()).drawBlankTable(MASK_SHEETS, document),
    migrations: MIGRATIONS.masks,
    start: () => ({ set: FIRST_MASK }),
    schema: () => ({ set: digitSet }),
    // Each press files all the sets that one more switch allows.
    clicker(way, { set }) {
      const stops = [FIRST_MASK, ...range(7, MAX_LENGTH).map((top) => setOf(range(1, top)))];
      const next =
        way === 'forward' ? stops.find((stop) => stop > set) : stops.findLast((stop) => stop < set);
      return next === undefined ? null : { set: next };
    },
  }),
  counts: figure({
    title: 'Three ways to count',
    caption: 'Three ways to count the same table. This essay uses the first.',
    view: () => import('./TableCounts.view.tsx'),
    props: () => ({}),
    start: () => ({ convention: CONVENTION_NAMES[0] }),
    schema: () => ({ convention: oneOf(CONVENTION_NAMES) }),
    clicker: through('convention', () => CONVENTION_NAMES),
  }),
  duality: figure({
    title: 'The mirror',
    caption:
      'Press or drag digits to build a set, or choose a square. The set is solid and its flip is outlined.',
    view: () => import('./Duality.view.tsx'),
    props: () => ({}),
    drawing: async (_props, document) => (await loadPlot()).drawHeatmap(MIRROR_SHEETS, document),
    start: () => MIRRORED[0],
    migrations: MIGRATIONS.duality,
    schema: () => ({ clue: square(0), set: digitSet }),
    clicker: visiting<MirrorState>(MIRRORED),
  }),
  flip: puzzleFigure({
    title: 'A puzzle and its dual',
    caption:
      'The puzzle from the last chapter, and its dual. Change a clue or a digit, and the change flips too.',
    view: () => import('./DualPuzzle.view.tsx'),
    props: ({ answeredNamed }) => answeredNamed('teaching'),
    start: () => ({ flips: 0 }),
    schema: () => ({ flips: whole(0) }),
    clicker: (way, state, { props: { puzzle } }) =>
      (state.flips % 2 === 0) === (way === 'forward')
        ? flipped(puzzle, state, strideOf(way))
        : null,
  }),
  'left-out': figure({
    title: 'The digits left out',
    caption: 'A hint: look at what isn’t there.',
    view: () => import('./DigitsLeftOut.view.tsx'),
    props: () => ({ clue: TEN_IN_THREE, ...leftOutQuestion(TEN_IN_THREE) }),
    ...PREDICTED,
  }),
};
