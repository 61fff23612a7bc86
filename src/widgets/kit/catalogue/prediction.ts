import type { Prediction, PredictionState } from '../figure/Predict.tsx';
import type { Entry, Way } from './entry.ts';
import { indexOf, orNull, type Field } from './fields.ts';

type Answers = Pick<Prediction, 'answers'>;

/** The answer that the reader has chosen, if any. */
export function answerTo({ answers }: Answers): Field<number | null> {
  return orNull(indexOf(answers));
}

/** Forward shows the right answer, and back hides any answer. Undefined if that is so already. */
export function answerAfter(
  way: Way,
  chosen: number | null,
  { answers }: Answers,
): number | null | undefined {
  if (way === 'back') return chosen === null ? undefined : null;
  const right = answers.findIndex(({ isRight }) => isRight);
  return chosen !== null && answers[chosen].isRight ? undefined : right;
}

/** The parts of an entry for a figure whose props are a prediction, and whose state is its answer. */
export const PREDICTED: Pick<
  Entry<Answers, PredictionState>,
  'start' | 'schema' | 'clicker' | 'unanswered'
> = {
  unanswered: { chosen: null },
  start: () => ({ chosen: null }),
  schema: (prediction) => ({ chosen: answerTo(prediction) }),
  clicker(way, state, { props }) {
    const chosen = answerAfter(way, state.chosen, props);
    return chosen === undefined ? null : { chosen };
  },
};
