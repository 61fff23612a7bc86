import { ALL_DIGITS, productOf } from '../../../lib/digits/digit-set.ts';
import { withoutCages } from '../../../lib/puzzle/clues.ts';
import { findCell } from '../../../lib/puzzle/lookup.ts';
import { verdictOf } from '../../../lib/search/verdict.ts';
import { productsOf } from '../../../lib/digits/products.ts';
import { sumRange } from '../../../lib/digits/sum-table.ts';
import { factorial } from '../../../lib/studies/common/encoding-by-arrangement.ts';
import { LETTERS, PENTOMINO_SIZE } from '../../../lib/pentomino/shapes.ts';
import { PLAYED, playedAlone } from '../common/play-with-hints.ts';
import { inTurn, strideOf, through } from '../../kit/catalogue/clickers.ts';
import { figure, type Entries } from '../../kit/catalogue/entry.ts';
import { indexOf, listOf, oneOf, someOf, whole } from '../../kit/catalogue/fields.ts';
import { puzzleFigure } from '../../kit/catalogue/puzzle-figure.ts';
import { switched } from './cage-switching.ts';
import { MIGRATIONS } from './migrations.ts';
import type { ProductState } from './ProductCage.view.tsx';

const SUMS = sumRange(PENTOMINO_SIZE);
/** Four turns, each of which can be flipped. */
const MOST_ORIENTATIONS = 8;

export const FIGURES: Entries = {
  'sum-cage': puzzleFigure({
    title: 'A cage with a sum',
    caption:
      'Drag the cage, press a cell to send it there, or use the arrow keys. The struck candidates are those that the runs alone had left.',
    view: () => import('./SumCage.view.tsx'),
    props: ({ puzzleNamed }) => ({
      grid: puzzleNamed('cage-ground'),
      verdict: verdictOf(puzzleNamed('cage-ground')),
    }),
    original: ({ grid }) => grid,
    start: () => ({ letter: 'F' as const, sum: 17, turn: 0, row: 0, col: 2 }),
    schema: ({ grid }) => ({
      letter: oneOf(LETTERS),
      sum: whole(SUMS.least, SUMS.most),
      turn: whole(0, MOST_ORIENTATIONS - 1),
      row: whole(0, grid.rows - 1),
      col: whole(0, grid.cols - 1),
    }),
    clicker: inTurn(
      through('col', () => [2, 1, 0]),
      through('row', () => [0, 1, 2]),
      through('letter', () => LETTERS.slice(0, 3)),
    ),
  }),
  'product-cage': figure({
    title: 'A cage with a product',
    caption:
      'The beads are the prime factors of the product, shared out among the digits of its first set.',
    view: () => import('./ProductCage.view.tsx'),
    props: () => ({}),
    start: () => ({ product: 1260, order: 0 }),
    schema: () => ({
      product: oneOf(productsOf(PENTOMINO_SIZE)),
      order: whole(0, factorial(PENTOMINO_SIZE) - 1),
    }),
    clicker: through<object, ProductState, 'product'>('product', () => [1260, 2016, 2160, 15120], {
      order: 0,
    }),
  }),
  'warm-up': figure({
    title: 'A warm-up with cages',
    caption: 'Choose a cell and a digit. The rows show what each of the cell’s clues allows it.',
    view: () => import('./CagePlay.view.tsx'),
    ...playedAlone('pentomino-warm-up'),
  }),
  demo: figure({
    title: 'Pentomino Kakuro',
    caption:
      'A cage’s clue ends in + for a sum, or × for a product. Solve leaves your own digits as they are.',
    view: () => import('./CagePlay.view.tsx'),
    ...playedAlone('pentomino'),
    // Each of this cell's three groups rules out something.
    start: (props) => ({
      ...PLAYED.start(props),
      selected: findCell(props.boards[0].puzzle, 4, 10),
    }),
    migrations: MIGRATIONS.demo,
  }),
  switches: puzzleFigure({
    title: 'Lifting cages off',
    caption:
      'Press a cage to lift it or put it back. Press its label, or any other clue, to change it.',
    view: () => import('./CageSwitches.view.tsx'),
    props({ puzzleNamed }) {
      const [puzzle, off] = [puzzleNamed('pentomino'), [0]];
      return { puzzle, opening: { off, verdict: verdictOf(withoutCages(puzzle, off)) } };
    },
    start: ({ opening }) => ({ chosen: 0, off: opening.off, aside: [], wave: undefined }),
    migrations: MIGRATIONS.switches,
    original: ({ puzzle }, { off }) => withoutCages(puzzle, Array.isArray(off) ? off : []),
    schema: ({ puzzle }) => ({
      chosen: indexOf(puzzle.cages),
      off: someOf(indexOf(puzzle.cages)),
      aside: listOf(whole(1, productOf(ALL_DIGITS)), puzzle.cages.length),
    }),
    // Each cage in turn is the only one off.
    clicker(way, state, { props: { puzzle } }) {
      const { chosen, off } = state;
      const next = (off.length > 0 ? chosen : -1) + strideOf(way);
      if (next === -1) return switched(puzzle, state, []);
      return next in puzzle.cages ? { chosen: next, ...switched(puzzle, state, [next]) } : null;
    },
  }),
  options: puzzleFigure({
    title: 'The options of a caged cell',
    caption:
      'Step through the options, or choose another cell. Press a row for its next set that holds the digit.',
    view: () => import('./CageOptions.view.tsx'),
    props: ({ puzzleNamed }) => ({
      puzzle: puzzleNamed('pentomino'),
      verdict: verdictOf(puzzleNamed('pentomino')),
    }),
    start: ({ puzzle }) => ({ cell: puzzle.cages[0].cells[0], option: 0 }),
    schema: ({ puzzle }) => ({
      cell: oneOf(puzzle.cages.flatMap(({ cells }) => cells)),
      option: whole(0),
    }),
    clicker: through('option', () => [0, 1, 2, 30, 60, 90]),
  }),
};
