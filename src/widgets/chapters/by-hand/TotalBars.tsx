import type { JSX } from 'preact';
import { total } from '../../../lib/digits/digit-set.ts';
import { arithmetic } from '../../../lib/narration/words/numbers.ts';
import type { Direction, Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { totalsOf } from '../../../lib/puzzle/regions.ts';
import { classes } from '../../kit/classes.ts';
import { useSpotlight } from '../../kit/state/spotlight.ts';
import './total-bars.css';

const [WIDTH, HEIGHT, BAR] = [340, 128, 34];
const TOPS: Readonly<Record<Direction, number>> = { across: 26, down: 68 };
/** Room for the bars to grow before they must be rescaled. */
const HEADROOM = 1.15;
/** How long an erased clue is drawn. */
const UNKNOWN = 2;
/** A narrower piece has no room for its number, and more terms none for their sum written out. */
const [NARROWEST_LABELLED, MOST_TERMS] = [11, 8];

interface Props {
  readonly puzzle: Puzzle;
  readonly original: Puzzle;
  readonly answer?: Solution;
}

const lengthOf = ({ runs }: Puzzle, direction: Direction): number =>
  total(runs.map(({ kind, clue }) => (kind === direction ? (clue ?? UNKNOWN) : 0)));
const longest = (puzzle: Puzzle): number =>
  Math.max(lengthOf(puzzle, 'across'), lengthOf(puzzle, 'down'));

function Bar({
  puzzle,
  answer,
  direction,
  unit,
}: Omit<Props, 'original'> & {
  readonly direction: Direction;
  readonly unit: number;
}): JSX.Element {
  const [lit, light] = useSpotlight();
  const runs = [...puzzle.runs.entries()].filter(([, { kind }]) => kind === direction);
  const clues = runs.map(([, { clue }]) => clue ?? '?');
  const lengths = runs.map(([, { clue }]) => unit * (clue ?? UNKNOWN));
  const top = TOPS[direction];
  return (
    <g class={direction}>
      <text class="total-sum" y={direction === 'across' ? top - 13 : top + BAR + 15}>
        <tspan>{direction}</tspan> {clues.length <= MOST_TERMS && `${arithmetic(clues, '+')} = `}
        <tspan>{clues.includes('?') ? '?' : total(clues.map(Number))}</tspan>
      </text>
      {runs.map(([index, { clue, cells }], place) => {
        const pieces = answer && clue !== null ? cells.map((cell) => answer[cell]) : [clue];
        const widths = pieces.map((piece) => unit * (piece ?? UNKNOWN));
        return (
          <g
            key={index}
            class={classes(
              'total-run',
              clue === null && 'unknown',
              lit === `group:${index}` && 'lit',
            )}
            transform={`translate(${total(lengths.slice(0, place))} ${top})`}
            onPointerEnter={() => light(`group:${index}`)}
            onPointerLeave={() => light(null)}
          >
            <rect width={Math.max(1, lengths[place] - 3)} height={BAR} rx={5} />
            {pieces.map((piece, at) => (
              <g key={at} transform={`translate(${total(widths.slice(0, at))} 0)`}>
                {at > 0 && <path d={`M-1.5 0v${BAR}`} />}
                {widths[at] >= NARROWEST_LABELLED && (
                  <text x={widths[at] / 2 - 1.5} y={BAR / 2}>
                    {piece ?? '?'}
                  </text>
                )}
              </g>
            ))}
          </g>
        );
      })}
    </g>
  );
}

/** The across clues laid end to end over the down clues, with any difference marked. */
export function TotalBars({ puzzle, original, answer }: Props): JSX.Element {
  const unit = WIDTH / Math.max(HEADROOM * longest(original), longest(puzzle));
  const totals = totalsOf(puzzle, [...puzzle.runs.keys()]);
  const shorter = totals && (totals.across < totals.down ? 'across' : 'down');
  return (
    <svg
      class="total-bars"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={
        totals
          ? `The two totals: ${totals.across} across, and ${totals.down} down`
          : 'The two totals: one is unknown'
      }
    >
      <Bar {...{ puzzle, answer, unit }} direction="across" />
      <Bar {...{ puzzle, answer, unit }} direction="down" />
      {totals && shorter && totals.across !== totals.down && (
        <rect
          class="total-gap"
          x={unit * totals[shorter]}
          y={TOPS[shorter]}
          width={Math.max(1, unit * Math.abs(totals.across - totals.down) - 3)}
          height={BAR}
          rx={5}
        />
      )}
    </svg>
  );
}
