import type { JSX } from 'preact';
import { cluesOfLength, sharedDigits, type Clue } from '../../../lib/digits/clue.ts';
import { DIGITS, lowest, sizeOf } from '../../../lib/digits/digit-set.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { inWords } from '../../../lib/narration/words/numbers.ts';
import { clamp } from '../../kit/controls/number-input.ts';
import { Picker } from '../common/Picker.tsx';
import { boxAround, placedAt, type Box, type Point } from '../common/table-sheets.ts';

export interface Pair {
  readonly across: Clue;
  readonly down: Clue;
}

interface Props extends Pair {
  readonly box: Box;
  readonly onChoose: (pair: Pair) => void;
}

/** Room for a title and the sums, and the most that a square measures. */
const [MARGIN, LARGEST] = [38, 32];

/** Every pairing of the two lengths' clues. Only those that force a digit are in colour. */
export function ForcingMap({ across, down, box, onChoose }: Props): JSX.Element {
  const [rows, cols] = [cluesOfLength(across.length), cluesOfLength(down.length)];
  const side = Math.min(
    LARGEST,
    (box.width - MARGIN) / cols.length,
    (box.height - MARGIN) / rows.length,
  );
  const [width, height] = [cols.length * side, rows.length * side];
  const [x, y] = [
    box.x + (box.width + MARGIN - width) / 2,
    box.y + (box.height + MARGIN - height) / 2,
  ];
  const at = (row: number, col: number): Point => ({
    x: x + (col + 0.5) * side,
    y: y + (row + 0.5) * side,
  });
  const [chosenRow, chosenCol] = [across.sum - rows[0].sum, down.sum - cols[0].sum];
  const face = { width: side * 0.92, height: side * 0.92 };
  // Small squares leave room for only every other sum.
  const isLabelled = (col: number): boolean => side > 18 || (col - chosenCol) % 2 === 0;

  function choose(row: number, col: number): void {
    onChoose({
      across: rows[clamp(Math.floor(row), 0, rows.length - 1)],
      down: cols[clamp(Math.floor(col), 0, cols.length - 1)],
    });
  }

  function square(row: number, col: number): JSX.Element {
    const shared = sharedDigits(rows[row], cols[col]);
    const kind = ['never', 'forced'].at(sizeOf(shared)) ?? 'open';
    const shade = kind === 'open' ? (sizeOf(shared) / DIGITS.length).toFixed(2) : undefined;
    return (
      <g key={col} class={kind}>
        {kind !== 'never' && (
          <rect {...boxAround(at(row, col), face)} rx={side / 7} fill-opacity={shade} />
        )}
        {kind !== 'open' && (
          <text {...at(row, col)}>{kind === 'forced' ? lowest(shared) : '×'}</text>
        )}
      </g>
    );
  }

  return (
    <>
      <g class="forcing-map" aria-hidden="true">
        <g class="down">
          <text class="chosen" x={x + width / 2} y={y - MARGIN + 8}>
            down, in {inWords(down.length)}
          </text>
          {cols.map(
            ({ sum }, col) =>
              isLabelled(col) && (
                <text
                  key={sum}
                  class={col === chosenCol ? 'chosen' : undefined}
                  x={at(0, col).x}
                  y={y - 10}
                >
                  {sum}
                </text>
              ),
          )}
        </g>
        <g class="across">
          <text
            class="chosen"
            transform={`translate(${x - MARGIN + 7} ${y + height / 2}) rotate(-90)`}
          >
            across, in {inWords(across.length)}
          </text>
          {rows.map(({ sum }, row) => (
            <text
              key={sum}
              class={row === chosenRow ? 'chosen' : undefined}
              x={x - 11}
              y={at(row, 0).y}
            >
              {sum}
            </text>
          ))}
        </g>
        {rows.map((_, row) => (
          <g key={row}>{cols.map((_, col) => square(row, col))}</g>
        ))}
      </g>
      {rows[chosenRow] && cols[chosenCol] && (
        <g class="sum-marker" style={placedAt(at(chosenRow, chosenCol))}>
          <rect {...boxAround({ x: 0, y: 0 }, { width: side, height: side })} rx={side / 6} />
        </g>
      )}
      <Picker
        label="Pair of clues. The arrow keys change their sums."
        value={across.sum}
        valueText={`${clueName(across)} across, ${clueName(down)} down`}
        boxes={[{ x, y, width, height }]}
        onPoint={(point) => choose((point.y - y) / side, (point.x - x) / side)}
        onArrow={(way) => choose(chosenRow + way.y, chosenCol + way.x)}
      />
    </>
  );
}
