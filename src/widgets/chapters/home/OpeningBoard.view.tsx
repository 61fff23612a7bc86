import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tracePropagation } from '../../../lib/propagate/trace.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { propagationStory } from '../../../lib/narration/story/propagation/propagation-story.ts';
import type { Frame, Story } from '../../../lib/narration/story/story.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { StoryFigure, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { Progress } from '../../kit/text/Progress.tsx';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';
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
  const [isSolving, setSolving] = useState(false);
  const [isNear, setNear] = useState(false);
  const approach = (): void => setNear(true);
  function solve(): void {
    setSolving(true);
    update({ step: 1, wave: null });
  }
  function invitation(tweaks: Tweaks): JSX.Element | false {
    const spot = `group:${invite}` as const;
    function raise(): void {
      // The button is about to vanish, so the keyboard moves to the clue.
      tweaks.handles.current?.focus(spot);
      tweaks.select(null);
      tweaks.nudge(spot, 1);
    }
    return tweaks.isEdited ? (
      tweaks.verdict?.kind === 'one' && (
        <div class="hero-solve">
          <Button class="quiet" onPress={solve}>
            Watch it solved from scratch
          </Button>
        </div>
      )
    ) : (
      <div class="hero-dare" onPointerEnter={approach} onFocusIn={approach}>
        <Button class="primary" onPress={raise}>
          {dare}
        </Button>
      </div>
    );
  }
  return (
    <StoryFigure
      puzzle={puzzle}
      class="hero"
      tell={tell}
      state={state}
      update={update}
      board={{ fog: true, fleeting: true, invite }}
      beat={750}
      autoplay={isSolving}
      opening={{ frame, isNear, invitation }}
      aside={({ candidates }) => <Progress candidates={candidates} />}
    />
  );
}
