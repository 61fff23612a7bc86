import * as v from 'valibot';
import { allClues, range, type Clue } from '../../../lib/digits/clue.ts';
import { setOf } from '../../../lib/digits/digit-set.ts';
import { MAX_LENGTH, MAX_SUM } from '../../../lib/digits/sum-table.ts';
import { leftOutQuestion } from '../../../lib/narration/left-out.ts';
import {
  CONVENTIONS,
  richestClues,
  type Convention,
} from '../../../lib/studies/sum-table/table-counts.ts';
import { DIALLED } from '../common/sets-of-clue.ts';
import { inTurn, strideOf, through } from '../../kit/catalogue/clickers.ts';
import { figure, type Entries } from '../../kit/catalogue/entry.ts';
import { digitSet, oneOf, whole, type Field } from '../../kit/catalogue/fields.ts';
import { PREDICTED } from '../../kit/catalogue/prediction.ts';
import { anchorOf } from '../../kit/clue-anchor.ts';
import { puzzleFigure } from '../../kit/catalogue/puzzle-figure.ts';
import { flipped } from './dual-puzzle-state.ts';
import { TALL, WIDE } from './layout.ts';
import type { Swatch } from './plot.ts';

const SEVEN_IN_THREE: Clue = { sum: 7, length: 3 };
const TEN_IN_THREE: Clue = { sum: 10, length: 3 };
const FIRST_MASK = setOf([1, 2, 4]);
const CONVENTION_NAMES = Object.keys(CONVENTIONS) as Convention[];

/** A square of the table, which may be blank. */
function square(shortest: number): Field<Clue> {
  return v.strictObject({ sum: whole(1, MAX_SUM), length: whole(shortest, MAX_LENGTH) });
}

async function withSwatches(): Promise<{ swatches: readonly Swatch[] }> {
  return { swatches: (await import('./plot.ts')).SWATCHES };
}

async function filledTables(_props: object, document: Document): Promise<string> {
  const { drawSumTable } = await import('./plot.ts');
  return [WIDE, TALL].map((table) => drawSumTable(table, true, document)).join('');
}

export const FIGURES: Entries = {
  ways: figure({
    title: 'The sets of a clue',
    caption:
      'Drag a dotted number sideways, or use the buttons. Go past either end to see what is impossible.',
    view: () => import('../common/SetsOfClue.view.tsx'),
    props: () => ({ sum: 10, length: 4 }),
    ...DIALLED,
  }),
  heatmap: figure({
    title: 'The sum table',
    caption:
      'Point at a square or tap it. With a keyboard, Tab to the table and use the arrow keys.',
    view: () => import('./Heatmap.view.tsx'),
    props: withSwatches,
    drawing: filledTables,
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
    caption: 'The table holds every set up to the number on the switches.',
    view: () => import('./Masks.view.tsx'),
    props: withSwatches,
    drawing: async (_props, document) =>
      (await import('./plot.ts')).drawSumTable(WIDE, false, document),
    start: () => ({ set: FIRST_MASK }),
    schema: () => ({ set: digitSet }),
    // Each press files all the sets that one more switch allows.
    clicker(way, { set }) {
      const stops = [FIRST_MASK, ...range(4, MAX_LENGTH).map((top) => setOf(range(1, top)))];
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
      'The solid ring is your clue and the dashed ring is its partner. Below, each set sits above its flip.',
    view: () => import('./Duality.view.tsx'),
    props: () => ({}),
    drawing: filledTables,
    start: () => ({ clue: SEVEN_IN_THREE, slide: 0 }),
    schema: () => ({ clue: square(2), slide: v.pipe(v.number(), v.minValue(0), v.maxValue(1)) }),
    clicker: inTurn(
      through('clue', () => [SEVEN_IN_THREE, TEN_IN_THREE, { sum: 15, length: 3 }]),
      through('slide', () => [0, 0.5, 1]),
    ),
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
