import { digitsOf, sizeOf } from '../../../lib/digits/digit-set.ts';
import type { Shelf } from '../../../lib/narration/story/story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { animate, animateGhost, during } from '../motion/animate.ts';
import type { Transition } from '../motion/useTransition.ts';
import { markPlace, SIDE } from './geometry.ts';
import type { Look } from './looks.ts';

/** What a step shows at the ends of its runs, and the cells that it is about. */
export interface Evidence {
  readonly puzzle: Puzzle;
  readonly looks: readonly Look[];
  readonly cells: readonly number[];
  readonly shelves: readonly Shelf[];
}

/** More tiles than this into one cell would be a swarm. */
const MOST_TILES = 4;
/** When the tiles arrive, as a part of the transition. */
export const LANDING = 0.5;
const MARK_SCALE = 0.68;

interface Flight {
  readonly ghost: Element;
  readonly keyframes: Keyframe[];
}

/** A copy of each tile that a cell keeps. `layer` must be showing the later frame. */
function flightsIn(layer: Element, earlier: Evidence, later: Evidence): Flight[] {
  const { puzzle, looks, cells, shelves } = later;
  const isDecided = (cell: number): boolean =>
    (cells.length === 0 || cells.includes(cell)) &&
    looks[cell].digits !== earlier.looks[cell].digits &&
    sizeOf(looks[cell].digits) <= MOST_TILES;
  return shelves.flatMap(({ group }) =>
    puzzle.runs[group].cells.filter(isDecided).flatMap((cell) =>
      digitsOf(looks[cell].digits).flatMap((digit) => {
        const tile = layer.querySelector<SVGGElement>(
          `[data-shelf="${group}"] > :not(.ruled-out) > [data-digit="${digit}"]`,
        );
        if (!tile) return [];
        const ghost = tile.cloneNode(true) as Element;
        ghost.classList.add(puzzle.runs[group].kind);
        const { row, col } = puzzle.cells[cell];
        const isLarge = looks[cell].size === 'digit';
        const { x, y } = isLarge ? { x: SIDE / 2, y: SIDE / 2 } : markPlace(digit);
        const shelved = { transform: getComputedStyle(tile).transform, opacity: 1 };
        const landed = {
          transform: `translate(${col * SIDE + x}px, ${row * SIDE + y}px) scale(${isLarge ? 1.5 : MARK_SCALE})`,
          opacity: 1,
        };
        const flying = during([0.08, LANDING], shelved, landed).slice(0, -1);
        return [
          {
            ghost,
            keyframes: [
              ...flying,
              { ...landed, offset: 0.7 },
              { ...landed, opacity: 0, offset: 0.95 },
              { ...landed, opacity: 0, offset: 1 },
            ],
          },
        ];
      }),
    ),
  );
}

/** The digits that a step allows travel from its shelves into their cells. */
export const evidenceTransition: Transition<Evidence> = (layer, from, to, move) => {
  if (from.puzzle !== to.puzzle) return () => [];
  const returning = move.way < 0 ? flightsIn(layer, to, from) : undefined;
  return () => [
    ...(returning ?? flightsIn(layer, from, to)).map(({ ghost, keyframes }) => {
      layer.lastElementChild?.append(ghost);
      return animateGhost(ghost, keyframes, move);
    }),
    ...[...layer.querySelectorAll('.evidence-arrow')].map((arrow) =>
      animate(arrow, during([0.3, LANDING], { opacity: 0 }, { opacity: 1 }), { ...move, way: 1 }),
    ),
  ];
};
