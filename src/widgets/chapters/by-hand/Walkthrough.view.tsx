import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Route } from '../../../lib/explain/route.ts';
import { handStory } from '../../../lib/narration/story/hand/hand-story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useHost, type ViewProps } from '../../kit/state/host.ts';
import { StoryFigure, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { NOT_LOADED, useLazy } from '../../kit/lazy.tsx';

const loadRecorded = (): Promise<typeof import('./RecordedWalkthrough.tsx')> =>
  import('./RecordedWalkthrough.tsx');

interface Props {
  readonly puzzle: Puzzle;
  /** The order of steps for the puzzle as given. An edited one finds its own. */
  readonly route: Route;
}

export default function Walkthrough({
  puzzle,
  route,
  state,
  update,
}: ViewProps<Props, StoryState>): JSX.Element {
  const tell = useCallback(
    (edited: Puzzle) => handStory(edited, edited === puzzle ? route : []),
    [puzzle, route],
  );
  const { isReaders } = useHost();
  const recorded = useLazy(loadRecorded, isReaders);
  if (typeof recorded === 'object')
    return <recorded.RecordedWalkthrough puzzle={puzzle} state={state} update={update} />;
  if (isReaders)
    return (
      <Figure picture={<p role="status">{recorded ? NOT_LOADED : 'Working out the steps…'}</p>} />
    );
  return (
    <StoryFigure
      puzzle={puzzle}
      tell={tell}
      state={state}
      update={update}
      board={{ pencil: true }}
      beat={3200}
      numbered
    />
  );
}
