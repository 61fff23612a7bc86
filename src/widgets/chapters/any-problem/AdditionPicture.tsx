import type { JSX } from 'preact';
import { boxHandle, Handles } from '../common/Handles.tsx';
import { Sketch } from '../common/Sketch.tsx';
import { actsOn } from './handles.ts';
import { looksOf, type PictureProps } from './look.ts';
import { NamedMarks } from './Marks.tsx';

const [PITCH, TILE] = [98, 88];

/** Each line of the sum from its right-hand end, with the height at which it stands. */
const LINES: readonly (readonly [y: number, names: readonly string[]])[] = [
  [31, ['', 'C1', 'C2', 'C3']],
  [112, ['O', 'W', 'T']],
  [206, ['O', 'W', 'T']],
  [318, ['R', 'U', 'O', 'F']],
];

/** The sum as it is written out, with its carries above. */
export function AdditionPicture(props: PictureProps): JSX.Element {
  const looks = looksOf(props.shown.problem, props.scene, props.pointed);
  const tiles = LINES.flatMap(([y, names], line) =>
    names.flatMap((name, place) => {
      const variable = looks.findIndex((look) => look.name === name);
      return variable < 0
        ? []
        : [{ variable, x: (3.5 - place) * PITCH, y, size: line === 0 ? 58 : TILE }];
    }),
  );
  return (
    <Sketch
      class="csp-picture csp-addition"
      width={4 * PITCH}
      height={364}
      role="group"
      label="TWO + TWO = FOUR"
    >
      <g aria-hidden="true">
        {tiles.map(({ variable, x, y, size }, index) => (
          <g key={index} class={looks[variable].class} transform={`translate(${x} ${y})`}>
            <rect
              class={size < TILE ? 'ground carry' : 'ground'}
              x={-size / 2}
              y={-size / 2}
              width={size}
              height={size}
              rx={10}
            />
            <g transform={size < TILE ? undefined : 'scale(1.15)'}>
              <NamedMarks look={looks[variable]} />
            </g>
          </g>
        ))}
        <text class="aside-text" x={3.5 * PITCH} y={31}>
          carries
        </text>
        <text x={PITCH / 2} y={206} font-size={44}>
          +
        </text>
        <path class="thick" d={`M2 262H${4 * PITCH - 2}`} />
      </g>
      <Handles
        handles={tiles.map(({ variable, x, y, size }) => ({
          ...boxHandle(x, y, size, size, 10),
          ...actsOn(props, looks[variable], variable),
        }))}
      />
    </Sketch>
  );
}
