import type { JSX } from 'preact';
import { boxHandle, Handles } from '../common/Handles.tsx';
import { Sketch } from '../common/Sketch.tsx';
import { actsOn } from './handles.ts';
import { looksOf, type PictureProps } from './look.ts';
import { Marks } from './Marks.tsx';

const [SIDE, MARGIN] = [46, 22];
const END = MARGIN + 9 * SIDE;
const middle = (line: number): number => MARGIN + (line + 0.5) * SIDE;
const placeOf = (cell: number): [x: number, y: number] => [
  middle(cell % 9),
  middle(Math.floor(cell / 9)),
];
const THICK = [0, 3, 6, 9]
  .map(
    (line) => `M${MARGIN + line * SIDE} ${MARGIN}V${END}M${MARGIN} ${MARGIN + line * SIDE}H${END}`,
  )
  .join('');

export function SudokuPicture(props: PictureProps): JSX.Element {
  const looks = looksOf(props.shown.problem, props.scene, props.pointed);
  return (
    <Sketch
      class="csp-picture csp-sudoku"
      width={END + 2}
      height={END + 2}
      role="group"
      label="A Sudoku"
    >
      <g aria-hidden="true">
        {looks.slice(0, 9).map(({ name }, line) => (
          <g key={line} class="aside-text">
            <text x={middle(line)} y={9}>
              {name[1]}
            </text>
            <text x={9} y={middle(line)}>
              {looks[9 * line].name[0]}
            </text>
          </g>
        ))}
        {looks.map((look, cell) => (
          <g key={cell} class={look.class} transform={`translate(${placeOf(cell).join(' ')})`}>
            <rect class="ground" x={-SIDE / 2} y={-SIDE / 2} width={SIDE} height={SIDE} />
            {/* Nine marks in every open cell would bury the clues. */}
            {(look.values.length < 9 || look.value !== undefined) && (
              <Marks look={look} columns={3} spacing={13.5} />
            )}
          </g>
        ))}
        <path class="thick" d={THICK} />
      </g>
      <Handles
        handles={looks.map((look, cell) => ({
          ...boxHandle(...placeOf(cell), SIDE, SIDE),
          ...actsOn(props, look, cell),
        }))}
      />
    </Sketch>
  );
}
