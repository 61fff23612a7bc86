import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { parseDimacs } from '../../../lib/formats/dimacs.ts';
import { attempt, PuzzleError } from '../../../lib/formats/source.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { SAMPLE_DIMACS, winnerOf } from '../../../lib/studies/learning/race.ts';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { ProblemText } from '../../kit/reading/ProblemText.tsx';
import { useFields } from '../../kit/state/host.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import { Turns } from '../common/Turns.tsx';
import { RaceTrees, RaceWords } from './RaceParts.tsx';

export interface FormulaState {
  /** Null stands for the sample. */
  readonly text: string | null;
}

/** A text box cannot hold much more. `parseDimacs` can. */
const LONGEST_TEXT = 1_000_000;
const MOST_LITERALS = 5000;

/** The reader's own formula, as DIMACS text. */
export function FormulaRace({ top }: { readonly top: ComponentChildren }): JSX.Element {
  const { state, act } = useFields<FormulaState>();
  const text = state.text ?? SAMPLE_DIMACS;
  const read = useMemo(() => attempt(() => parseDimacs(text)), [text]);
  const error = read instanceof PuzzleError ? read : null;
  const job = useJob('race', read instanceof PuzzleError ? null : read);
  const model = job.result && winnerOf(job.result).model;
  return (
    <Figure
      class="learning-figure"
      top={top}
      picture={
        <Turns class="formula-race" names={['the text', 'the trees']}>
          <ProblemText
            label="A formula, as DIMACS"
            longest={LONGEST_TEXT}
            onText={(next, kind) => act({ text: next === SAMPLE_DIMACS ? null : next }, kind)}
            {...{ text, error }}
          />
          <RaceTrees race={job.result} />
        </Turns>
      }
      words={<RaceWords job={job} />}
      notice={
        model?.at(0) && (
          <ScrollBox label="A solution">
            <p class="sat-model">
              A solution: <code>{model.slice(0, MOST_LITERALS).join(' ')}</code>
              {model.length > MOST_LITERALS &&
                `, and ${numeral(model.length - MOST_LITERALS)} more.`}
            </p>
          </ScrollBox>
        )
      }
    />
  );
}
