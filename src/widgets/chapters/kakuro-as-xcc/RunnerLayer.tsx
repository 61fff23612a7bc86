import type { JSX } from 'preact';
import { digitsOf, sizeOf } from '../../../lib/digits/digit-set.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { Runner } from '../../../lib/studies/kakuro-as-xcc/watching-tiles.ts';
import { SIDE, type Margins } from '../../kit/board/geometry.ts';
import { Tile } from '../../kit/board/Tile.tsx';
import { Hand } from './Hand.tsx';
import { CARD, PITCH } from './layout.ts';
import './table.css';

/** What stands round a board is laid out as if the board were this wide. */
const WIDTH = 170;
const [TITLE, GAP, LABEL] = [24, 8, 19];

const scaleOf = ({ cols }: Puzzle): number => ((cols + 1) * SIDE) / WIDTH;

export function marginsOfRunner(puzzle: Puzzle): Margins {
  return { top: TITLE * scaleOf(puzzle), bottom: (GAP + CARD.height + LABEL) * scaleOf(puzzle) };
}

interface Props {
  readonly puzzle: Puzzle;
  readonly name: string;
  readonly runner: Runner | undefined;
}

/** A layer of a board: which search it is, and the cards of the item that it will cover next. */
export function RunnerLayer({ puzzle, name, runner }: Props): JSX.Element {
  const scale = scaleOf(puzzle);
  const top = ((puzzle.rows + 1) * SIDE) / scale + GAP;
  const { tile, cards = [], tried, item } = runner?.turn ?? {};
  const isAlone = cards.length < 2;
  const size = tile && Math.min(1, (WIDTH - CARD.width - GAP) / (sizeOf(tile.set) * PITCH));
  return (
    <g transform={`scale(${scale})`}>
      <text class="runner-name" x={WIDTH / 2} y={-TITLE / 2}>
        {name}
      </text>
      {item && (
        <Hand
          puzzle={puzzle}
          scale={1}
          hand={{ x: 0, y: top, width: WIDTH, height: CARD.height }}
          cards={cards.map((meaning, option) => ({
            meaning,
            option,
            status: option === tried ? 'played' : 'open',
          }))}
        />
      )}
      {tile && isAlone && (
        <g
          class={groupAt(puzzle, tile.group).kind}
          transform={`translate(${CARD.width + GAP} ${top + 17}) scale(${size})`}
        >
          {digitsOf(tile.set).map((digit, place) => (
            <Tile
              key={digit}
              digit={digit}
              x={(place + 0.5) * PITCH}
              y={0}
              look={digit === tile.digit ? 'marked' : undefined}
            />
          ))}
        </g>
      )}
    </g>
  );
}
