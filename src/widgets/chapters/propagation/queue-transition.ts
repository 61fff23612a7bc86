import type { Frame } from '../../../lib/narration/story/story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { clueBox } from '../../kit/board/ClueLayer.tsx';
import { SIDE } from '../../kit/board/geometry.ts';
import { animate, animateGhost, during, hide, type Span } from '../../kit/motion/animate.ts';
import type { Transition } from '../../kit/motion/useTransition.ts';
import { LANE_WIDTH, middleOf, slotsOf } from './queue-layout.ts';

export interface Line {
  readonly frame: Frame;
  readonly puzzle: Puzzle;
}

const LEAVING: Span = [0, 0.25];
const CLOSING_UP: Span = [0.1, 0.45];
/** Runs are woken by strikes, so they set out once the pulse has passed. */
const JOINING: Span = [0.5, 1];

const poseAt = ({ x, y }: { x: number; y: number }, scale: number = 1): Keyframe => ({
  transform: `translate(${x}px, ${y}px) scale(${scale})`,
});

/** Where a group's clue is on the board, in the units of the queue's drawing. */
function cluePlace(queue: Element, puzzle: Puzzle, group: number): { x: number; y: number } {
  const lane = queue.querySelector('.queue-lane')?.getBoundingClientRect();
  const board = queue.closest('.frame')?.querySelector('.board-black')?.getBoundingClientRect();
  if (!lane?.width || !board) return middleOf(0);
  const { x, y } = clueBox(puzzle, group);
  const [boardScale, laneScale] = [
    board.width / ((puzzle.cols + 1) * SIDE),
    lane.width / LANE_WIDTH,
  ];
  return {
    x: (board.x + x * boardScale - lane.x) / laneScale,
    y: middleOf(0).y + (board.y + y * boardScale - lane.y - lane.height / 2) / laneScale,
  };
}

const tokensIn = (queue: Element): Map<number, Element> =>
  new Map(
    [...queue.querySelectorAll<SVGElement>(':scope > [data-key]')].map((token) => [
      Number(token.dataset.key),
      token,
    ]),
  );

/** The front run goes to the board, the rest close up, and woken runs come from the board to the back. */
export const queueTransition: Transition<Line> = (queue, from, to, move) => {
  const { puzzle } = to;
  if (from.puzzle !== puzzle) return () => [];
  const [earlier, later] = (move.way < 0 ? [to, from] : [from, to]).map(
    ({ frame }) => frame.queue ?? { waiting: [], woken: [] },
  );
  const [before, after] = [slotsOf(earlier.waiting), slotsOf(later.waiting)];
  // Copies, since the tokens are about to be drawn again.
  const old = new Map([...tokensIn(queue)].map(([group, token]) => [group, token.cloneNode(true)]));

  return () => {
    const tokens = tokensIn(queue);
    function travel(group: number, slot: number, isJoining: boolean): Animation[] {
      const ghost = (tokens.get(group) ?? old.get(group))?.cloneNode(true) as Element | undefined;
      if (!ghost) return [];
      queue.querySelector('.queue-ghosts')?.append(ghost);
      ghost.classList.toggle('woken', isJoining);
      const onBoard = { ...poseAt(cluePlace(queue, puzzle, group), 0.6), opacity: 0 };
      const inLine = { ...poseAt(middleOf(slot)), opacity: 1 };
      const [start, first, last, end] = isJoining
        ? during(JOINING, onBoard, inLine)
        : during(LEAVING, inLine, onBoard);
      // It is solid for most of the way, so that the eye can follow it.
      const solid = { opacity: 1, offset: isJoining ? JOINING[0] + 0.08 : LEAVING[1] - 0.08 };
      return [animateGhost(ghost, [start, first, solid, last, end], move)];
    }
    // A run may wake itself. Then it leaves the front and joins the back in one step.
    const [front] = earlier.waiting;
    const joining = [...after].filter(([group]) => later.woken.includes(group));
    return [
      ...(before.has(front) ? travel(front, 0, false) : []),
      ...joining.flatMap(([group, slot]) => travel(group, slot, true)),
      ...[...tokens].flatMap(([group, token]) => {
        if (group === front || later.woken.includes(group)) return hide(token, move);
        const [was, is] = [before.get(group), after.get(group)];
        if (was === undefined || is === undefined) return [];
        return animate(
          token,
          during(CLOSING_UP, poseAt(middleOf(was)), poseAt(middleOf(is))),
          move,
        );
      }),
    ];
  };
};
