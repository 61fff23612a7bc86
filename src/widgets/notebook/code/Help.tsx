import type { JSX } from 'preact';
import type { ExercisePart } from '../../../lib/exercises/exercise.ts';

/** Text in which backticks mark code. */
export function WithCode({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

interface Props {
  readonly stage: ExercisePart;
  readonly hintCount: number;
  readonly showsAnswer: boolean;
}

export function Help({ stage, hintCount, showsAnswer }: Props): JSX.Element {
  return (
    <div class="exercise-help" aria-live="polite">
      {hintCount > 0 && (
        <ol aria-label="Hints">
          {stage.hints.slice(0, hintCount).map((hint) => (
            <li key={hint}>
              <WithCode text={hint} />
            </li>
          ))}
        </ol>
      )}
      {showsAnswer && (
        <div class="worked-answer">
          <p class="eyebrow">A worked answer</p>
          <pre>{stage.answer}</pre>
        </div>
      )}
    </div>
  );
}
