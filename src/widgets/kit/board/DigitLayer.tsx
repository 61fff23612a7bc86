import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { digitsOf, lowest, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { Cell, Puzzle } from '../../../lib/puzzle/model.ts';
import { classes } from '../classes.ts';
import { digitPlaceIn, isUnderLabel, markPlaceIn } from './cage-labels.ts';
import { SIDE } from './geometry.ts';
import { slashAt, type Look } from './looks.ts';

interface Props {
  readonly puzzle: Puzzle;
  readonly looks: readonly Look[];
  readonly fleeting?: boolean;
  readonly isAnimated?: boolean;
}

function placesIn(puzzle: Puzzle, cell: number, digits: DigitSet): { x: number; y: number }[] {
  const { row, col } = puzzle.cells[cell];
  return digitsOf(digits)
    .map((digit) => markPlaceIn(puzzle, cell, digit))
    .map(({ x, y }) => ({ x: col * SIDE + x, y: row * SIDE + y }));
}

/** One text element holds all of a cell's marks: a large board would otherwise need thousands. */
function marks(
  puzzle: Puzzle,
  index: number,
  digits: DigitSet,
  isUntouched?: boolean,
): JSX.Element {
  const places = placesIn(puzzle, index, digits);
  return (
    <text
      key={index}
      data-cell={index}
      class={classes('marks', isUntouched && 'untouched', isUnderLabel(puzzle, index) && 'low')}
      x={places.map(({ x }) => x).join(' ')}
      y={places.map(({ y }) => y).join(' ')}
    >
      {digitsOf(digits).join('')}
    </text>
  );
}

function contents(
  puzzle: Puzzle,
  index: number,
  { digits, size }: Look,
  isAnimated?: boolean,
): JSX.Element | null {
  if (size === 'none') return null;
  if (size !== 'digit') return marks(puzzle, index, digits, size === 'untouched');
  const { row, col, given } = puzzle.cells[index];
  return (
    <text
      // Only a new element fades in, but to change the old one is cheaper.
      key={isAnimated ? `${index} ${digits}` : index}
      data-cell={index}
      class={classes('digit', given !== null && 'given')}
      x={(col + 0.5) * SIDE}
      y={row * SIDE + digitPlaceIn(puzzle, index).y}
    >
      {lowest(digits)}
    </text>
  );
}

/** A row is drawn again only when something in it looks different. */
function Row({
  puzzle,
  looks,
  cells,
  isAnimated,
}: Props & { readonly cells: readonly number[] }): JSX.Element {
  const signature = cells
    .map((cell) => looks[cell].size + looks[cell].digits + isUnderLabel(puzzle, cell))
    .join();
  return useMemo(
    () => <>{cells.map((cell) => contents(puzzle, cell, looks[cell], isAnimated))}</>,
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The signature stands for the looks.
    [cells, signature, isAnimated],
  );
}

function rowsOf(cells: readonly Cell[]): number[][] {
  const rows: number[][] = [];
  cells.forEach(({ row }, index) => (rows[row] ??= []).push(index));
  return rows;
}

export function DigitLayer({ puzzle, looks, fleeting, isAnimated }: Props): JSX.Element {
  const rows = useMemo(() => rowsOf(puzzle.cells), [puzzle.cells]);
  // Fleeting strikes are seen only as they fade, and a round of a large board has thousands.
  const struck =
    fleeting && !isAnimated ? [] : [...looks.keys()].filter((cell) => looks[cell].struck);
  return (
    <g class={classes('digits', fleeting && 'fleeting')}>
      {rows.map((cells, row) => (
        <Row key={row} puzzle={puzzle} looks={looks} cells={cells} isAnimated={isAnimated} />
      ))}
      <g key={`struck ${struck.map((cell) => [cell, looks[cell].struck]).join()}`} class="struck">
        {struck.map((cell) => marks(puzzle, cell, looks[cell].struck))}
        <path
          d={struck
            .flatMap((cell) => placesIn(puzzle, cell, looks[cell].struck))
            .map(slashAt)
            .join('')}
        />
      </g>
    </g>
  );
}
