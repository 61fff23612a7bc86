import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { lowest } from '../../../lib/digits/digit-set.ts';
import type { Candidates } from '../../../lib/propagate/candidates.ts';
import { groupAt } from '../../../lib/puzzle/model.ts';
import type { Outcome } from '../../../lib/wave/outcome.ts';
import type { Wave } from '../../../lib/wave/wave.ts';
import { ArrowMark } from '../board/ArrowMark.tsx';
import { SwapLayer } from '../board/SwapLayer.tsx';
import { classes } from '../classes.ts';
import { insides, timing } from './drawing.ts';
import { ChangedCell, Failure, Reach } from './rest-marks.tsx';
import { restPicture } from './rest-picture.ts';
import './rest.css';

/** On a larger board the digits are too small for paling them to show, so the rest is darkened. */
const MOST_PALED_CELLS = 200;

/** In milliseconds: the wait before the first arrow, and the time that each takes. */
export interface Pace {
  readonly lead: number;
  readonly hop: number;
}

interface Props {
  readonly wave: Wave;
  readonly outcome: Outcome;
  /** What the board shows, if it shows digits at all. */
  readonly candidates: Candidates | undefined;
  /** Draws it a part at a time, in the order that the change travels. */
  readonly pace?: Pace;
}

/** What an edit did. Whatever had no part in it is paled. */
export function RestLayer({ wave, outcome, candidates, pace }: Props): JSX.Element {
  const { puzzle } = wave;
  const { cells, changes, arrows } = useMemo(
    () => restPicture(puzzle, outcome, candidates),
    [puzzle, outcome, candidates],
  );
  const { lead = 0, hop = 0 } = pace ?? {};
  const timeOf = (hops: number): number => lead + hops * hop;
  const timeAt = (cell: number): number =>
    timeOf(arrows.findIndex(({ link }) => link.to === cell) + 1);
  const squaresOf = (some: readonly number[]): string =>
    insides(some.map((cell) => puzzle.cells[cell]));
  const matters = new Set(cells);

  function passedThrough(failed: number): number[] {
    const marked = [...groupAt(puzzle, failed).cells, ...changes.map(({ cell }) => cell)];
    return cells.filter((cell) => !marked.includes(cell));
  }

  return (
    <g class={classes('wave-rest', pace && 'arriving')} style={pace && { '--hop': `${hop}ms` }}>
      {candidates && (
        <path
          class={classes('wave-veil', puzzle.cells.length > MOST_PALED_CELLS && 'dark')}
          d={insides(puzzle.cells.filter((_, at) => !matters.has(at)))}
        />
      )}
      {changes.map((change) => (
        <ChangedCell
          key={change.cell}
          {...{ puzzle, change }}
          digit={candidates && lowest(candidates[change.cell])}
          at={timeAt(change.cell)}
        />
      ))}
      {outcome.kind === 'contradiction' && (
        <>
          {passedThrough(outcome.failed).map((cell) => (
            <path
              key={cell}
              class="wave-passed"
              d={squaresOf([cell])}
              style={timing(timeAt(cell))}
            />
          ))}
          <Failure wave={wave} failed={outcome.failed} at={timeOf(arrows.length)} />
        </>
      )}
      {outcome.kind === 'several' && (
        <g class="wave-swaps">
          <path d={squaresOf(cells)} />
          {candidates && <SwapLayer puzzle={puzzle} solutions={outcome.solutions} />}
        </g>
      )}
      {outcome.kind === 'stalled' && <Reach wave={wave} />}
      {arrows.map((arrow, index) => (
        <ArrowMark key={index} arrow={arrow} style={pace && timing(timeOf(index))} />
      ))}
    </g>
  );
}
