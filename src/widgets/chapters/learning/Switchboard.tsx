import type { JSX } from 'preact';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import type { Clause } from '../../../lib/sat/formula.ts';
import { isTrue, type Switches } from '../../../lib/studies/learning/clause-kinds.ts';
import type { Encoded } from '../../../lib/studies/learning/encoded.ts';
import { saying } from '../../../lib/studies/learning/words.ts';
import { classes } from '../../kit/classes.ts';
import { boxHandle, Handles } from '../common/Handles.tsx';
import './switchboard.css';

interface Props {
  readonly encoding: Encoded;
  readonly switches: Switches;
  /** Its variables are underlined. */
  readonly clause: Clause;
  readonly onFlip: (variable: number) => void;
}

export const SWITCHBOARD = { width: 420, height: 168 };
const [LEFT, PITCH, ROW, SIDE] = [60, 40, 52, 35];

/** Every variable of one short run, as a switch: a row for each cell, and one for the sets. */
export function Switchboard({ encoding, switches, clause, onFlip }: Props): JSX.Element {
  const cells = encoding.puzzle.cells.length;
  const names = ['left', 'right', 'set'];
  const keys = encoding.statements.map((statement, index) => {
    const variable = index + 1;
    const [row, width] =
      'cell' in statement ? [statement.cell, SIDE] : [cells, 2 * PITCH - (PITCH - SIDE)];
    const x =
      LEFT + PITCH * ('cell' in statement ? statement.digit - 0.5 : 2 * (index - 9 * cells) + 1);
    const text = 'cell' in statement ? statement.digit : digitsOf(statement.set).join(' + ');
    return { variable, x, y: (row + 0.5) * ROW, width, text };
  });
  return (
    <>
      <g aria-hidden="true">
        {names.map((name, row) => (
          <text key={name} class="aside-text" x={LEFT - 10} y={(row + 0.5) * ROW} text-anchor="end">
            {name}
          </text>
        ))}
        {keys.map(({ variable, x, y, width, text }) => (
          <g
            key={variable}
            class={classes('variable-key', isTrue(switches, variable) && 'yes')}
            transform={`translate(${x} ${y})`}
          >
            <rect x={-width / 2} y={-SIDE / 2} width={width} height={SIDE} rx={7} />
            <text>{text}</text>
            {clause.some((literal) => Math.abs(literal) === variable) && (
              <path d={`M${4 - width / 2} ${SIDE / 2 + 5}h${width - 8}`} />
            )}
          </g>
        ))}
      </g>
      <Handles
        handles={keys.map(({ variable, x, y, width }) => ({
          ...boxHandle(x, y, width + PITCH - SIDE, ROW, 9),
          label: `${plainText(saying(encoding, variable))}: ${isTrue(switches, variable) ? 'yes' : 'no'}`,
          onPress: () => onFlip(variable),
        }))}
      />
    </>
  );
}
