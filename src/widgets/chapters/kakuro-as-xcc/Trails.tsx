import type { JSX } from 'preact';
import { tileItem } from '../../../lib/encode/tiles.ts';
import type { Goal, Journey } from '../../../lib/narration/story/cover/tile-moves.ts';
import { groupAt } from '../../../lib/puzzle/model.ts';
import { classes } from '../../kit/classes.ts';
import { cellBox, middleOf, TRAY_HEIGHT, type Layout, type Point, type Pose } from './layout.ts';
import type { Piece } from './pieces.ts';
import type { Table } from './table.ts';

type Curve = readonly [Point, Point, Point, Point];

interface Props {
  readonly table: Table;
  readonly layout: Layout;
  readonly pieces: readonly Piece[];
}

/** Tiles fill the middle of a cell, so trails keep to its edges. */
function curveOf({ table, layout }: Props, home: Pose, goal: Goal, kind: string): Curve {
  const reach = (TRAY_HEIGHT / 2 - 5) * home.scale;
  if (goal === 'bin' && layout.isWide) {
    const end = { x: middleOf(layout.bin).x, y: layout.bin.y + 8 };
    const isAbove = home.y < end.y;
    const start = { x: home.x, y: home.y + (isAbove ? reach : -reach) };
    const near = { x: end.x, y: end.y - 45 };
    return [
      start,
      isAbove ? { x: start.x, y: start.y + 40 } : { x: start.x + 20, y: near.y + 15 },
      near,
      end,
    ];
  }
  if (goal === 'bin') {
    const end = { x: layout.bin.x + layout.bin.width - 14 * layout.scale, y: layout.bin.y + 4 };
    const start = { x: home.x + reach, y: home.y };
    const bow = Math.min(50, Math.abs(end.y - start.y) / 2);
    return [
      start,
      { x: Math.max(end.x, start.x) + 12, y: start.y + bow / 3 },
      { x: end.x + 8, y: end.y - bow },
      end,
    ];
  }
  const { x, y } = middleOf(cellBox(table.puzzle, goal));
  const start = { x: home.x, y: home.y - reach };
  if (kind === 'down' && layout.isAtEnds) {
    const end = { x: x + 15, y: y + 16 };
    const edge = start.y - end.y > 70 ? x + 42 : x + 18;
    return [
      start,
      { x: Math.max(edge, start.x), y: start.y - 18 },
      { x: edge, y: end.y + Math.min(34, (start.y - end.y) / 2) },
      end,
    ];
  }
  const end = layout.isAtEnds ? { x: x - 10, y: y - 16 } : { x: x + 26, y: y - 10 };
  const top = Math.min(start.y, end.y) - 17;
  return [start, { x: start.x - 18, y: top }, { x: end.x + 26, y: top }, end];
}

function Trail({
  curve,
  scale,
  isRefused,
}: {
  readonly curve: Curve;
  readonly scale: number;
  readonly isRefused: boolean;
}): JSX.Element {
  const [start, ...rest] = curve.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  const [, , near, end] = curve;
  const angle = (Math.atan2(end.y - near.y, end.x - near.x) * 180) / Math.PI;
  return (
    <>
      <path class="dots" d={`M${start}C${rest.join(' ')}`} />
      <path
        class={isRefused ? 'cross' : 'head'}
        d={isRefused ? 'M-5-5l10 10m0-10l-10 10' : 'M1 0l-8-4v8z'}
        transform={`translate(${rest[2]}) rotate(${isRefused ? 0 : angle.toFixed()}) scale(${scale})`}
      />
    </>
  );
}

/** The way that the latest tiles went, so that a still picture tells it too. A refused one ends in a cross. */
export function Trails(props: Props): JSX.Element {
  const { table, layout, pieces } = props;
  function trailsOf({ tiles, goal }: Journey, isRefused: boolean): JSX.Element[] {
    return (goal === 'bin' ? tiles.slice(-1) : tiles).flatMap((tile) => {
      const home = pieces.find(({ item }) => item === tileItem(tile))?.home;
      if (!home || goal === undefined) return [];
      const { kind } = groupAt(table.puzzle, tile.group);
      return (
        <g
          key={`${tileItem(tile)} ${goal}`}
          data-follows
          class={classes('tile-trail', isRefused ? 'turned-back' : kind)}
        >
          <Trail
            curve={curveOf(props, home, goal, kind)}
            scale={layout.scale}
            isRefused={isRefused}
          />
        </g>
      );
    });
  }
  return (
    <g>
      {table.trails.flatMap((journey) => trailsOf(journey, false))}
      {table.refused && trailsOf(table.refused, true)}
    </g>
  );
}
