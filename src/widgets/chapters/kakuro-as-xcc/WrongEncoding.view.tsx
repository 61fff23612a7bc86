import type { JSX } from 'preact';
import type { WrongCovers } from '../../../lib/studies/kakuro-as-xcc/wrong-covers.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { counted, numeral } from '../../../lib/narration/words/numbers.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Predict, type Prediction } from '../../kit/figure/Predict.tsx';
import { presetNamed, presetOptions, type Preset } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import './wrong-encoding.css';

interface Props {
  readonly trials: readonly (Preset & { readonly puzzle: Puzzle; readonly covers: WrongCovers })[];
  readonly prediction: Prediction;
}

interface State {
  readonly shown: string;
  readonly chosen: number | null;
  readonly edits: Edits;
}

const MOST_DRAWN = 3;

function judgement({ answers, right, isAll }: WrongCovers, verdict: Verdict | undefined): string {
  if (answers.length > 0)
    return `, of which ${right === 0 ? 'none is a solution' : counted(right, 'is a solution', 'are solutions')}.${answers.length > MOST_DRAWN ? ` Here are the first ${MOST_DRAWN}.` : ''}`;
  if (!isAll) return ' before it gives up.';
  if (verdict?.kind === 'none') return '. This time it is right: the puzzle has no solution.';
  return verdict?.solutions.length ? ', although the puzzle has a solution.' : '.';
}

/** Runs the colour-by-digit encoding, and shows whatever it accepts. */
export default function WrongEncoding({
  trials,
  prediction,
  state: { shown, chosen, edits },
  update,
  act,
}: ViewProps<Props, State>): JSX.Element {
  const trial = presetNamed(trials, shown);
  const tweaks = useTweaks({ original: trial.puzzle, edits });
  const { puzzle, isEdited, verdict } = tweaks;
  const job = useJob('wrongCovers', isEdited ? puzzle : null);
  const covers = isEdited ? job.result : trial.covers;

  return (
    <Figure
      layout="stacked"
      class="mistake"
      top={
        <Choice
          label="Puzzle"
          options={presetOptions(trials)}
          value={shown}
          onChange={(next) => act({ shown: next, edits: [] })}
        />
      }
      picture={
        <div class="wrong-covers">
          <div>
            <TweakBoard tweaks={tweaks} pencil />
          </div>
          <div>
            <div class="sentence" role="status">
              {covers ? (
                <>
                  From {numeral(covers.options)} options, Algorithm C finds{' '}
                  <b>
                    {!covers.isAll && covers.answers.length > 0 && 'at least '}
                    {counted(covers.answers.length, 'cover')}
                  </b>
                  {judgement(covers, verdict)}
                </>
              ) : (
                <JobStatus job={job} working="Running Algorithm C…" />
              )}
            </div>
            <div class="covers-found">
              {covers?.answers.slice(0, MOST_DRAWN).map((answer, index) => (
                <Board
                  key={index}
                  puzzle={puzzle}
                  view={{
                    candidates: candidatesOfAnswer(answer),
                    cells: covers.repeats[index],
                    outcome: 'contradiction',
                  }}
                />
              ))}
            </div>
          </div>
        </div>
      }
      status={<TweakBar tweaks={tweaks} about="The puzzle itself" />}
      notice={
        <>
          <VerdictNotice tweaks={tweaks} />
          <Predict
            {...prediction}
            chosen={chosen}
            onChoose={(answer) => update({ chosen: answer })}
          />
        </>
      }
    />
  );
}
