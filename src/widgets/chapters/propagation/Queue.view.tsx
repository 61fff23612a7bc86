import type { JSX } from 'preact';
import { tracePropagation } from '../../../lib/propagate/trace.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { propagationStory } from '../../../lib/narration/story/propagation/propagation-story.ts';
import type { Story } from '../../../lib/narration/story/story.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { StoryFigure, useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { WaitingLine } from './WaitingLine.tsx';

function tell(puzzle: Puzzle): Story {
  return propagationStory(puzzle, tracePropagation(puzzle, { strength: 'union' }), 'revision');
}

/** The engine's own loop, one revision a step, with its queue in view. */
export default function Queue({
  puzzle,
}: ViewProps<{ readonly puzzle: Puzzle }, StoryState>): JSX.Element {
  return (
    <StoryFigure
      tweaks={useStoryPuzzle({ original: puzzle, strength: 'union' })}
      class="with-queue"
      tell={tell}
      zooms
      beat={2000}
      picture={(board, frame, edited) => (
        <>
          <Pane>
            <WaitingLine frame={frame} puzzle={edited} />
          </Pane>
          {board}
        </>
      )}
    />
  );
}
