import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import type { Costs, EncodingName, Guesses } from '../../../lib/studies/kakuro-as-xcc/costs.ts';
import { Fold } from '../../kit/controls/Fold.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Words } from '../../kit/text/Words.tsx';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import type { PuzzlePreset } from '../../kit/presets.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { VerdictNotice } from '../../kit/puzzle/VerdictNotice.tsx';
import { usePresetPuzzle } from '../../kit/puzzle/usePresetPuzzle.tsx';
import { PuzzleWords } from '../../kit/puzzle/PuzzleWords.tsx';
import { useScene } from '../../kit/puzzle/scene.ts';
import { letterOf, OptionSquares } from './OptionSquares.tsx';
import './method-costs.css';

interface Props {
  readonly presets: readonly (PuzzlePreset & {
    /** Null for a reader's puzzle. */
    readonly costs: Costs | null;
  })[];
}

interface State extends PuzzleState {
  readonly shown: string;
  readonly fitted: EncodingName;
}

const inFigures = ({ guesses, finished }: Guesses): string =>
  guesses === null ? 'not run' : `${finished ? '' : '≥'}${numeral(guesses)}`;

/** They stand under the board, so that it does not move as they change. */
function WordsOfEdit(): JSX.Element {
  return (
    <div>
      <PuzzleWords />
      {useScene().button}
    </div>
  );
}

/** How many options each encoding needs for the same puzzle, and how often its search guesses. */
export default function MethodCosts({
  presets,
  state: { fitted },
  update,
}: ViewProps<Props, State>): JSX.Element {
  const group = useId();
  const { preset, tweaks, choice } = usePresetPuzzle(presets, 'shown');
  const known = tweaks.isEdited ? null : preset.costs;
  const job = useJob('costs', tweaks.puzzle, known);
  const costs = job.result;
  const encodings = costs?.encodings ?? [];
  const chosen = encodings.findIndex(({ name }) => name === fitted);
  const choose = (index: number): void => update({ fitted: encodings[index].name });

  function words({ propagation }: Costs): JSX.Element {
    const { options } = encodings[chosen];
    const times = Math.round(options / encodings[0].options);
    return (
      <>
        <p class="sentence" aria-live="polite">
          <Words
            sentence={say`${letterOf(chosen)} takes ${strong(numeral(options))} options${times > 2 && times < Infinity ? `, about ${numeral(times)} times as many as A` : ', each drawn as a little square'}.`}
          />
        </p>
        <table class="cost">
          <thead>
            <tr>
              <th scope="col">Encoding</th>
              <th scope="col">Options</th>
              <th scope="col">Guesses</th>
            </tr>
          </thead>
          <tbody>
            {encodings.map((cost, index) => (
              <tr key={cost.name}>
                <th scope="row">
                  <label>
                    <input
                      type="radio"
                      name={group}
                      checked={index === chosen}
                      onChange={() => choose(index)}
                    />
                    <b>{letterOf(index)}</b> {cost.label}
                  </label>
                </th>
                <td>{numeral(cost.options)}</td>
                <td>{inFigures(cost)}</td>
              </tr>
            ))}
            <tr>
              <th scope="row" colSpan={2}>
                Our search, with the exact rule
              </th>
              <td>{inFigures(propagation)}</td>
            </tr>
          </tbody>
        </table>
      </>
    );
  }

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="methods"
      top={choice}
      picture={
        <Pane>
          <OptionSquares
            counts={encodings.map(({ options }) => options)}
            fitted={chosen}
            onChoose={choose}
          />
        </Pane>
      }
      words={false}
      aside={
        <Pane>{costs ? words(costs) : <JobStatus job={job} working="Running each method…" />}</Pane>
      }
      bar={false}
      isExplained
      notice={
        <>
          <div class="methods-puzzle">
            <Fold label="Show the puzzle" isInUse={!known}>
              <PuzzleBoard pencil />
              <TweakBar tweaks={tweaks} />
              <WordsOfEdit />
            </Fold>
          </div>
          <VerdictNotice tweaks={tweaks} />
        </>
      }
    />
  );
}
