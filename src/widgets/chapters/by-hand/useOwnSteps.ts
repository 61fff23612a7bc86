import { useCallback } from 'preact/hooks';
import { isSingle } from '../../../lib/digits/digit-set.ts';
import { deductionAt } from '../../../lib/explain/at-cell.ts';
import type { Route } from '../../../lib/explain/route.ts';
import { handStory, type Detour } from '../../../lib/narration/story/hand/hand-story.ts';
import { notYetFrame } from '../../../lib/narration/story/hand/not-yet.ts';
import type { Story } from '../../../lib/narration/story/story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Interaction } from '../../kit/board/targets.ts';
import { stepWithin } from '../../kit/figure/useStepper.tsx';
import type { Spot } from '../../kit/page/channel.ts';
import type { StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { useFields } from '../../kit/state/host.ts';
import { indexIn } from '../../kit/state/spotlight.ts';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';

export interface WalkthroughState extends StoryState {
  readonly detours: readonly Detour[];
}

interface OwnSteps {
  readonly tell: (puzzle: Puzzle) => Story;
  readonly adapt: (editing: Interaction) => Interaction;
}

/** Lets the reader take the next step by choosing an open cell. The rest of the story goes on from there. */
export function useOwnSteps(tweaks: Tweaks, route: Route): OwnSteps {
  const { state, act } = useFields<WalkthroughState>();
  const { detours } = state;
  const { original } = tweaks;
  const [barren, setBarren] = useStateResetBy<number, object>(state);
  const storyFor = useCallback(
    (puzzle: Puzzle) => handStory(puzzle, puzzle === original ? route : [], detours),
    [original, route, detours],
  );
  const tell = useCallback(
    (puzzle: Puzzle): Story => {
      const story = storyFor(puzzle);
      if (barren === undefined) return story;
      return {
        ...story,
        frameAt: (step) =>
          notYetFrame({ puzzle, candidates: story.frameAt(step).candidates }, barren),
      };
    },
    [storyFor, barren],
  );

  /** Whether the spot is an open cell. If `isPressed`, it takes the step too. */
  function choose(spot: Spot, isPressed: boolean): boolean {
    const cell = indexIn(spot, 'cell');
    if (cell === null || tweaks.phase.kind !== 'story') return false;
    const story = storyFor(tweaks.puzzle);
    const step = stepWithin(state.step, story.lastStep);
    const { candidates, struck = [], outcome } = story.frameAt(step);
    const isOpen = !isSingle(candidates[cell]) || struck.some((strike) => strike.cell === cell);
    if (outcome || !isOpen) return false;
    tweaks.select(null);
    if (!isPressed) return true;
    if (isSingle(candidates[cell]) || story.frameAt(step + 1).cells?.includes(cell))
      act({ step: step + 1 });
    else if (deductionAt({ puzzle: tweaks.puzzle, candidates }, cell))
      act({
        step: step + 1,
        detours: [...detours.filter((each) => each.step < step), { step, cell }],
      });
    else setBarren(cell);
    return true;
  }

  return {
    tell,
    adapt: (editing) => ({
      ...editing,
      onPress: (spot) => choose(spot, true) || editing.onPress(spot),
      onFocus: (spot) => choose(spot, false) || editing.onFocus?.(spot),
    }),
  };
}
