import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tracePropagation } from '../../../lib/propagate/trace.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { propagationStory } from '../../../lib/narration/story/propagation/propagation-story.ts';
import type { Frame, Story } from '../../../lib/narration/story/story.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { StoryFigure, useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { Progress } from '../../kit/text/Progress.tsx';
import './opening-board.css';

function tell(puzzle: Puzzle): Story {
  return propagationStory(puzzle, tracePropagation(puzzle), 'round', {
    sentence: say`Any cell could hold any digit. Watch the clues rule them out, without a single guess.`,
  });
}

interface Props {
  readonly puzzle: Puzzle;
  readonly frame: Frame;
  /** The run whose clue asks to be changed. */
  readonly invite: number;
  readonly dare: string;
}

/** A solved board, and one press that changes a clue and sends the news across it. */
export default function OpeningBoard({
  puzzle,
  frame,
  invite,
  dare,
  state,
  update,
}: ViewProps<Props, StoryState>): JSX.Element {
  const tweaks = useStoryPuzzle({ original: puzzle });
  const { isEdited, phase, verdict } = tweaks;
  const [isSolving, setSolving] = useState(false);
  const opening = !isEdited && state.step === 0 ? frame : undefined;
  const isInviting = phase.kind === 'story' ? opening !== undefined : phase.kind !== 'stepping';

  function raise(): void {
    const spot = `group:${invite}` as const;
    // The button is about to vanish, so the keyboard moves to the clue.
    tweaks.handles.current?.focus(spot);
    tweaks.select(null);
    tweaks.nudge(spot, 1);
  }
  function solve(): void {
    setSolving(true);
    update({ step: 1, wave: null });
  }
  const invitation = isEdited ? (
    verdict?.kind === 'one' && (
      <div class="hero-solve">
        <Button class="quiet" onPress={solve}>
          Watch it solved from scratch
        </Button>
      </div>
    )
  ) : (
    <div class="hero-dare">
      <Button class="primary" onPress={raise}>
        {dare}
      </Button>
    </div>
  );
  return (
    <StoryFigure
      tweaks={tweaks}
      class="hero"
      tell={tell}
      board={{ fog: true, fleeting: true, invite }}
      beat={750}
      autoplay={isSolving}
      opening={opening}
      isStepless={isInviting}
      beside={({ candidates }) => <Progress candidates={candidates} />}
      sequel={isInviting && invitation}
    />
  );
}
