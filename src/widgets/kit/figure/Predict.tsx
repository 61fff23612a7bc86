import type { JSX } from 'preact';
import type { Prediction } from '../../../lib/narration/prediction.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { Words } from '../text/Words.tsx';
import './predict.css';

export type { Prediction };

export interface PredictionState {
  readonly chosen: number | null;
}

interface Props extends Prediction, PredictionState {
  /** Null when the reader takes their answer back. */
  readonly onChoose: (answer: number | null) => void;
}

/** Asks for a prediction, and keeps the reasons hidden until the reader commits to one. */
export function Predict({ question, answers, chosen, onChoose }: Props): JSX.Element {
  const answer = chosen === null ? undefined : answers[chosen];
  return (
    <div class="predict">
      <p class="sentence">
        <Words sentence={say`${question}`} />
      </p>
      <div class="button-row">
        {answers.map(({ label }, index) => (
          <Button
            key={label}
            pressed={index === chosen}
            onPress={() => onChoose(index === chosen ? null : index)}
          >
            {label}
          </Button>
        ))}
      </div>
      <p
        class={classes('predict-reply', answer && (answer.isRight ? 'right' : 'wrong'))}
        aria-live="polite"
      >
        {answer && (
          <>
            <b>{answer.isRight ? 'Yes.' : 'No.'}</b> <Words sentence={say`${answer.because}`} />
          </>
        )}
      </p>
    </div>
  );
}
