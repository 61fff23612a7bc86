import type { Frame } from '../../../lib/narration/story/story.ts';
import { groupAt, isRun, type Puzzle } from '../../../lib/puzzle/model.ts';
import {
  animateGhost,
  boxWithin,
  during,
  glide,
  hide,
  placesIn,
  shift,
  type ElementBox,
  type Span,
} from '../../kit/motion/animate.ts';
import type { Transition } from '../../kit/motion/useTransition.ts';

export interface Line {
  readonly frame: Frame;
  readonly puzzle: Puzzle;
}

const LEAVING: Span = [0, 0.25];
const CLOSING_UP: Span = [0.1, 0.45];
/** Runs are woken by strikes, so they set out once the pulse has passed. */
const JOINING: Span = [0.5, 1];

/** The square of a group's clue, measured from the corner of the frame. */
function clueBox(frame: Element, puzzle: Puzzle, index: number): DOMRect | undefined {
  const squares = frame.querySelector('.board-black');
  if (!squares) return undefined;
  const group = groupAt(puzzle, index);
  const { row, col } = isRun(group) ? group : puzzle.cells[group.cells[0]];
  const { x, y, width } = boxWithin(frame, squares);
  const side = width / (puzzle.cols + 1);
  return new DOMRect(x + col * side, y + row * side, side, side);
}

/** A ghost is placed against the frame, since the side that holds the queue would clip it. */
function ghostOf(queue: Element, { element, box }: ElementBox): HTMLElement {
  const ghost = document.createElement('div');
  ghost.className = element.className;
  ghost.inert = true;
  ghost.append(...element.cloneNode(true).childNodes);
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px` });
  queue.querySelector('.queue-ghosts')?.append(ghost);
  return ghost;
}

/** The front run goes to the board, the rest close up, and woken runs come from the board to the back. */
export const queueTransition: Transition<Line> = (queue, from, to, move) => {
  const frame = queue.closest('.frame');
  const { puzzle } = to;
  if (!frame || from.puzzle !== puzzle) return () => [];
  // Copies, since the elements are about to be drawn again.
  const before = new Map(
    [...placesIn(frame)].map(([key, { element, box }]) => [
      key,
      { element: element.cloneNode(true) as HTMLElement, box },
    ]),
  );
  const woken = (move.way < 0 ? from : to).frame.queue?.woken ?? [];

  const travel = (key: string, place: ElementBox, isJoining: boolean): Animation => {
    const clue = clueBox(frame, puzzle, Number(key)) ?? place.box;
    const onBoard = { transform: `${shift(place.box, clue)} scale(0.6)`, opacity: 0 };
    const inLine = { transform: 'none', opacity: 1 };
    const [start, first, last, end] = isJoining
      ? during(JOINING, onBoard, inLine)
      : during(LEAVING, inLine, onBoard);
    // It is solid for most of the way, so that the eye can follow it.
    const solid = { opacity: 1, offset: isJoining ? JOINING[0] + 0.08 : LEAVING[1] - 0.08 };
    return animateGhost(ghostOf(queue, place), [start, first, solid, last, end], move);
  };

  return () => {
    const after = placesIn(frame);
    // A run may wake itself. Then it leaves the front and joins the back in one step.
    const stays = (key: string): boolean =>
      before.has(key) && after.has(key) && !woken.includes(Number(key));
    return [
      ...[...before].flatMap(([key, was]) =>
        stays(key)
          ? glide(after.get(key) as ElementBox, was.box, CLOSING_UP, move)
          : travel(key, was, move.way < 0),
      ),
      ...[...after]
        .filter(([key]) => !stays(key))
        .flatMap(([key, place]) => [travel(key, place, move.way > 0), hide(place.element, move)]),
    ];
  };
};
