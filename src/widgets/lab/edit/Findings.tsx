import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Diagnosis } from '../../../lib/diagnose/diagnosis.ts';
import { rankMends } from '../../../lib/diagnose/ranking.ts';
import { countMissingClues } from '../../../lib/puzzle/edit.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { describeFault } from '../../../lib/narration/words/faults.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../../lib/narration/words/sentence.ts';
import { VERDICT_TITLES } from '../../../lib/narration/words/verdict-titles.ts';
import { describeVerdict } from '../../../lib/narration/words/verdicts.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Words } from '../../kit/text/Words.tsx';
import type { JobState } from '../../kit/worker/job.ts';
import { Mends } from './Mends.tsx';

function describeDoubt({ inDoubt, complete }: Diagnosis): Sentence {
  const count = counted(inDoubt.length, 'cell is', 'cells are');
  return capitalised(`${complete ? '' : 'at least '}${count} in doubt.`);
}

function summary(puzzle: Puzzle, verdict: Verdict, job: JobState<Diagnosis>): Sentence {
  if (verdict.kind === 'none') {
    const diagnosis = job.result ?? job.progress;
    if (diagnosis) return describeFault(puzzle, diagnosis.faults);
    return job.phase === 'working' ? [] : describeVerdict(puzzle, verdict);
  }
  if (verdict.kind !== 'several') return describeVerdict(puzzle, verdict);
  const missing = countMissingClues(puzzle);
  const unfinished =
    missing > 0 ? capitalised(`${counted(missing, 'run has', 'runs have')} no clue yet. `) : '';
  return say`${unfinished}${job.result ? describeDoubt(job.result) : ''}`;
}

function offerTitle(puzzle: Puzzle, { kind }: Verdict, diagnosis: Diagnosis): string {
  const { faults, mended, mendsAreUnique, complete } = diagnosis;
  if (kind === 'several') return 'Each of these leaves exactly one solution:';
  if (mended.length > 0) {
    if (faults.length > 1) return 'Each of these mends one patch, and leaves the others to do:';
    if (!mendsAreUnique) return 'To clear the clash:';
    return mended.length === 1
      ? 'The likely typo. Mending it leaves exactly one solution:'
      : 'Each of these leaves exactly one solution, so check against your copy which is right. The likeliest come first:';
  }
  const advice = 'Check what is lit, and the black squares.';
  if (countMissingClues(puzzle) > 0) return advice;
  const suspect = faults.some(({ givens }) => givens.length > 0) ? 'clue or given' : 'clue';
  return complete
    ? `No change to a single ${suspect} leaves exactly one solution. ${advice}`
    : 'No single typo was found, though some changes were too hard to judge.';
}

interface Props {
  readonly puzzle: Puzzle;
  /** The puzzle's earlier forms, latest first. */
  readonly earlier: readonly Puzzle[];
  readonly verdict: Verdict;
  readonly job: JobState<Diagnosis>;
  readonly onApply: (mended: Puzzle) => void;
}

/** What is wrong with the puzzle, and the changes that would put it right. */
export function Findings({ puzzle, earlier, verdict, job, onApply }: Props): JSX.Element {
  const { result: diagnosis, progress } = job;
  const mended = useMemo(() => {
    const found = diagnosis?.mended ?? [];
    return verdict.kind === 'none' ? rankMends(puzzle, found, earlier) : found;
  }, [puzzle, earlier, verdict, diagnosis]);
  return (
    <>
      <Saying
        title={VERDICT_TITLES[verdict.kind]}
        sentence={summary(puzzle, verdict, job)}
        showWhere
        outcome={
          verdict.kind === 'one' ? 'solved' : verdict.kind === 'none' ? 'contradiction' : undefined
        }
      />
      {/* The growing count stays out of the live region, which would read out every number. */}
      {progress && verdict.kind === 'several' && (
        <p class="findings">
          <Words sentence={describeDoubt(progress)} />
        </p>
      )}
      {diagnosis && (verdict.kind !== 'several' || diagnosis.mended.length > 0) && (
        <div class="findings">
          <p>{offerTitle(puzzle, verdict, diagnosis)}</p>
          <Mends puzzle={puzzle} mended={mended} onApply={onApply} />
        </div>
      )}
    </>
  );
}
