import type { JSX } from 'preact';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { journeyOf } from '../../../lib/narration/story/cover/tile-moves.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import { Tile, TILE } from '../../kit/board/Tile.tsx';
import { classes } from '../../kit/classes.ts';
import { Flag } from './Flag.tsx';
import { CARD, PITCH } from './layout.ts';
import type { Dealt } from './table.ts';

/** A card that is alone has room to name its rows. */
export const WIDE_CARD = 216;
const [INDENT, FLAG_ROOM, FIGURE] = [62, 12, 6.6];

interface Props extends Pick<Dealt, 'meaning' | 'status'> {
  readonly puzzle: Puzzle;
  readonly isWide?: boolean;
}

/** An option: the items that it takes, over the flags that it plants. Its corner is at the origin. */
export function Card({ puzzle, meaning, status, isWide }: Props): JSX.Element {
  const { tiles, goal } = journeyOf(meaning);
  const { colourings } = meaning;
  const width = isWide ? WIDE_CARD : CARD.width;
  const hasCell = isWide && goal !== 'bin';
  const room = isWide ? width - INDENT - 6 : width - 7;
  const size = Math.min(1, room / ((tiles.length + Number(hasCell)) * PITCH));
  const left = isWide ? INDENT : (width - tiles.length * PITCH * size) / 2;
  const hue = (group: number): string => groupAt(puzzle, group).kind;
  const slot = isWide ? room / Math.max(2.6, colourings.length) : room - 3;
  const line = colourings.length > 2 ? 11.5 : 14;

  return (
    <g class={classes('option-card', status)}>
      <rect width={width} height={CARD.height} rx={7} />
      {isWide && (
        <>
          <text class="table-label naming" x={10} y={19}>
            takes
          </text>
          <text class="table-label naming" x={10} y={46}>
            colours
          </text>
        </>
      )}
      <g transform={`translate(${left} ${isWide ? 19 : 4 + 13 * size}) scale(${size})`}>
        {hasCell && <rect class="card-cell" x={1} y={-TILE / 2} width={TILE} height={TILE} />}
        {tiles.map(({ group, digit }, place) => (
          <g key={place} class={hue(group)}>
            <Tile
              digit={digit}
              x={(place + Number(hasCell) + 0.5) * PITCH}
              y={0}
              look={status === 'played' && goal !== 'bin' ? 'solid' : undefined}
            />
          </g>
        ))}
      </g>
      {colourings.map(({ group, set }, place) => {
        const digits = digitsOf(set);
        const [x, y] = isWide
          ? [INDENT + 3 + place * slot, 46]
          : [7, CARD.height - 10 - (Math.max(2, colourings.length) - 1 - place) * line];
        const isTight = digits.length * FIGURE > slot - FLAG_ROOM;
        return (
          <g
            key={group}
            class={classes('card-colour', hue(group))}
            transform={`translate(${x} ${y})`}
          >
            <g transform="translate(0 5.5)">
              <Flag height={isWide ? 13 : 11} />
            </g>
            <text
              x={FLAG_ROOM}
              textLength={isTight ? slot - FLAG_ROOM - 2 : undefined}
              lengthAdjust="spacingAndGlyphs"
            >
              {digits.join(isWide && digits.length < 4 ? ' ' : '')}
            </text>
          </g>
        );
      })}
      {status === 'refused' && <path class="card-cross" d={`M${width - 17} 7l10 10m0-10l-10 10`} />}
    </g>
  );
}
