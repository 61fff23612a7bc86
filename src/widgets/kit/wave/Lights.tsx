import type { JSX } from 'preact';
import type { Revision } from '../../../lib/propagate/trace.ts';
import { groupAt, isRun, type Cage, type Puzzle, type Run } from '../../../lib/puzzle/model.ts';
import type { Wave } from '../../../lib/wave/wave.ts';
import { RUN_INSET, squaresOf } from '../board/CageLayer.tsx';
import { SIDE, squaresPath } from '../board/geometry.ts';
import { inHueOf } from '../board/Piece.tsx';
import { pieceOutline } from '../board/piece-outline.ts';
import { timing } from './drawing.ts';
import { PULSE, routeOf, startsOf } from './pulse-times.ts';
import './wave.css';
import './pulses.css';

const MOST_PULSES = 120;

/** Under a row and to the right of a column, where the arrows will be and no digit is. */
const LANES = { across: `translate(0 ${SIDE / 2})`, down: `translate(${SIDE / 2} 0) rotate(90)` };

/** A bead of light that leaves a run's clue and runs to its end. */
function bead(run: Run, start: number): JSX.Element {
  const [x, y] = [(run.col + 0.5) * SIDE, (run.row + 0.5) * SIDE];
  return (
    <g class={run.kind} transform={`translate(${x} ${y}) ${LANES[run.kind]}`}>
      <g class="wave-bead" style={{ ...timing(start), '--run': `${run.cells.length * SIDE}px` }}>
        <path d="M-64 0L20 -4V4Z" />
        <circle class="wave-glow" cx={20} r={11} />
        <circle cx={20} r={5} />
      </g>
    </g>
  );
}

/** A stream that fills a cage from cell to cell, with a bead at the head of each branch. */
function stream(wave: Wave, revision: Revision, cage: Cage, start: number): JSX.Element {
  const { hops, pace } = routeOf(wave, revision, cage);
  const legs = hops.map(({ from, to, steps }) => {
    const [a, b] = [from, to].map((cell) => wave.puzzle.cells[cell]);
    const [across, down] = [(b.col - a.col) * SIDE, (b.row - a.row) * SIDE];
    return {
      x: (a.col + 0.5) * SIDE,
      y: (a.row + 0.5) * SIDE,
      line: `l${across} ${down}`,
      style: { ...timing(start + (steps - 1) * pace), '--leg': `${across}px, ${down}px` },
    };
  });
  const hue = inHueOf(cage.name, 'wave-stream');
  return (
    <g class={hue.class} style={{ ...hue.style, ...timing(start - pace), '--pace': `${pace}ms` }}>
      <path class="stream-bank" d={pieceOutline(squaresOf(wave.puzzle, cage))} />
      <g class="stream-legs">
        {legs.map(({ x, y, line, style }, index) => (
          <path key={index} d={`M${x} ${y}${line}`} style={style} />
        ))}
      </g>
      {legs.map(({ x, y, style }, index) => (
        <circle key={index} cx={x} cy={y} r={12} style={style} />
      ))}
    </g>
  );
}

/** Where a wave's news goes, without its digits. It plays once, and leaves nothing behind. */
export function Lights({
  wave,
  delay = 0,
}: {
  readonly wave: Wave;
  readonly delay?: number;
}): JSX.Element {
  const { puzzle, beats } = wave;
  const shapeOf = (squares: Puzzle['cells']): string =>
    puzzle.cages.length > 0 ? pieceOutline(squares, RUN_INSET) : squaresPath(squares);
  const hasPulses = beats.flat().length <= MOST_PULSES;
  return (
    <g class="wave-lights" style={{ '--pulse': `${PULSE}ms` }}>
      {startsOf(wave).map((time, index) => {
        const start = delay + time;
        const groups = beats[index].map(({ group }) => groupAt(puzzle, group));
        const washed = hasPulses ? groups.filter(isRun) : groups;
        return (
          <g key={index}>
            <g class="wave-wash" style={timing(start)}>
              {[...new Set(washed.map(({ kind }) => kind))].map((kind) => {
                const alike = washed.filter((group) => group.kind === kind);
                const d = alike.map((group) => shapeOf(squaresOf(puzzle, group))).join('');
                return <path key={kind} class={kind} d={d} />;
              })}
            </g>
            {hasPulses &&
              groups.map((group, at) =>
                isRun(group) ? bead(group, start) : stream(wave, beats[index][at], group, start),
              )}
          </g>
        );
      })}
    </g>
  );
}
