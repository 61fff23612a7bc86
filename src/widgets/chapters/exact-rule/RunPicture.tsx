import type { ComponentChildren, JSX } from 'preact';
import type { RunCells } from '../../../lib/explain/support.ts';
import type { MatchingScene } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { Sketch } from '../common/Sketch.tsx';
import { CELL, CELL_TOP, CLUE_WIDTH, columnX, HEIGHT, WIDTH, widthFor } from './geometry.ts';
import { RunCell } from './RunCell.tsx';
import type { Choosing } from './runs.ts';
import './run-picture.css';

interface Props {
  readonly sum: number;
  readonly cells: RunCells;
  readonly scene?: MatchingScene;
  /** Candidates outside these are shown as struck. */
  readonly kept?: RunCells;
  readonly choosing?: Choosing;
  /** Where the cells stand, if they have left their order, and so their clue. */
  readonly xs?: readonly number[];
  readonly height?: number;
  readonly class?: string;
  /** Drawn behind the cells. */
  readonly ground?: ComponentChildren;
  readonly children?: ComponentChildren;
}

const CLUE_SIDE = CLUE_WIDTH - 4;
const LARGEST_SCALE = 1.25;

export function RunClue({ sum, y }: { readonly sum: number; readonly y: number }): JSX.Element {
  return (
    <g class="run-clue" transform={`translate(0 ${y - CLUE_SIDE / 2})`} aria-hidden="true">
      <rect width={CLUE_SIDE} height={CLUE_SIDE} />
      <path d={`M0 0H${CLUE_SIDE}V${CLUE_SIDE}Z`} />
      <text x={CLUE_SIDE * 0.69} y={CLUE_SIDE * 0.29}>
        {sum}
      </text>
    </g>
  );
}

/** A run that stands alone across the top of a drawing: its clue, and its lettered cells. */
export function RunPicture(props: Props): JSX.Element {
  const { sum, cells, scene, kept = cells, choosing, xs, height = HEIGHT } = props;
  const width = widthFor(cells.length);
  const scale = Math.min(LARGEST_SCALE, WIDTH / width);
  return (
    <Sketch
      class={props.class}
      width={WIDTH}
      height={height}
      role="group"
      label={`A run of ${clueName({ sum, length: cells.length })}`}
    >
      {props.ground}
      <g transform={`translate(${(WIDTH - width * scale) / 2}) scale(${scale})`}>
        {!xs && <RunClue sum={sum} y={CELL_TOP + CELL / 2} />}
        {cells.map((digits, cell) => (
          <RunCell
            key={cell}
            cell={cell}
            x={xs?.[cell] ?? columnX(cell)}
            digits={digits}
            kept={kept[cell]}
            held={scene?.held[cell]}
            isCrowded={scene?.crowd?.cells.includes(cell)}
            choosing={choosing}
          />
        ))}
      </g>
      {props.children}
    </Sketch>
  );
}
