import type { JSX } from 'preact';
import { numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import type { Costs, EncodingName } from '../../../lib/studies/kakuro-as-xcc/costs.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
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
import { CostTable } from './CostTable.tsx';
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
  readonly showsPuzzle: boolean;
}

function Comparison({
  encodings,
  chosen,
}: Pick<Costs, 'encodings'> & { readonly chosen: number }): JSX.Element {
  const { options, label } = encodings[chosen];
  const times = Math.round(options / encodings[0].options);
  const rest =
    times > 2 && times < Infinity
      ? `about ${numeral(times)} times as many as A`
      : 'each drawn as a little square';
  return (
    <Saying
      title={label}
      sentence={say`${letterOf(chosen)} takes ${strong(numeral(options))} options, ${rest}.`}
    />
  );
}

/** How many options each encoding needs for the same puzzle, and how often its search guesses. */
export default function MethodCosts({
  presets,
  state: { fitted, showsPuzzle, why },
  update,
}: ViewProps<Props, State>): JSX.Element {
  const { preset, tweaks, choice } = usePresetPuzzle(presets, 'shown');
  const job = useJob('costs', tweaks.puzzle, tweaks.isEdited ? null : preset.costs);
  const costs = job.result;
  const encodings = costs?.encodings ?? [];
  const chosen = encodings.findIndex(({ name }) => name === fitted);
  const choose = (index: number): void =>
    update({ fitted: encodings[index].name, showsPuzzle: false });
  // A wave and an answer to Why? are both drawn on the board.
  const hasBoard = showsPuzzle || tweaks.isAwaited || Boolean(why);

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="methods"
      top={
        <Choice
          label="Picture"
          options={[
            [false, 'Options'],
            [true, 'Puzzle'],
          ]}
          value={hasBoard}
          onChange={(isOn) => update({ showsPuzzle: isOn })}
        />
      }
      picture={
        <div class="method-costs">
          <div hidden={!hasBoard}>
            <PuzzleBoard pencil />
          </div>
          {!hasBoard && (
            <div>
              <OptionSquares
                counts={encodings.map(({ options }) => options)}
                fitted={chosen}
                onChoose={choose}
              />
            </div>
          )}
          <Pane>{costs && <CostTable {...costs} chosen={chosen} onChoose={choose} />}</Pane>
        </div>
      }
      words={
        costs ? (
          <Comparison encodings={encodings} chosen={chosen} />
        ) : (
          <JobStatus job={job} working="Running each method…" />
        )
      }
      controls={choice}
    />
  );
}
