import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { tileItem, type Absorber, type CellOption, type Tile } from '../../../lib/encode/tiles.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import {
  animate,
  animateGhost,
  boxWithin,
  during,
  placesIn,
  shift,
  type Span,
} from '../../kit/motion/animate.ts';
import type { Move } from '../../kit/motion/move.ts';
import type { Transition } from '../../kit/motion/useTransition.ts';

type Meaning = CellOption | Absorber;

export interface Played {
  readonly puzzle: Puzzle;
  readonly options: readonly Meaning[];
}

/** More than this in the air at once is a blur, so only the last of them fly. */
const MOST_OPTIONS = 10;
const LANDED = 0.9;

function tilesOf(option: Meaning): Tile[] {
  if (option.kind === 'cell')
    return option.colourings.map((colouring) => ({ ...colouring, digit: option.digit }));
  const { absorbed: set, colourings } = option;
  return digitsOf(set).map((digit) => ({ group: colourings[0].group, set, digit }));
}

function without(options: readonly Meaning[], others: readonly Meaning[]): Meaning[] {
  const known = new Set(others.map((option) => JSON.stringify(option)));
  return options.filter((option) => !known.has(JSON.stringify(option)));
}

function cellBox(table: Element, puzzle: Puzzle, cell: number): DOMRect {
  const { x, y, width } = boxWithin(table, table.querySelector('.board-black') ?? table);
  const [side, { row, col }] = [width / (puzzle.cols + 1), puzzle.cells[cell]];
  return new DOMRect(x + col * side, y + row * side, side, side);
}

/** Tiles that are given back go home, last taken first. Then the new ones leave. */
export const tileFlight: Transition<Played> = (table, from, to, { duration }) => {
  const { puzzle } = to;
  if (from.puzzle !== puzzle) return () => [];
  // Back is a giving back like any other, so nothing needs to be played in reverse.
  const move: Move = { way: 1, duration };
  const flights = [
    ...without(from.options, to.options)
      .toReversed()
      .map((option) => ({ option, isLeaving: false })),
    ...without(to.options, from.options).map((option) => ({ option, isLeaving: true })),
  ].slice(-MOST_OPTIONS);
  const length = flights.length > 1 ? LANDED / 2 : LANDED;
  const gap = (LANDED - length) / Math.max(1, flights.length - 1);

  return () => {
    const places = placesIn(table);
    const appear = (element: Element, at: number): Animation =>
      animate(element, during([at, at + 0.05], { opacity: 0.15 }, { opacity: 1 }), move);

    return flights.flatMap(({ option, isLeaving }, turn) => {
      const span: Span = [turn * gap, turn * gap + length];
      const tiles = tilesOf(option);
      const binned =
        option.kind === 'absorber' && places.get(`bin ${tiles[0].group} ${tiles[0].set}`);
      const goal =
        option.kind === 'cell'
          ? cellBox(table, puzzle, option.cell)
          : boxWithin(table, table.querySelector('.bin-sets') ?? table);

      const flying = tiles.flatMap((tile, place) => {
        const slot = places.get(tileItem(tile));
        if (!slot) return [];
        const ghost = document.createElement('span');
        ghost.className = `tile flying ${groupAt(puzzle, tile.group).kind}`;
        ghost.textContent = String(tile.digit);
        const { x, y, width, height } = slot.box;
        ghost.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
        table.querySelector('.tile-ghosts')?.append(ghost);

        // A cell's tiles land on each other. A set's stay side by side.
        const [aside, scale] =
          option.kind === 'cell' ? [0, 1.3] : [(place - (tiles.length - 1) / 2) * width * 0.6, 0.6];
        const home = { transform: 'translate(0, 0) translateX(0) scale(1)', opacity: 1 };
        const away = {
          transform: `${shift(slot.box, binned ? binned.box : goal)} translateX(${aside}px) scale(${scale})`,
          opacity: 1,
        };
        const [start, end] = isLeaving ? [home, away] : [away, home];
        const keyframes = [
          ...during(span, start, end).slice(0, -1),
          { ...end, opacity: 0, offset: Math.min(1, span[1] + 1 - LANDED) },
          { ...end, opacity: 0, offset: 1 },
        ];
        const landing = isLeaving ? [] : [appear(slot.element, span[1])];
        return [animateGhost(ghost, keyframes, move), ...landing];
      });
      return binned && isLeaving ? [...flying, appear(binned.element, span[1])] : flying;
    });
  };
};
