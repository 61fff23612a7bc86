import { total } from '../../../lib/digits/digit-set.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Arc } from '../../../lib/studies/constraints/arcs.ts';
import type { Box } from '../../kit/board/cage-labels.ts';
import { clueBox } from '../../kit/board/ClueLayer.tsx';
import { SIDE } from '../../kit/board/geometry.ts';
import type { Point } from '../common/Network.tsx';

const PITCH = 74;
const CIRCLE = 68;
const BOX = { width: 96, height: 32 };
const LEAST_HEIGHT = 244;

export interface GraphLayout {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Box[];
  readonly runs: readonly Box[];
  readonly endsOf: (arc: Arc) => { readonly from: Point; readonly to: Point };
}

/**
 * Where everything is when the board is pulled apart by some amount, from 0 to 1. It ends with the
 * cells in a row, the across clues above them and the down clues below.
 */
export function layOutGraph(puzzle: Puzzle, pull: number): GraphLayout & { corner: Point } {
  const [boardWidth, boardHeight] = [(puzzle.cols + 1) * SIDE, (puzzle.rows + 1) * SIDE];
  const width = Math.max(puzzle.cells.length * PITCH, boardWidth);
  const height = Math.max(LEAST_HEIGHT, boardHeight + 4);
  const corner = { x: (width - boardWidth) / 2, y: (height - boardHeight) / 2 };

  // Cells spread out sideways before they fall into line, so that they do not pile up on the way.
  const [early, late] = [1 - (1 - pull) ** 3, pull ** 2];
  const mix = (from: number, to: number, part: number = pull): number => from + (to - from) * part;
  const between = (onBoard: Box, inGraph: Box, fall: number): Box => ({
    x: mix(corner.x + onBoard.x, inGraph.x, early),
    y: mix(corner.y + onBoard.y, inGraph.y, fall),
    width: mix(onBoard.width, inGraph.width),
    height: mix(onBoard.height, inGraph.height),
  });
  const xOf = (cell: number): number => ((cell + 0.5) * width) / puzzle.cells.length;
  const middles = puzzle.runs.map(({ cells }) => total(cells.map(xOf)) / cells.length);
  const downs = [...puzzle.runs.keys()]
    .filter((run) => puzzle.runs[run].kind === 'down')
    .sort((a, b) => middles[a] - middles[b]);

  const cells = puzzle.cells.map(({ row, col }, cell) =>
    between(
      { x: (col + 0.5) * SIDE, y: (row + 0.5) * SIDE, width: SIDE, height: SIDE },
      { x: xOf(cell), y: height * 0.42, width: CIRCLE, height: CIRCLE },
      late,
    ),
  );
  const runs = puzzle.runs.map((run, index) => {
    const isAcross = run.kind === 'across';
    const room = isAcross ? run.cells.length * PITCH : width / downs.length;
    return between(
      clueBox(puzzle, index),
      {
        x: isAcross ? middles[index] : (downs.indexOf(index) + 0.5) * room,
        y: isAcross ? BOX.height / 2 + 2 : height - BOX.height / 2 - 2,
        width: Math.min(BOX.width, room - 4),
        height: BOX.height,
      },
      early,
    );
  });
  // Lines meet a circle at its top or bottom, so that none passes behind another circle.
  const endsOf: GraphLayout['endsOf'] = ({ group, cell }) => {
    const { x, y, height: size } = cells[cell];
    const side = puzzle.runs[group].kind === 'across' ? -1 : 1;
    return { from: runs[group], to: { x, y: y + (side * size * pull) / 2 } };
  };
  return { width, height, corner, cells, runs, endsOf };
}
