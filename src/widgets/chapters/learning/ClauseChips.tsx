import type { JSX } from 'preact';
import type { Clause, Literal } from '../../../lib/sat/formula.ts';
import type { Encoded } from '../../../lib/studies/learning/encoded.ts';
import { Chip, CHIP_HEIGHT, chipWidth } from './Chip.tsx';

interface Props {
  readonly encoding: Encoded;
  readonly clause: Clause;
  readonly lookOf: (literal: Literal) => 'false' | 'true' | 'forced';
  /** Stands above it. */
  readonly heading: string;
  readonly width: number;
  readonly top: number;
}

const [OR_WIDTH, ROW, HEADING, ROWS] = [24, CHIP_HEIGHT + 6, 26, 3];
export const CLAUSE_HEIGHT = HEADING + ROWS * ROW;

/** A clause as its literals, with “or” between them, in as many rows as it needs. */
export function ClauseChips({ encoding, clause, lookOf, heading, width, top }: Props): JSX.Element {
  const widthOf = (literals: Clause): number =>
    literals.reduce((sum, literal) => sum + chipWidth(encoding, literal) + OR_WIDTH, 0);
  const rows: Literal[][] = [[]];
  for (const literal of clause) {
    const last = rows[rows.length - 1];
    if (widthOf([...last, literal]) > width) rows.push([literal]);
    else last.push(literal);
  }
  const scale = Math.min(1, ROWS / rows.length);
  return (
    <g transform={`translate(${width / 2} ${top})`}>
      <text class="aside-text" y={10}>
        {heading}
      </text>
      <g transform={`translate(0 ${HEADING}) scale(${scale})`}>
        {rows.map((row, line) =>
          row.map((literal, place) => {
            const start = widthOf(row.slice(0, place)) - (widthOf(row) - OR_WIDTH) / 2;
            const [own, y] = [chipWidth(encoding, literal), (line + 0.5) * ROW];
            return (
              <g key={literal}>
                <Chip
                  {...{ encoding, literal, y }}
                  x={start + own / 2}
                  class={`is-${lookOf(literal)}`}
                />
                {literal !== clause.at(-1) && (
                  <text class="aside-text" x={start + own + OR_WIDTH / 2} y={y}>
                    or
                  </text>
                )}
              </g>
            );
          }),
        )}
      </g>
    </g>
  );
}
