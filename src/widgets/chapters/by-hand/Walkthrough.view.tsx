import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Route } from '../../../lib/explain/route.ts';
import { handStory } from '../../../lib/narration/story/hand/hand-story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { type ViewProps } from '../../kit/state/host.ts';
import { StoryFigure, useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { RecordedWalkthrough } from './RecordedWalkthrough.tsx';

interface Props {
  readonly puzzle: Puzzle;
  /** The order of steps for the puzzle as given. An edited one finds its own. */
  readonly route: Route;
}

export default function Walkthrough({ puzzle, route }: ViewProps<Props, StoryState>): JSX.Element {
  const tell = useCallback(
    (edited: Puzzle) => handStory(edited, edited === puzzle ? route : []),
    [puzzle, route],
  );
  const tweaks = useStoryPuzzle({ original: puzzle });
  if (tweaks.isReaders) return <RecordedWalkthrough tweaks={tweaks} />;
  return (
    <StoryFigure tweaks={tweaks} tell={tell} board={{ pencil: true }} beat={3200} isNumbered />
  );
}
