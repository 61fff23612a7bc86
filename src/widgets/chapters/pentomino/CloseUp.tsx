import type { ComponentChildren, JSX } from 'preact';
import { groupAt, isRun, type Direction, type Puzzle } from '../../../lib/puzzle/model.ts';
import { squaresOf } from '../../kit/board/CageLayer.tsx';
import { SIDE, type Crop } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import { boundsOf } from './bounds.ts';
import { LargeGroup, type Chosen } from './LargeGroup.tsx';
import { ROWS } from './Rows.tsx';
import './close-up.css';

/** The longest down run stands on the left. Beside it are the across run, the cage, and the rows. */
const [WIDTH, HEIGHT, LEFT, ROWS_TOP] = [510, 520, 84, 322];
const ROWS_SCALE = (WIDTH - LEFT) / ROWS.width;
const GAP = 44;

function blockOf(puzzle: Puzzle, index: number): Crop {
  const group = groupAt(puzzle, index);
  return boundsOf([...squaresOf(puzzle, group), ...(isRun(group) ? [group] : [])]);
}

const laneOf = (puzzle: Puzzle, index: number): Direction | 'cage' =>
  puzzle.runs.at(index)?.kind ?? 'cage';

/** Moves each group from its place on the board to its place here. A short down run joins the others. */
function shiftsOf(puzzle: Puzzle, groups: readonly number[]): string[] {
  const blocks = groups.map((index) => ({
    ...blockOf(puzzle, index),
    lane: laneOf(puzzle, index),
  }));
  const down = blocks.find(({ lane }) => lane === 'down');
  const widest = SIDE * Math.max(...blocks.map(({ cols }) => cols));
  const isShort = down !== undefined && down.rows * SIDE < ROWS_TOP;
  const left = isShort ? Math.max(0, (LEFT + WIDTH - SIDE - GAP - widest) / 2) : 0;
  const middle = Math.min(
    isShort ? left + SIDE + GAP + widest / 2 : (LEFT + WIDTH) / 2,
    WIDTH - widest / 2,
  );
  const middles = { across: [middle, 32], down: [left + SIDE / 2, 160], cage: [middle, 194] };
  return blocks.map(({ row, col, rows, cols, lane }) => {
    const [x, y] = middles[lane];
    const top = Math.max(2, y - (rows * SIDE) / 2);
    return `translate(${x - (col + cols / 2) * SIDE} ${top - row * SIDE})`;
  });
}

interface Props extends Chosen {
  readonly groups: readonly number[];
  readonly label: string;
  /** False for a board that is large already. */
  readonly enlarges?: boolean;
  /** Whether the rows hold things to press. */
  readonly isHandled?: boolean;
  /** A row for each group, and one for the cell. */
  readonly children: ComponentChildren;
}

/** The chosen cell's groups, drawn apart and large. A phone shows only their rows, and enlarges the board. */
export function CloseUp({
  groups,
  label,
  enlarges = true,
  isHandled,
  children,
  ...chosen
}: Props): JSX.Element {
  const { puzzle } = chosen;
  const named = { role: isHandled ? 'group' : 'img', 'aria-label': label } as const;
  const shifts = shiftsOf(puzzle, groups);
  return (
    <div class={classes('close-up', enlarges && 'enlarging')}>
      {enlarges && (
        <svg class="with-groups" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} {...named}>
          {groups.map((index, place) => (
            <g key={laneOf(puzzle, index)} transform={shifts[place]} aria-hidden="true">
              <LargeGroup index={index} {...chosen} />
            </g>
          ))}
          <g transform={`translate(${LEFT} ${ROWS_TOP}) scale(${ROWS_SCALE})`}>{children}</g>
        </svg>
      )}
      <svg class="rows-alone" viewBox={`0 0 ${ROWS.width} ${ROWS.height}`} {...named}>
        {children}
      </svg>
    </div>
  );
}
