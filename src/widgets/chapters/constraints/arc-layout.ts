import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Box } from '../../kit/board/cage-labels.ts';
import { layOutGraph, type GraphLayout } from './graph-layout.ts';
import type { Point } from '../common/Network.tsx';

const WIDTH = 418;
const ROW = 98;
const CIRCLE = 70;
const BOX = { width: 44, height: 36 };
/** From the middle to a column of variables. */
const SPREAD = 94;

/** The point at this distance from one middle towards another. */
function towards(from: Point, to: Point, distance: number): Point {
  const part = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return {
    x: Math.round(from.x + (to.x - from.x) * part),
    y: Math.round(from.y + (to.y - from.y) * part),
  };
}

/**
 * A block two cells wide keeps its shape, with the across clues between the columns and the down clues
 * outside them. No arcs cross, so each can be pressed. Any other puzzle is laid out in rows.
 */
export function layOutArcs(puzzle: Puzzle): GraphLayout {
  const { rows, cols } = puzzle;
  if (cols !== 2 || puzzle.cells.length !== 2 * rows) return layOutGraph(puzzle, 1);
  const height = rows * ROW;
  const cells = puzzle.cells.map(({ row, col }): Box => ({
    x: WIDTH / 2 + (col === 1 ? -SPREAD : SPREAD),
    y: (row - 0.5) * ROW,
    width: CIRCLE,
    height: CIRCLE,
  }));
  const runs = puzzle.runs.map(({ kind, cells: [first] }): Box => {
    if (kind === 'across') return { ...BOX, x: WIDTH / 2, y: cells[first].y };
    const inset = BOX.width / 2 + 1;
    return { ...BOX, x: cells[first].x < WIDTH / 2 ? inset : WIDTH - inset, y: height / 2 };
  });
  return {
    width: WIDTH,
    height,
    cells,
    runs,
    endsOf: ({ group, cell }) => ({
      from: towards(runs[group], cells[cell], BOX.height / 2),
      to: towards(cells[cell], runs[group], CIRCLE / 2),
    }),
  };
}
