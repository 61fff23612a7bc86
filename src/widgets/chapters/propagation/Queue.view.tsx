import type { JSX } from 'preact';
import { tracePropagation } from '../../../lib/propagate/trace.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { propagationStory } from '../../../lib/narration/story/propagation/propagation-story.ts';
import type { Story } from '../../../lib/narration/story/story.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleSource } from '../../kit/puzzle/PuzzleSource.tsx';
import { StoryFigure, useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import type { Listing } from '../../kit/source/listing.ts';
import { SourceSwitch, type SourceState } from '../../kit/source/WithSource.tsx';
import { queueMarkAt, type QueueMark } from './queue-source.ts';
import { WaitingLine } from './WaitingLine.tsx';

interface Props {
  readonly puzzle: Puzzle;
  readonly listing: Listing<QueueMark>;
}

function tell(puzzle: Puzzle): Story {
  return propagationStory(puzzle, tracePropagation(puzzle, { strength: 'union' }), 'revision');
}

/** The engine's own loop, one revision a step, with its queue in view. */
export default function Queue({
  puzzle,
  listing,
}: ViewProps<Props, StoryState & SourceState>): JSX.Element {
  return (
    <StoryFigure
      tweaks={useStoryPuzzle({ original: puzzle, strength: 'union' })}
      class="with-queue"
      tell={tell}
      zooms
      beat={2000}
      more={<SourceSwitch />}
      picture={(board, frame, edited, step) => (
        <PuzzleSource listing={listing} lit={queueMarkAt(frame, step)}>
          <Pane>
            <WaitingLine frame={frame} puzzle={edited} />
          </Pane>
          {board}
        </PuzzleSource>
      )}
    />
  );
}
