import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { dualClues, dualPuzzle } from '../../../lib/studies/sum-table/dual.ts';
import type { AnsweredPuzzle } from '../../../lib/puzzle/model.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { inWords } from '../../../lib/narration/words/numbers.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Words } from '../../kit/text/Words.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { flipped, type FlipState } from './dual-puzzle-state.ts';
import './dual-puzzle.css';

/** A whole puzzle turned into its dual, clues and answer. */
export default function DualPuzzle({
  puzzle,
  answer,
  state,
  update,
  act,
}: ViewProps<AnsweredPuzzle, FlipState>): JSX.Element {
  const { flips, edits } = state;
  const isDual = flips % 2 === 1;
  const original = useMemo(
    () => (isDual ? dualPuzzle({ puzzle, answer }).puzzle : puzzle),
    [puzzle, answer, isDual],
  );
  const tweaks = usePuzzle({ original, showsAnswer: true });
  const [next, duals] = [flipped(original, state), dualClues(tweaks.puzzle)];
  const own = tweaks.isEdited ? 'Your puzzle' : 'The original';
  // The reader is asked to work out a clue before the first flip.
  const isAsking = flips === 0 && !tweaks.isEdited;

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class={flips > 0 ? 'flip flipped' : 'flip'}
      view={{ candidates: tweaks.answer && candidatesOfAnswer(tweaks.answer) }}
      picture={<PuzzleBoard key={flips} pencil={!tweaks.answer} />}
      controls={
        <Button
          class="primary"
          disabled={!next}
          onPress={() => next && (edits.length > 0 ? act : update)(next)}
        >
          {tweaks.verdict?.kind === 'none' ? 'Flip every clue' : 'Flip every digit'}
        </Button>
      }
      words={
        <div aria-live="polite" aria-atomic="true">
          <p class="eyebrow">{isDual ? 'Its dual' : own}</p>
          <ul class="flip-list">
            {tweaks.puzzle.runs.map(({ cells, clue }, run) => (
              <li key={run}>
                <Words sentence={groupName(tweaks.puzzle, run)} />
                {clue === null ? (
                  <span> has no clue to flip</span>
                ) : (
                  <span>
                    in {inWords(cells.length)} flips to {10 * cells.length} − {clue}
                    {duals && (
                      <>
                        {' '}
                        = <b>{isAsking ? '?' : duals[run]}</b>
                      </>
                    )}
                    {clue >= 10 * cells.length && ', which is no clue'}
                  </span>
                )}
              </li>
            ))}
          </ul>
        </div>
      }
    />
  );
}
