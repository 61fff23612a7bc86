import type { JSX } from 'preact';
import { total } from '../../../lib/digits/digit-set.ts';
import type { Direction, Puzzle } from '../../../lib/puzzle/model.ts';
import './ledger.css';

const [WIDTH, LEFT, BAR, ROW] = [340, 84, 28, 34];
/** A bar this long fills the chart, until a longer one needs the room. */
const LEAST_SCALE = 10;
const NARROWEST_LABELLED = 15;
const DIRECTIONS: readonly Direction[] = ['across', 'down'];

interface Props {
  readonly puzzle: Puzzle;
  readonly runs: readonly number[];
  /** Whether the difference is one cell's digit. */
  readonly isFound: boolean;
}

/** The chosen clues laid end to end, across over down, so that their difference can be seen. */
export function Ledger({ puzzle, runs, isFound }: Props): JSX.Element {
  const clues = DIRECTIONS.map((way) =>
    runs.map((run) => puzzle.runs[run]).flatMap(({ kind, clue }) => (kind === way && clue) || []),
  );
  const totals = clues.map((each) => total(each));
  const [least, most] = totals.toSorted((a, b) => a - b);
  const unit = (WIDTH - LEFT) / Math.max(LEAST_SCALE, most);
  const block = (from: number, length: number): JSX.Element => (
    <>
      <rect x={LEFT + from * unit} width={Math.max(1, length * unit - 1.5)} height={BAR} rx={4} />
      {length * unit >= NARROWEST_LABELLED && (
        <text x={LEFT + (from + length / 2) * unit - 0.75} y={BAR / 2}>
          {length}
        </text>
      )}
    </>
  );
  return (
    <svg
      class="ledger"
      viewBox={`0 -2 ${WIDTH} ${ROW + BAR + 4}`}
      role="img"
      aria-label={`The totals: the chosen across clues make ${totals[0]}, and the down clues ${totals[1]}.`}
    >
      {DIRECTIONS.map((way, row) => (
        <g key={way} class={way} transform={`translate(0 ${row * ROW})`}>
          <text class="ledger-name" y={BAR / 2}>
            {way}
          </text>
          {clues[row].map((clue, index) => (
            <g key={index} class="ledger-clue">
              {block(total(clues[row].slice(0, index)), clue)}
            </g>
          ))}
          {totals[row] < most && (
            <g class={isFound ? 'ledger-gap found' : 'ledger-gap'}>{block(least, most - least)}</g>
          )}
          <text class="ledger-total" x={LEFT - 8} y={BAR / 2}>
            {totals[row]}
          </text>
        </g>
      ))}
    </svg>
  );
}
