import type { Edits } from './edits.ts';
import type { StoredPhase } from './phase.ts';
import type { Question } from './question.ts';

/** The fields of a figure's state that its `PuzzleModel` owns. */
export interface PuzzleState {
  readonly edits: Edits;
  /** If it is absent, edits that open before a class wait to be let in. */
  readonly wave?: StoredPhase;
  readonly why?: Question | null;
}

/** Any other move closes the question, and any move but a question leaves the wave. */
export function interrupting(state: Partial<PuzzleState>, changes: object): object {
  const isAsking = Object.keys(changes).every((field) => field === 'why');
  const hasWave = (state.wave ?? null) !== null;
  return {
    ...(state.why && { why: null }),
    ...(hasWave && !isAsking && { wave: null }),
    ...changes,
  };
}
