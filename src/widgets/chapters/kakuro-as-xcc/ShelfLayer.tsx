import type { JSX } from 'preact';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { groupItem } from '../../../lib/encode/encoding.ts';
import { tileItem } from '../../../lib/encode/tiles.ts';
import { groupAt } from '../../../lib/puzzle/model.ts';
import { Tile } from '../../kit/board/Tile.tsx';
import { classes } from '../../kit/classes.ts';
import { Flag } from './Flag.tsx';
import { PITCH, transformOf, TRAY_HEIGHT, trayWidth } from './layout.ts';
import type { Piece } from './pieces.ts';
import type { Shelf } from './shelves.ts';
import type { Table } from './table.ts';

interface Props {
  readonly table: Table;
  readonly shelf: Shelf;
  readonly pieces: readonly Piece[];
}

/** A shelf without its tiles: a tray for each set, the gaps that tiles leave, and the flag. */
export function ShelfLayer({
  table,
  shelf: { group, trays, stem, note },
  pieces,
}: Props): JSX.Element {
  const { kind, cells } = groupAt(table.puzzle, group);
  const width = trayWidth(cells.length);
  const flag = table.flags.find((each) => each.group === group);
  const isFaulty = table.faulty.includes(groupItem(group));
  const present = new Set(pieces.filter(({ place }) => place === 'shelf').map(({ item }) => item));
  return (
    <g class={classes('tile-shelf', kind)}>
      {stem && <path class="stem" d={stem} />}
      {trays.map((tray) => {
        const { set, side } = tray;
        const digits = digitsOf(set);
        const left = digits.filter((digit) => present.has(tileItem({ group, set, digit })));
        const isFlagged = flag?.set === set;
        const isAtFault = isFaulty && (flag ? isFlagged : left.length < digits.length);
        return (
          <g
            key={set}
            class={classes('set-tray', isFlagged && 'flagged', isAtFault && 'at-fault')}
            transform={transformOf(tray)}
          >
            <rect x={-width / 2} y={-TRAY_HEIGHT / 2} width={width} height={TRAY_HEIGHT} rx={6} />
            {digits.map((digit, place) => (
              <g
                key={digit}
                transform={`translate(${(place - (digits.length - 1) / 2) * PITCH}) scale(0.86)`}
              >
                <Tile digit={digit} x={0} y={0} look="gone" />
              </g>
            ))}
            {isFlagged && (
              <g
                data-follows
                transform={`translate(${side * (width / 2 + 2.75)} 13) scale(${side} 1)`}
              >
                <Flag height={30} />
              </g>
            )}
          </g>
        );
      })}
      {note && (
        <text class={classes('table-label', !stem && 'naming')} transform={transformOf(note)}>
          {note.text}
        </text>
      )}
    </g>
  );
}
