import type { JSX } from 'preact';
import { cluesOfLength, sharedDigits, type Clue } from '../../../lib/digits/clue.ts';
import { lowest, sizeOf } from '../../../lib/digits/digit-set.ts';
import { inWords } from '../../../lib/narration/words/numbers.ts';

const CELL = 20;
const MARGIN = 42;

interface Props {
  readonly across: Clue;
  readonly down: Clue;
  readonly onChoose: (across: Clue, down: Clue) => void;
}

/** Every pairing of the two lengths' clues. The dials reach the same pairs by keyboard. */
export function ForcingMap({ across, down, onChoose }: Props): JSX.Element {
  const [rows, cols] = [cluesOfLength(across.length), cluesOfLength(down.length)];
  const at = (index: number): number => MARGIN + index * CELL;
  const [chosenRow, chosenCol] = [across.sum - rows[0].sum, down.sum - cols[0].sum];
  const width = Math.max(at(cols.length), 180) + 2;
  return (
    <svg
      class="forcing-map"
      viewBox={`0 0 ${width} ${Math.max(at(rows.length), 180) + 2}`}
      style={{ '--width': `${width * 1.1}px` }}
      role="img"
      aria-label={`Every across clue in ${inWords(across.length)} cells against every down clue in ${inWords(down.length)}. The pairs that force a digit are marked.`}
    >
      <text class="map-title down" x={MARGIN} y={8}>
        down, in {inWords(down.length)}
      </text>
      <text class="map-title across" transform={`translate(8 ${MARGIN}) rotate(-90)`}>
        across, in {inWords(across.length)}
      </text>
      {cols.map(({ sum }, col) => (
        <text key={sum} class="down" x={at(col + 0.5)} y={MARGIN - 10}>
          {sum}
        </text>
      ))}
      {rows.map((rowClue, row) => (
        <g key={rowClue.sum} transform={`translate(0 ${at(row)})`}>
          <text class="across" x={MARGIN - 11} y={CELL / 2}>
            {rowClue.sum}
          </text>
          {cols.map((colClue, col) => {
            const shared = sharedDigits(rowClue, colClue);
            const kind = ['never', 'forced'][sizeOf(shared)] ?? 'open';
            return (
              <g key={colClue.sum} class={kind} onClick={() => onChoose(rowClue, colClue)}>
                <rect
                  x={at(col)}
                  width={CELL}
                  height={CELL}
                  rx={3}
                  fill-opacity={kind === 'open' ? sizeOf(shared) / 9 : 1}
                />
                {kind !== 'open' && (
                  <text x={at(col + 0.5)} y={CELL / 2}>
                    {kind === 'forced' ? lowest(shared) : '×'}
                  </text>
                )}
              </g>
            );
          })}
        </g>
      ))}
      {rows[chosenRow] && cols[chosenCol] && (
        <rect
          class="chosen"
          x={at(chosenCol)}
          y={at(chosenRow)}
          width={CELL}
          height={CELL}
          rx={3}
        />
      )}
    </svg>
  );
}
