import type { CSSProperties, JSX } from 'preact';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { Coordinates } from '../../../lib/puzzle/model.ts';
import type { CoverBoard } from '../../../lib/studies/exact-cover/cover-boards.ts';
import type { CoverProblem } from '../../../lib/xcc/problem.ts';
import { classes } from '../../kit/classes.ts';
import { CROWN, SIDE } from '../common/crown.ts';

interface Props {
  readonly problem: CoverProblem;
  readonly board: CoverBoard;
  readonly frame: CoverFrame;
}

/** Steps of this many degrees keep any few hues well apart. */
const GOLDEN_ANGLE = 137.5;

const at = ({ row, col }: Coordinates): string => `translate(${col * SIDE} ${row * SIDE})`;

/** A piece's squares drawn a little small, each stretched to meet the neighbours that follow it. */
function silhouette(squares: readonly Coordinates[]): string {
  const inner = SIDE - 10;
  const box = (row: number, col: number, down: number, across: number): string =>
    `M${col * SIDE + 5} ${row * SIDE + 5}h${inner + across * SIDE}v${inner + down * SIDE}H${col * SIDE + 5}z`;
  const has = (row: number, col: number): number =>
    Number(squares.some((square) => square.row === row && square.col === col));
  return squares
    .map(({ row, col }) => {
      const [down, across] = [has(row + 1, col), has(row, col + 1)];
      return down && across && has(row + 1, col + 1)
        ? box(row, col, 1, 1)
        : box(row, col, down, 0) + box(row, col, 0, across);
    })
    .join('');
}

/** A position of the search as things on a grid. Each uncovered item shows its count of options. */
export function PieceBoard({ problem, board, frame }: Props): JSX.Element {
  const { kind, rows, cols, places, pieces } = board;
  const { chosen, blockedBy, openOptions } = frame.standing;
  const isQueens = kind === 'queens';
  const corner = isQueens ? 0 : SIDE;
  const look = places.get(frame.item ?? '');
  const loose = problem.primary.filter((item) => !places.has(item));
  const hueOf = (name: string, option: number = 0): CSSProperties => ({
    '--turn': (loose.includes(name) ? loose.indexOf(name) : option) * GOLDEN_ANGLE,
  });

  return (
    <div class={classes('piece-board', frame.outcome)}>
      <svg
        viewBox={`${corner} ${corner} ${(cols + 1) * SIDE - corner} ${(rows + 1) * SIDE - corner}`}
        role="img"
        aria-label={`A board of ${rows} by ${cols} squares, with ${counted(chosen.length, isQueens ? 'queen' : 'piece')} on it.`}
      >
        <g aria-hidden="true">
          <rect class="hole" x={SIDE} y={SIDE} width={cols * SIDE} height={rows * SIDE} />
          {isQueens &&
            pieces.map(({ squares: [square] }, option) => (
              <g key={option} transform={at(square)}>
                <rect
                  class={classes(
                    'place',
                    (square.row + square.col) % 2 === 1 && 'dark',
                    (square.row === look?.row || square.col === look?.col) && 'look',
                  )}
                  width={SIDE}
                  height={SIDE}
                />
                {!blockedBy[option] && <circle cx={SIDE / 2} cy={SIDE / 2} r={5} />}
              </g>
            ))}
          {[...places].map(([item, place]) => (
            <g key={item} transform={at(place)}>
              {!isQueens && (
                <rect
                  class={classes('place', place === look && 'look')}
                  width={SIDE}
                  height={SIDE}
                />
              )}
              <text class={classes(place === look && 'look')} x={SIDE / 2} y={SIDE / 2}>
                {openOptions.get(item)?.length ?? '✓'}
              </text>
            </g>
          ))}
          {chosen.map((option) => {
            const { name, squares } = pieces[option];
            return (
              <g
                key={option}
                class={classes('piece', option === frame.option && 'latest')}
                style={hueOf(name, option)}
              >
                {isQueens ? (
                  <path class="queen" d={CROWN} transform={at(squares[0])} />
                ) : (
                  <>
                    <path class="rim" d={silhouette(squares)} />
                    <path class="face" d={silhouette(squares)} />
                    <text transform={at(squares[squares.length >> 1])} x={SIDE / 2} y={SIDE / 2}>
                      {name.slice(0, 3)}
                    </text>
                  </>
                )}
              </g>
            );
          })}
          {look && !isQueens && (
            <rect
              class="ring"
              transform={at(look)}
              x={7}
              y={7}
              width={SIDE - 14}
              height={SIDE - 14}
              rx={5}
            />
          )}
        </g>
      </svg>
      {loose.length > 0 && (
        <ul aria-label="Options left for the other items">
          {loose.map((item) => (
            <li
              key={item}
              class={classes(!openOptions.has(item) && 'laid', item === frame.item && 'look')}
              style={hueOf(item)}
            >
              <b>{item}</b> {openOptions.get(item)?.length ?? '✓'}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
