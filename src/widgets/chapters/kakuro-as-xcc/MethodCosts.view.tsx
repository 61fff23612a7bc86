import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Costs, EncodingName, Guesses } from '../../../lib/studies/kakuro-as-xcc/costs.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Fold } from '../../kit/controls/Fold.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { presetNamed, presetOptions, type Preset } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Words } from '../../kit/text/Words.tsx';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import { letterOf, OptionSquares } from './OptionSquares.tsx';
import './method-costs.css';

interface Props {
  readonly trials: readonly (Preset & {
    readonly puzzle: Puzzle;
    /** Null for a reader's puzzle. */
    readonly costs: Costs | null;
  })[];
}

interface State {
  readonly shown: string;
  readonly fitted: EncodingName;
  readonly edits: Edits;
}

const inFigures = ({ guesses, finished }: Guesses): string =>
  guesses === null ? 'not run' : `${finished ? '' : '≥'}${numeral(guesses)}`;

/** How many options each encoding needs for the same puzzle, and how often its search guesses. */
export default function MethodCosts({
  trials,
  state: { shown, fitted, edits },
  act,
  update,
}: ViewProps<Props, State>): JSX.Element {
  const group = useId();
  const trial = presetNamed(trials, shown);
  const tweaks = useTweaks({ original: trial.puzzle, edits });
  const known = tweaks.isEdited ? null : trial.costs;
  const job = useJob('costs', known ? null : tweaks.puzzle);
  const costs = known ?? job.result;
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
    <Figure
      class="methods"
      top={
        trials.length > 1 && (
          <Choice
            label="Puzzle"
            options={presetOptions(trials)}
            value={shown}
            onChange={(next) => act({ shown: next, edits: [] })}
          />
        )
      }
      picture={
        <OptionSquares
          counts={encodings.map(({ options }) => options)}
          fitted={chosen}
          onChoose={choose}
        />
      }
      side={costs ? words(costs) : <JobStatus job={job} working="Running each method…" />}
      notice={
        <>
          <div class="methods-puzzle">
            <Fold label="Show the puzzle" isInUse={!known}>
              <TweakBoard tweaks={tweaks} pencil />
              <TweakBar tweaks={tweaks} />
            </Fold>
          </div>
          <VerdictNotice tweaks={tweaks} />
        </>
      }
    />
  );
}
