import { useMemo } from 'preact/hooks';
import type { Diagnosis } from '../../../lib/diagnose/diagnosis.ts';
import { placesOf } from '../../../lib/diagnose/places.ts';
import { countMissingClues } from '../../../lib/puzzle/edit.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import type { JobState } from '../../kit/worker/job.ts';

interface Diagnosing {
  readonly job: JobState<Diagnosis>;
  /** As much as is known so far. */
  readonly diagnosis: Diagnosis | undefined;
  /** What is at fault or in doubt. */
  readonly suspects: { readonly groups: readonly number[]; readonly cells: readonly number[] };
  /** There will be findings to show, but not yet. */
  readonly isFinding: boolean;
}

/** Asks the worker why a puzzle has no solution, or several. */
export function useDiagnosis(puzzle: Puzzle, verdict: Verdict | undefined): Diagnosing {
  // With most clues still to come, nearly every cell is in doubt, and that is no news.
  const isWorthAsking =
    verdict?.kind === 'none' ||
    (verdict?.kind === 'several' && 2 * countMissingClues(puzzle) < puzzle.runs.length);
  const job = useJob(
    'diagnose',
    useMemo(
      () => (verdict && isWorthAsking ? { puzzle, verdict } : null),
      [puzzle, verdict, isWorthAsking],
    ),
  );
  const diagnosis = job.result ?? job.progress;
  const faulty = placesOf(diagnosis?.faults ?? []);
  return {
    job,
    diagnosis,
    suspects: { groups: faulty.groups, cells: [...(diagnosis?.inDoubt ?? []), ...faulty.cells] },
    isFinding: isWorthAsking && !(verdict.kind === 'none' ? job.result : diagnosis),
  };
}
