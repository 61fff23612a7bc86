import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupName } from '../../../lib/narration/words/names.ts';
import { classes } from '../../kit/classes.ts';
import { useTransition } from '../../kit/motion/useTransition.ts';
import { Words } from '../../kit/text/Words.tsx';
import { queueTransition, type Line } from './queue-transition.ts';
import './queue.css';

export function WaitingLine({ frame, puzzle }: Line): JSX.Element {
  const { queue, outcome } = frame;
  const line = useMemo(() => ({ frame, puzzle }), [frame, puzzle]);
  const root = useTransition<HTMLDivElement, Line>(queueTransition, line);
  const { waiting = [], woken = [] } = queue ?? {};
  return (
    <div ref={root} class="queue on-paper">
      <p class="eyebrow">The queue, front first</p>
      <ol>
        {waiting.map((run) => (
          <li key={run} data-key={run} class={classes('queued', woken.includes(run) && 'woken')}>
            <Words sentence={groupName(puzzle, run)} showWhere />
            {woken.includes(run) && <small>woken</small>}
          </li>
        ))}
        {waiting.length === 0 && (
          <li class="queued empty">{outcome === 'contradiction' ? 'Abandoned' : 'Empty'}</li>
        )}
      </ol>
      <div class="queue-ghosts" aria-hidden="true" />
    </div>
  );
}
