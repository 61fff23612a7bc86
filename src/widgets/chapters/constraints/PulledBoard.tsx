import type { JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { GraphFrame } from '../../../lib/studies/constraints/graph-story.ts';
import { SIDE } from '../../kit/board/geometry.ts';
import { layOutGraph } from './graph-layout.ts';
import { GraphSketch } from '../common/GraphSketch.tsx';
import { Network } from '../common/Network.tsx';
import { useNetwork } from './useNetwork.tsx';
import './constraint-graph.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly frame: GraphFrame;
  /** 0 for the board, 1 for the graph. */
  readonly pull: number;
}

/** A board at any point in being pulled apart into its constraint graph. */
export function PulledBoard({ puzzle, frame, pull }: Props): JSX.Element {
  const layout = layOutGraph(puzzle, pull);
  const network = useNetwork(puzzle, frame, {
    layout,
    roundness: pull,
    constraintFace: ({ clue, kind }, width) => (
      <text font-size={Math.min(18, width / (1.3 + 3.7 * pull))}>
        {clue ?? '?'}
        <tspan font-size={`${pull}em`}> {kind}</tspan>
      </text>
    ),
  });
  return (
    <GraphSketch
      width={layout.width}
      height={layout.height}
      label={`The constraint graph: ${puzzle.cells.length} variables, each joined to two of ${puzzle.runs.length} constraints.`}
    >
      <g class="pulled-board" style={{ '--pull': pull }}>
        <rect
          class="ground"
          {...layout.corner}
          width={(puzzle.cols + 1) * SIDE}
          height={(puzzle.rows + 1) * SIDE}
        />
        <Network {...network} />
      </g>
    </GraphSketch>
  );
}
