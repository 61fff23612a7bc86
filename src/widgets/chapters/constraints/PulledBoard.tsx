import type { JSX } from 'preact';
import { digitsOf, lowest, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { GraphFrame } from '../../../lib/studies/constraints/graph-story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { allArcs, hasArc } from '../../../lib/studies/constraints/arcs.ts';
import type { Box } from '../../kit/board/cage-labels.ts';
import { markPlace, SIDE } from '../../kit/board/geometry.ts';
import { looksOf, slashAt, type Look } from '../../kit/board/looks.ts';
import { classes } from '../../kit/classes.ts';
import { useSpotlight } from '../../kit/state/spotlight.ts';
import { layOutGraph } from './graph-layout.ts';

function Shape({ box, radius }: { readonly box: Box; readonly radius: number }): JSX.Element {
  const { width, height } = box;
  return <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={radius} />;
}

function Domain({ digits, size, struck }: Look): JSX.Element {
  if (size === 'digit') return <text class="value">{lowest(digits)}</text>;
  const marks = (set: DigitSet): JSX.Element[] =>
    digitsOf(set).map((digit) => (
      <text key={digit} {...markPlace(digit)}>
        {digit}
      </text>
    ));
  return (
    <g transform={`translate(${-SIDE / 2} ${-SIDE / 2})`}>
      {marks(digits)}
      <g class="lost">
        {marks(struck)}
        <path d={digitsOf(struck).map(markPlace).map(slashAt).join('')} />
      </g>
    </g>
  );
}

interface Props {
  readonly puzzle: Puzzle;
  readonly frame: GraphFrame;
  /** 0 for the board, 1 for the graph. */
  readonly pull: number;
}

/** A board at any point in being pulled apart into its constraint graph. */
export function Graph({ puzzle, frame, pull }: Props): JSX.Element {
  const { width, height, corner, cells, runs } = layOutGraph(puzzle, pull);
  const looks = looksOf(frame.candidates, frame.struck ?? [], {});
  const [spot, light] = useSpotlight();
  const { revised, waiting } = frame;
  const standing = (group: number): string | false =>
    revised.some((arc) => arc.group === group)
      ? 'revised'
      : waiting.some((arc) => arc.group === group) && 'waiting';

  return (
    <svg
      class="constraint-graph"
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--pull': pull, '--cells': cells.length }}
      role="img"
      aria-label={`The constraint graph: ${cells.length} variables, each joined to two of ${runs.length} constraints.`}
    >
      <rect
        class="ground"
        {...corner}
        width={(puzzle.cols + 1) * SIDE}
        height={(puzzle.rows + 1) * SIDE}
      />
      {allArcs(puzzle).map((arc) => {
        const [from, to] = [runs[arc.group], cells[arc.cell]];
        const { kind } = puzzle.runs[arc.group];
        // Lines meet a circle at its top or bottom, so that none passes behind another circle.
        const end = to.y + (((kind === 'across' ? -1 : 1) * to.height) / 2) * pull;
        const isRevised = hasArc(revised, arc);
        return (
          <path
            key={`${arc.group} ${arc.cell}`}
            class={classes('arc', kind, isRevised ? 'revised' : hasArc(waiting, arc) && 'waiting')}
            d={`M${from.x} ${from.y}L${to.x} ${end}`}
            pathLength={isRevised ? 1 : undefined}
          />
        );
      })}
      {cells.map((box, cell) => {
        const arc = revised.find((each) => each.cell === cell);
        return (
          <g
            key={cell}
            class={classes(
              'variable',
              arc && puzzle.runs[arc.group].kind,
              spot === `cell:${cell}` && 'pointed',
            )}
            transform={`translate(${box.x} ${box.y})`}
            onPointerEnter={() => light(`cell:${cell}`)}
            onPointerLeave={() => light(null)}
          >
            <Shape box={box} radius={(pull * box.width) / 2} />
            <Domain {...looks[cell]} />
          </g>
        );
      })}
      {runs.map((box, run) => {
        const { kind, clue } = puzzle.runs[run];
        return (
          <g
            key={run}
            class={classes('constraint', kind, standing(run), spot === `group:${run}` && 'pointed')}
            transform={`translate(${box.x} ${box.y})`}
            onPointerEnter={() => light(`group:${run}`)}
            onPointerLeave={() => light(null)}
          >
            <Shape box={box} radius={6} />
            <text font-size={Math.min(18, box.width / (1.3 + 3.7 * pull))}>
              {clue ?? '?'}
              <tspan font-size={`${pull}em`}> {kind}</tspan>
            </text>
          </g>
        );
      })}
    </svg>
  );
}
