import type { JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { classes } from '../../kit/classes.ts';
import { cellBox, middleOf } from './layout.ts';

interface Props {
  readonly puzzle: Puzzle;
  readonly faults: readonly (string | null)[];
}

/** A tick, or what is wrong, at the end of each run that reaches the board's edge. */
export function RunChecks({ puzzle, faults }: Props): JSX.Element {
  return (
    <g class="run-checks">
      {puzzle.runs.slice(0, faults.length).map(({ kind, cells }, run) => {
        const [last, fault] = [cells[cells.length - 1], faults[run]];
        const { row, col } = puzzle.cells[last];
        const { x, y } = middleOf(cellBox(puzzle, last));
        const isAcross = kind === 'across';
        if (isAcross ? col < puzzle.cols : row < puzzle.rows) return null;
        return (
          <g
            key={run}
            class={classes(fault && 'at-fault')}
            transform={isAcross ? `translate(${x + 44} ${y})` : `translate(${x} ${y + 44})`}
          >
            <path d={fault ? 'M-5-5l10 10m0-10l-10 10' : 'M-6 0l4 5l8-10'} />
            {fault &&
              (isAcross ? (
                <text x={11} text-anchor="start">
                  {fault}
                </text>
              ) : (
                <text y={17}>{fault}</text>
              ))}
          </g>
        );
      })}
    </g>
  );
}
