import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { VERDICT_TITLES } from '../../lib/narration/words/verdict-titles.ts';
import { describeVerdict } from '../../lib/narration/words/verdicts.ts';
import type { Puzzle } from '../../lib/puzzle/model.ts';
import { Board } from '../kit/board/Board.tsx';
import { Button } from '../kit/controls/Button.tsx';
import { Words } from '../kit/text/Words.tsx';
import { TwoSolutions } from '../kit/tweak/TwoSolutions.tsx';
import { JobStatus } from '../kit/worker/JobStatus.tsx';
import { useJob } from '../kit/worker/useJob.ts';
import '../kit/tweak/notice.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly onUse: () => void;
  readonly onBack: () => void;
}

/** Lets a puzzle with exactly one solution through. Of any other it gives the verdict, and asks. */
export function PuzzleVerdict({ puzzle, onUse, onBack }: Props): JSX.Element {
  const judging = useJob('verdict', puzzle);
  const verdict = judging.result;
  const isSound = verdict?.kind === 'one';
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Once for each verdict.
  useLayoutEffect(() => void (isSound && onUse()), [isSound]);
  const isInDoubt = judging.phase !== 'working' && !isSound;
  return (
    <section class="puzzle-verdict">
      {!verdict && <JobStatus job={judging} working="Checking your puzzle…" />}
      {isInDoubt && (
        <>
          <p class="notice-reason" role="alert">
            <b>{`${VERDICT_TITLES[verdict?.kind ?? 'unfinished']}. `}</b>
            {verdict ? (
              <Words sentence={describeVerdict(puzzle, verdict)} showWhere />
            ) : (
              'Your puzzle may have no solution, or several.'
            )}
          </p>
          {verdict?.kind === 'several' ? (
            <TwoSolutions puzzle={puzzle} solutions={verdict.solutions} />
          ) : (
            <Board puzzle={puzzle} pencil />
          )}
          <p class="hint">Nothing in the lesson has changed yet.</p>
          <div class="button-row">
            <Button class="primary" takesFocus onPress={onBack}>
              Choose another
            </Button>
            <Button secondClick="ignored" onPress={onUse}>
              Use it anyway
            </Button>
          </div>
        </>
      )}
    </section>
  );
}
