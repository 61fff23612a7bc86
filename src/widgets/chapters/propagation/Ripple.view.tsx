import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { changedRuns } from '../../../lib/puzzle/changes.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { rippleStory } from '../../../lib/narration/story/propagation/ripple-story.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { StoryFigure, useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { LevelKey } from './LevelKey.tsx';
import { SceneLevels } from './Levels.tsx';

interface Props {
  readonly puzzle: Puzzle;
  /** The run whose clue comes in last, along with any that the reader changes. */
  readonly source: number;
}

export default function Ripple({
  puzzle: original,
  source,
}: ViewProps<Props, StoryState>): JSX.Element {
  const tell = useCallback(
    (puzzle: Puzzle) =>
      rippleStory(puzzle, [...new Set([source, ...changedRuns(original, puzzle)])], 'exact'),
    [original, source],
  );
  return (
    <StoryFigure
      tweaks={useStoryPuzzle({ original })}
      tell={tell}
      class="keyed"
      board={{ children: <SceneLevels /> }}
      picture={(board, { candidates }) => (
        <>
          {board}
          <LevelKey candidates={candidates} />
        </>
      )}
      beat={550}
    />
  );
}
