import type { JSX } from 'preact';
import type { WrongCovers } from '../../../lib/studies/kakuro-as-xcc/wrong-covers.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { counted, strong } from '../../../lib/narration/words/numbers.ts';
import { say, type Sentence } from '../../../lib/narration/words/sentence.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Predict, type Prediction } from '../../kit/figure/Predict.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import type { PuzzlePreset } from '../../kit/presets.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePresetPuzzle } from '../../kit/puzzle/usePresetPuzzle.tsx';
import './wrong-encoding.css';

interface Props {
  readonly presets: readonly (PuzzlePreset & { readonly covers: WrongCovers })[];
  readonly prediction: Prediction;
}

interface State extends PuzzleState {
  readonly shown: string;
  readonly chosen: number | null;
}

const MOST_DRAWN = 3;

function judgement({ answers, right, isAll }: WrongCovers, verdict: Verdict | undefined): string {
  if (answers.length > 0)
    return `, of which ${right === 0 ? 'none is a solution' : counted(right, 'is a solution', 'are solutions')}.${answers.length > MOST_DRAWN ? ` Here are the first ${MOST_DRAWN}.` : ''}`;
  if (!isAll) return ' before it gives up.';
  if (verdict?.kind === 'none') return '. This time it is right: the puzzle has no solution.';
  return verdict?.solutions.length ? ', although the puzzle has a solution.' : '.';
}

function finding(covers: WrongCovers, verdict: Verdict | undefined): Sentence {
  const { isAll, answers } = covers;
  const found = `${!isAll && answers.length > 0 ? 'at least ' : ''}${counted(answers.length, 'cover')}`;
  return say`Algorithm C finds ${strong(found)}${judgement(covers, verdict)}`;
}

/** Runs the colour-by-digit encoding, and shows whatever it accepts. */
export default function WrongEncoding({
  presets,
  prediction,
  state: { chosen },
  update,
}: ViewProps<Props, State>): JSX.Element {
  const { preset, tweaks, choice } = usePresetPuzzle(presets, 'shown');
  const { puzzle, isEdited, verdict } = tweaks;
  const job = useJob('wrongCovers', puzzle, isEdited ? null : preset.covers);
  const covers = job.result;

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="mistake"
      top={choice}
      picture={
        <div class="wrong-covers">
          <div>
            <PuzzleBoard pencil />
          </div>
          <Pane class="covers-found">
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
          </Pane>
        </div>
      }
      words={
        covers ? (
          <Saying title="Colouring by digit" sentence={finding(covers, verdict)} />
        ) : (
          <JobStatus job={job} working="Running Algorithm C…" />
        )
      }
      bar={{ about: 'The puzzle itself' }}
      notice={
        <Predict
          {...prediction}
          chosen={chosen}
          onChoose={(answer) => update({ chosen: answer })}
        />
      }
    />
  );
}
