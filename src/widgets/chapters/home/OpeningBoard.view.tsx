import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tracePropagation } from '../../../lib/propagate/trace.ts';
import { cluesOf } from '../../../lib/puzzle/clues.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { propagationStory } from '../../../lib/narration/story/propagation/propagation-story.ts';
import type { Story } from '../../../lib/narration/story/story.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { useStepper } from '../../kit/figure/useStepper.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { useHost, type ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Invitation } from '../../kit/tweak/Affordance.tsx';
import { useHeld } from '../../kit/useHeld.ts';
import { WatchButton } from '../../kit/wave/WaveButtons.tsx';
import type { Dare, Opening } from './opening.ts';
import './opening-board.css';

function tell(puzzle: Puzzle): Story {
  return propagationStory(puzzle, tracePropagation(puzzle), 'round', {
    sentence: say`Any cell could hold any digit. Watch the clues rule them out, without a single guess.`,
  });
}

/** A solved board, and two presses: one that leads to a new solution, and one that leaves none. */
export default function OpeningBoard({
  puzzle: original,
  frame: opening,
  dares,
  state,
  update,
}: ViewProps<Opening, StoryState>): JSX.Element {
  // A class is first shown the candidates to predict from, so there the wave goes on from those.
  const tweaks = useStoryPuzzle({ original, isRelayed: !useHost().isStaged });
  const { puzzle, isEdited, phase, verdict, selected } = tweaks;
  const [isSolving, setSolving] = useState(false);
  const story = useMemo(() => tell(puzzle), [puzzle]);
  const solving = useStepper(story, { beat: 750, autoplay: isSolving });
  // A clue that is turned back by hand leaves the story at its end.
  const isOpening = !isEdited && (state.step === 0 || state.step === 'end');
  const isStory = phase.kind === 'story' && !isOpening;
  const frame = isOpening ? opening : solving.frame;

  const isPlaying = phase.kind === 'playing';
  const isAtRest = isOpening || phase.kind === 'result';
  const due = dares.find(({ from }) => isAtRest && from.join() === cluesOf(puzzle).join());
  // The button that was pressed stays while its wave plays, and keeps the keyboard.
  const last = useHeld(due, isPlaying);
  const dare = isPlaying && last?.to.join() !== cluesOf(puzzle).join() ? undefined : last;

  function take({ to, runs }: Dare): void {
    tweaks.select(null);
    tweaks.edit({ clues: to, spot: `group:${runs[0]}` });
  }
  function solve(): void {
    setSolving(true);
    update({ step: 1, wave: null });
  }
  const next = dare ? (
    <Button class="primary" disabled={isPlaying} onPress={() => take(dare)}>
      {dare.label}
    </Button>
  ) : (
    phase.kind === 'result' &&
    verdict?.kind === 'one' && (
      <Button class="primary" onPress={solve}>
        Solve it from scratch
      </Button>
    )
  );
  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="hero"
      isBeside
      restsOnWave
      view={frame}
      deduced={isOpening ? undefined : { view: frame }}
      picture={
        <PuzzleBoard fog fleeting>
          {!selected &&
            due?.runs.map((run) => <Invitation key={run} puzzle={puzzle} group={run} />)}
        </PuzzleBoard>
      }
      words={<Saying {...frame} />}
      stepper={isStory ? solving.stepper : undefined}
      controls={
        next && (
          <>
            {next}
            {isEdited && <WatchButton live={tweaks} />}
          </>
        )
      }
    />
  );
}
