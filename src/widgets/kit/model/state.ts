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

/** A change to any other field closes the question, and any change but a question leaves the wave. */
export function interrupting(state: Readonly<Record<string, unknown>>, changes: object): object {
  const changed = Object.entries(changes).filter(([field, value]) => value !== state[field]);
  if (changed.every(([field]) => field === 'why')) return changes;
  const ended = ['wave', 'why'].filter((field) => (state[field] ?? null) !== null);
  return { ...Object.fromEntries(ended.map((field) => [field, null])), ...changes };
}
