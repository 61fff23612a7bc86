import type { JSX } from 'preact';
import { supportedBySet, type RunCells } from '../../../lib/explain/support.ts';
import {
  trialScene,
  type MatchingScene,
} from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { describeEditing } from '../../../lib/narration/words/support.ts';
import { isSameRun, openingOf, type Choosing, type LinesProps, type LinesState } from './runs.ts';
import { useTrial } from './useTrial.tsx';

interface TriedLines {
  readonly scene: MatchingScene;
  readonly supported: RunCells;
  readonly choosing: Choosing;
  readonly editButton: JSX.Element;
}

/** Any line can be tried against a matching. The digits pass round its loop, or a crowd stops them. */
export function useLines({
  set,
  runs: [first],
  state,
}: LinesProps & { readonly state: LinesState }): TriedLines {
  const { cells, cell, isEditing } = state;
  const scene = trialScene(cells, set, state, state.held);
  return {
    ...useTrial<LinesState>({
      isEdited: !isSameRun(first.cells, cells),
      original: openingOf(first),
      withChoice: { held: scene.held.includes(0) ? null : scene.held },
      withEdit: { held: null },
    }),
    scene:
      isEditing && !scene.outcome
        ? { ...scene, sentence: describeEditing(cell, cells[cell]) }
        : scene,
    supported: supportedBySet(cells, set),
  };
}
