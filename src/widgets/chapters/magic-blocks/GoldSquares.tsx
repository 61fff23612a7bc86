import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { isSameClue, usableDigits, type Clue } from '../../../lib/digits/clue.ts';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { classes } from '../../kit/classes.ts';
import { Marker } from '../common/Marker.tsx';
import { ARROWS, pointOf } from '../common/pointing.ts';
import {
  boxAround,
  centreOf,
  faceOf,
  nearestTo,
  type Point,
  type TableSheet,
} from '../common/table-sheets.ts';
import { DIRECTIONS, type Crossing } from './crossing-plan.ts';

interface Props {
  readonly sheet: TableSheet;
  readonly blocks: readonly Clue[];
  /** Those that pass the filters. */
  readonly passing: readonly Clue[];
  readonly opened: Crossing;
  readonly onPress: (block: Clue) => void;
}

/** How far beyond its square a block can be pressed, where no other is nearer. */
const SLACK = 12;

/** The next block that way, in the same line if there is one. */
function blockToward(sheet: TableSheet, blocks: readonly Clue[], from: Clue, way: Point): Clue {
  const start = centreOf(sheet, from);
  const costs = blocks.map((block) => {
    const [x, y] = [centreOf(sheet, block).x - start.x, centreOf(sheet, block).y - start.y];
    const [ahead, aside] = [x * way.x + y * way.y, Math.abs(x * way.y + y * way.x)];
    return ahead > 0 ? ahead + aside + (aside > 0 ? sheet.width * 2 : 0) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? blocks[costs.indexOf(least)] : from;
}

/** The table's magic blocks as a list to open from. One that fails the filters loses its gold. */
export function GoldSquares({ sheet, blocks, passing, opened, onPress }: Props): JSX.Element {
  const id = useId();
  const [visited, visit] = useState(blocks[0]);
  const cursor = Math.max(
    0,
    blocks.findIndex((block) => isSameClue(block, visited)),
  );
  const isAmong = (list: readonly (Clue | null)[], block: Clue): boolean =>
    list.some((each) => each && isSameClue(each, block));
  const reach = { width: sheet.square.width + SLACK, height: sheet.square.height + 2 * SLACK };

  function hear(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (way) visit(blockToward(sheet, blocks, blocks[cursor], way));
    else if (event.key === 'Enter' || event.key === ' ') onPress(blocks[cursor]);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <g aria-hidden="true">
        {blocks.map((block) => (
          <g key={clueName(block)} class={classes('dimmer', !isAmong(passing, block) && 'failing')}>
            <rect {...boxAround(centreOf(sheet, block), sheet.square)} />
            <rect {...boxAround(centreOf(sheet, block), faceOf(sheet))} rx={5} />
            <text {...centreOf(sheet, block)}>{block.sum}</text>
          </g>
        ))}
        {DIRECTIONS.map(
          (direction) =>
            opened[direction] && (
              <Marker
                key={direction}
                sheet={sheet}
                clue={opened[direction]}
                look={`solid ${direction}`}
              />
            ),
        )}
      </g>
      <g
        class="targets gold-squares"
        role="listbox"
        tabindex={0}
        aria-label="Magic blocks. Open two to cross them."
        aria-multiselectable="true"
        aria-activedescendant={`${id}-${cursor}`}
        onKeyDown={hear}
        onClick={(event) => {
          const block = nearestTo(sheet, pointOf(event), blocks);
          visit(block);
          onPress(block);
        }}
      >
        {blocks.map((block, index) => (
          <rect
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={isAmong([opened.across, opened.down], block)}
            aria-label={`${clueName(block)}: ${digitsOf(usableDigits(block)).join(', ')}${isAmong(passing, block) ? '' : '. Filtered out'}`}
            {...boxAround(centreOf(sheet, block), reach)}
          />
        ))}
        <rect class="cursor" {...boxAround(centreOf(sheet, blocks[cursor]), sheet.square)} rx={6} />
      </g>
    </>
  );
}
