import type { JSX } from 'preact';
import { groupAt } from '../../../lib/puzzle/model.ts';
import type { Literal } from '../../../lib/sat/formula.ts';
import { cellsOf, statementOf, type Encoded } from '../../../lib/studies/learning/encoded.ts';
import { labelOf, symbolOf } from '../../../lib/studies/learning/words.ts';
import { classes } from '../../kit/classes.ts';
import type { Spot } from '../../kit/page/channel.ts';
import { useSpotlight } from '../../kit/state/spotlight.ts';
import './chip.css';

export const CHIP_HEIGHT = 34;
const [MAP, PADDING] = [22, 6];

interface Props {
  readonly encoding: Encoded;
  readonly literal: Literal;
  /** Shows the literal as a textbook writes it. */
  readonly isFormal?: boolean;
  readonly class?: string;
  /** Of its middle. */
  readonly x: number;
  readonly y: number;
}

/** The same in either notation, so that the switch moves nothing. */
export function chipWidth(encoding: Encoded, literal: Literal): number {
  return Math.round(MAP + 2 * PADDING + 8.7 * labelOf(encoding, literal).length);
}

/** A literal: a small map of its place on the board, and what it says of that place. Pointing at it lights the board. */
export function Chip({ encoding, literal, isFormal, class: extra, x, y }: Props): JSX.Element {
  const { puzzle } = encoding;
  const statement = statementOf(encoding, literal);
  const spot: Spot = 'cell' in statement ? `cell:${statement.cell}` : `group:${statement.group}`;
  const [lit, light] = useSpotlight(spot);
  const width = chipWidth(encoding, literal);
  const side = MAP / Math.max(puzzle.rows, puzzle.cols);
  const squares = (cells: Iterable<number>): string =>
    Array.from(cells, (cell) => puzzle.cells[cell])
      .map(
        ({ row, col }) =>
          `M${col - 1 - puzzle.cols / 2} ${row - 1 - puzzle.rows / 2}h.86v.86h-.86z`,
      )
      .join('');
  return (
    <g
      class={classes(
        'literal-chip',
        'group' in statement && groupAt(puzzle, statement.group).kind,
        lit === spot && 'pointed',
        extra,
      )}
      transform={`translate(${x} ${y})`}
      onPointerEnter={() => light(spot)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && light(null)}
    >
      <rect x={-width / 2} y={-CHIP_HEIGHT / 2} width={width} height={CHIP_HEIGHT} rx={8} />
      {isFormal ? (
        <text class="formal">{symbolOf(literal)}</text>
      ) : (
        <>
          <g transform={`translate(${PADDING + MAP / 2 - width / 2} 0.4) scale(${side})`}>
            <path class="all-cells" d={squares(puzzle.cells.keys())} />
            <path class="own-cells" d={squares(cellsOf(encoding, literal))} />
          </g>
          <text x={(MAP + 3) / 2}>{labelOf(encoding, literal)}</text>
        </>
      )}
      {extra === 'is-false' && (
        <g class="false-mark" transform={`translate(${width / 2 - 2} ${2 - CHIP_HEIGHT / 2})`}>
          <circle r={7} />
          <path d="M-4-4l8 8m0-8l-8 8" />
        </g>
      )}
    </g>
  );
}
