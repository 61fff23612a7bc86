import type { JSX } from 'preact';
import { isSingle, lowest } from '../../../lib/digits/digit-set.ts';
import type { Candidates } from '../../../lib/propagate/candidates.ts';
import { groupAt, type Cell } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import type { Outcome } from '../../../lib/wave/outcome.ts';
import type { Wave } from '../../../lib/wave/wave.ts';
import { outline, placeAt, SIDE } from '../board/geometry.ts';
import { SwapLayer } from '../board/SwapLayer.tsx';
import { classes } from '../classes.ts';
import { arrowOf, insides, timing } from './drawing.ts';

/** In milliseconds, for all the arrows to appear. */
const DRAWING = 350;
/** More arrows than this are a tangle, and the tinted cells say it better. */
const MOST_ARROWS = 80;
/** On a larger board the digits are too small for paling them to show, so the rest is darkened. */
const MOST_PALED_CELLS = 200;

interface Props {
  readonly wave: Wave;
  readonly outcome: Outcome;
  /** What the board shows, if it shows digits at all. */
  readonly candidates: Candidates | undefined;
  readonly isArriving: boolean;
}

function cellsThatMatter({ puzzle }: Wave, outcome: Outcome): readonly number[] {
  switch (outcome.kind) {
    case 'contradiction':
      return outcome.trail.flatMap(({ group }) => groupAt(puzzle, group).cells);
    case 'solution':
      return outcome.changes?.length
        ? outcome.changes.map(({ cell }) => cell)
        : [...puzzle.cells.keys()];
    case 'several':
      return differingCells(...outcome.solutions);
    case 'stalled':
      return outcome.reached;
  }
}

function marksOf({ wave, outcome, candidates }: Props, cells: readonly Cell[]): JSX.Element {
  const { puzzle } = wave;
  switch (outcome.kind) {
    case 'contradiction': {
      const { group } = outcome.trail[outcome.trail.length - 1];
      const failed = groupAt(puzzle, group).cells.map((cell) => puzzle.cells[cell]);
      return (
        <g class="wave-failure">
          <path class="wave-tint" d={insides(failed)} />
          <path class="wave-ring" d={outline(failed, 1.5)} />
        </g>
      );
    }
    case 'solution':
      return (
        <>
          {outcome.changes?.map(({ cell, amount }) => (
            <g
              key={cell}
              class={`wave-change ${amount > 0 ? 'rose' : 'fell'}`}
              transform={placeAt(puzzle.cells[cell])}
            >
              <path d={insides([{ row: 0, col: 0 }])} />
              <text class="wave-amount" x={12} y={10}>
                {`${amount > 0 ? '+' : '−'}${Math.abs(amount)}`}
              </text>
              {candidates && isSingle(candidates[cell]) && (
                <text class="wave-digit" x={SIDE / 2} y={SIDE / 2}>
                  {lowest(candidates[cell])}
                </text>
              )}
            </g>
          ))}
        </>
      );
    case 'several':
      return (
        <g class="wave-swaps">
          <path d={insides(cells)} />
          {candidates && <SwapLayer puzzle={puzzle} solutions={outcome.solutions} />}
        </g>
      );
    case 'stalled':
      return (
        <g class="wave-reach">
          <path class="wave-tint" d={insides(cells)} />
          <path class="wave-ring" d={outline(cells, 1.5)} />
        </g>
      );
  }
}

/** What an edit did. Whatever had no part in it is paled. */
export function RestLayer(props: Props): JSX.Element {
  const { wave, outcome, candidates, isArriving } = props;
  const { puzzle } = wave;
  const matters = new Set(cellsThatMatter(wave, outcome));
  const links = 'links' in outcome && outcome.links.length <= MOST_ARROWS ? outcome.links : [];
  return (
    <g class={classes('wave-rest', isArriving && 'arriving')}>
      {candidates && (
        <path
          class={classes('wave-veil', puzzle.cells.length > MOST_PALED_CELLS && 'dark')}
          d={insides(puzzle.cells.filter((_, at) => !matters.has(at)))}
        />
      )}
      {marksOf(
        props,
        puzzle.cells.filter((_, at) => matters.has(at)),
      )}
      {links.map((link, index) => {
        const arrow = arrowOf(puzzle, link);
        return (
          arrow && (
            <g
              key={index}
              class={`wave-arrow ${groupAt(puzzle, link.group).kind}`}
              style={timing((DRAWING * index) / links.length)}
            >
              <path d={arrow.line} />
              <path class="wave-head" d="M4 0L-5 4.5V-4.5Z" transform={arrow.head} />
            </g>
          )
        );
      })}
    </g>
  );
}
