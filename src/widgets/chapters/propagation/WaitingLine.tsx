import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupName } from '../../../lib/narration/words/names.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import { groupAt, isRun, type Group } from '../../../lib/puzzle/model.ts';
import { classes } from '../../kit/classes.ts';
import { useTransition } from '../../kit/motion/useTransition.ts';
import { useSpotlight } from '../../kit/state/spotlight.ts';
import {
  FRONT,
  LANE_TOP,
  LANE_WIDTH,
  middleOf,
  PITCH,
  SLOTS,
  slotsOf,
  TOKEN,
} from './queue-layout.ts';
import { queueTransition, type Line } from './queue-transition.ts';
import './queue.css';

const ARROWS = { across: 'M-7 10H7m-4 -4l4 4 -4 4', down: 'M0 5V15m-4 -4l4 4 4 -4' };
const LANE_HEIGHT = PITCH + 4;

function Face({ group }: { readonly group: Group }): JSX.Element {
  return (
    <>
      <rect x={-TOKEN / 2} y={-TOKEN / 2} width={TOKEN} height={TOKEN} rx={7} />
      <text y={isRun(group) ? -6 : 0}>{isRun(group) ? (group.clue ?? '?') : group.name}</text>
      {isRun(group) && <path d={ARROWS[group.kind]} />}
    </>
  );
}

/** The queue as a lane of clues, with its front at the left. */
export function WaitingLine({ frame, puzzle }: Line): JSX.Element {
  const line = useMemo(() => ({ frame, puzzle }), [frame, puzzle]);
  const root = useTransition<SVGSVGElement, Line>(queueTransition, line);
  const [, light] = useSpotlight(line);
  const { waiting = [], woken = [] } = frame.queue ?? {};
  const slots = [...slotsOf(waiting)];
  const wokenSlots = slots.filter(([group]) => woken.includes(group)).map(([, slot]) => slot);
  const ending = frame.outcome === 'contradiction' ? 'abandoned' : 'empty';
  const names = waiting.map(
    (group) => `${plainText(groupName(puzzle, group))}${woken.includes(group) ? ' (woken)' : ''}`,
  );
  return (
    <svg
      ref={root}
      class="queue"
      viewBox={`0 0 ${LANE_WIDTH} ${LANE_TOP + LANE_HEIGHT + 1}`}
      role="img"
      aria-label={`The queue, front first: ${names.join(', ') || ending}.`}
    >
      <rect class="queue-lane" y={LANE_TOP} width={LANE_WIDTH} height={LANE_HEIGHT} rx={10} />
      <text class="queue-label" x={4} y={8}>
        {wokenSlots[0] !== 0 && 'queue'}
      </text>
      {wokenSlots.length > 0 && (
        <text class="queue-label woken-label" x={middleOf(wokenSlots[0]).x - TOKEN / 2} y={8}>
          woken
        </text>
      )}
      {waiting.length === 0 && (
        <text class="queue-note" x={LANE_WIDTH / 2} y={middleOf(0).y}>
          {ending}
        </text>
      )}
      {waiting.length > SLOTS && (
        <text class="queue-note" {...middleOf(FRONT)}>
          +{waiting.length - slots.length}
        </text>
      )}
      {slots.map(([index, slot]) => (
        <g
          key={index}
          data-key={index}
          class={classes('queued', groupAt(puzzle, index).kind, woken.includes(index) && 'woken')}
          transform={`translate(${middleOf(slot).x} ${middleOf(slot).y})`}
          onPointerEnter={() => light(`group:${index}`)}
          onPointerLeave={() => light(null)}
        >
          <Face group={groupAt(puzzle, index)} />
        </g>
      ))}
      <g class="queue-ghosts ghosts" />
    </svg>
  );
}
