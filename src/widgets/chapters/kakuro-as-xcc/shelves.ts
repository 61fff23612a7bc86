import { digitsOf, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { tileItem, type Colouring } from '../../../lib/encode/tiles.ts';
import { journeyOf } from '../../../lib/narration/story/cover/tile-moves.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import { groupAt, groupsOf, groupsThrough, setsOf } from '../../../lib/puzzle/model.ts';
import { foremost } from './excerpt.ts';
import {
  cellBox,
  GUTTER,
  middleOf,
  PANEL,
  ROW,
  STEM,
  trayWidth,
  type Layout,
  type Pose,
} from './layout.ts';
import type { Table } from './table.ts';

/** The place of one set. */
export interface Tray extends Colouring, Pose {
  /** Where its flag would stand: 1 for the right. */
  readonly side: 1 | -1;
}

export interface Shelf {
  readonly group: number;
  readonly trays: readonly Tray[];
  /** A path that ties it to its run. */
  readonly stem?: string;
  /** Its name, or how many sets are left off. */
  readonly note?: Pose & { readonly text: string };
}

const ENLARGED = { scale: 1.5, row: 46 };

/** An erased clue has up to 126 sets. Those that bear on the position are kept. */
function setsShown(table: Table, group: number, most: number): readonly DigitSet[] {
  const { puzzle, played, flags, trails, refused, waiting, marked, faulty } = table;
  const isAmong = (some: readonly Colouring[]) => (set: DigitSet) =>
    some.some((each) => each.group === group && each.set === set);
  const holds = (items: readonly string[]) => (set: DigitSet) =>
    digitsOf(set).some((digit) => items.includes(tileItem({ group, set, digit })));
  const binned = isAmong(
    played.filter(({ kind }) => kind === 'absorber').flatMap((each) => journeyOf(each).tiles),
  );
  return foremost(setsOf(groupAt(puzzle, group)), most, [
    isAmong([...trails, refused, waiting].flatMap((journey) => journey?.tiles ?? [])),
    holds(marked),
    isAmong(flags),
    holds(faulty),
    (set) => !binned(set),
  ]);
}

function atEnd(table: Table, { board, depth, only, isWide }: Layout, group: number): Shelf {
  const { puzzle } = table;
  const run = groupAt(puzzle, group);
  const count = setsOf(run).length;
  const isAcross = run.kind === 'across';
  const abreast = isWide ? 4 : 2;
  const room = isAcross ? 4 : 2 * depth;
  const sets = setsShown(table, group, count > room ? room - 1 : room);
  const places = Math.max(1, Math.min(count, room));
  const end = middleOf(cellBox(puzzle, run.cells[run.cells.length - 1]));
  const width = trayWidth(run.cells.length);
  const side = isAcross || puzzle.cells[run.cells[0]].col === puzzle.cols ? 1 : -1;

  function poseAt(place: number): Pose {
    if (only !== undefined) {
      const { scale, row } = ENLARGED;
      return {
        x: board.width + 2 * STEM + (width * scale) / 2,
        y: end.y + (place - (places - 1) / 2) * row,
        scale,
      };
    }
    const [column, row] = isAcross
      ? [place % abreast, Math.floor(place / abreast)]
      : [Math.floor(place / depth), place % depth];
    const along = width / 2 + column * (width + GUTTER);
    return isAcross
      ? {
          x: board.width + STEM + along,
          y: end.y + (places > abreast ? (row - 0.5) * (ROW - 2) : 0),
          scale: 1,
        }
      : {
          x: end.x + side * (along - 24),
          y: board.height + STEM + (row + 0.5) * ROW - 1,
          scale: 1,
        };
  }

  const [first, last] = [poseAt(0), poseAt(places - 1)];
  const rail = first.x - (width * first.scale) / 2 - 5;
  const stem = isAcross
    ? `M${board.width} ${end.y}H${rail}M${rail} ${first.y - 11}V${last.y + 11}`
    : `M${end.x} ${board.height}v${STEM - 5}M${end.x - side * 21} ${board.height + STEM - 5}H${last.x + side * (width / 2 - 3)}`;
  const text = count === 0 ? 'no sets' : `+${count - sets.length} sets`;
  return {
    group,
    stem,
    trays: sets.map((set, place) => ({ group, set, side, ...poseAt(place) })),
    note: count === 0 || count > room ? { ...last, text } : undefined,
  };
}

function inPanel(
  table: Table,
  { board, scale, margins }: Layout,
  group: number,
  place: number,
  among: number,
): Shelf {
  const run = groupAt(table.puzzle, group);
  const [count, width] = [setsOf(run).length, trayWidth(run.cells.length)];
  const room = margins.right / scale - STEM;
  const fit = Math.min(1, room / (width + GUTTER));
  const height = PANEL.height / among;
  const columns = Math.max(1, Math.floor(room / (width + GUTTER)));
  const sets = setsShown(
    table,
    group,
    columns * Math.max(1, Math.floor((height - 20) / (ROW * fit))),
  );
  const poseAt = (x: number, y: number, size: number): Pose => ({
    x: board.width + (STEM + x) * scale,
    y: (place * height + y) * scale,
    scale: size * scale,
  });
  const name = plainText(groupName(table.puzzle, group)).replace('the unclued run', 'unclued');
  const rest =
    count === 0 ? ': no sets' : count > sets.length ? `: ${sets.length} of ${count} sets` : '';
  return {
    group,
    note: { ...poseAt(0, 9, 1), text: name + rest },
    trays: sets.map((set, at) => ({
      group,
      set,
      side: 1,
      ...poseAt(
        ((at % columns) * (width + GUTTER) + width / 2) * fit,
        20 + (Math.floor(at / columns) + 0.5) * ROW * fit,
        fit,
      ),
    })),
  };
}

/** With nothing in play, the shelves of a cell in the run that has most sets. */
function busiest({ puzzle }: Table): number[] {
  const [run] = groupsOf(puzzle).toSorted((a, b) => setsOf(b).length - setsOf(a).length);
  return groupsThrough(puzzle, run.cells[0]);
}

export function shelvesOf(table: Table, layout: Layout): Shelf[] {
  if (layout.isAtEnds) {
    const groups = layout.only === undefined ? [...table.puzzle.runs.keys()] : [layout.only];
    return groups.map((group) => atEnd(table, layout, group));
  }
  const groups = (table.inPlay.length > 0 ? table.inPlay : busiest(table)).slice(0, 3);
  return groups.map((group, place) => inPanel(table, layout, group, place, groups.length));
}
