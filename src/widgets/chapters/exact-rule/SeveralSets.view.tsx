import type { JSX } from 'preact';
import type { Clue } from '../../../lib/digits/clue.ts';
import { ALL_DIGITS, unionOf } from '../../../lib/digits/digit-set.ts';
import { setsWithSum } from '../../../lib/digits/sum-table.ts';
import { supportedBySet, type RunCells } from '../../../lib/explain/support.ts';
import { rulingOn, trialScene } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { ClueDials } from '../../kit/controls/ClueDials.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { CandidatePad } from './CandidatePad.tsx';
import { WIDTH } from './geometry.ts';
import { RunPicture } from './RunPicture.tsx';
import { isSameRun, type TrialState } from './runs.ts';
import { SET_HEIGHTS, SetGraph } from './SetGraph.tsx';
import { useTrial } from './useTrial.tsx';
import './several-sets.css';

interface Props {
  readonly sum: number;
  readonly cells: RunCells;
}

interface State extends TrialState {
  readonly sum: number;
  /** The set whose own reason is told, in place of the ruling of them all. */
  readonly shown: number | null;
}

const SETS_TOP = 126;

/** The whole exact rule, on any run: a graph for each set, and a candidate stays if any supports it. */
export default function SeveralSets({
  sum: originalSum,
  cells: original,
  state,
  update,
  act,
}: ViewProps<Props, State>): JSX.Element {
  const { sum, cells, cell, shown, isEditing } = state;
  const clue = { sum, length: cells.length };
  const { choosing, editButton } = useTrial<State>({
    isEdited: sum !== originalSum || !isSameRun(cells, original),
    original: { sum: originalSum, cells: original, cell: 0, digit: null, shown: null },
    withChoice: { shown: null },
  });

  function setClue(next: Clue): void {
    const resized = Array.from({ length: next.length }, (_, index) => cells[index] ?? ALL_DIGITS);
    const trial = cell < next.length ? {} : { cell: 0, digit: null };
    act({ sum: next.sum, cells: resized, shown: null, ...trial }, 'clue');
  }

  const sets = setsWithSum(sum, cells.length);
  const bySet = sets.map((each) => supportedBySet(cells, each));
  const kept = cells.map((_, index) => unionOf(bySet.map((supported) => supported[index])));
  const scenes = sets.map((each) => trialScene(cells, each, state));
  const own = shown === null ? undefined : scenes.at(shown);

  const perRow = cells.length <= 5 ? 3 : cells.length <= 7 ? 2 : 1;
  const width = WIDTH / perRow;
  const size: keyof typeof SET_HEIGHTS = sets.length > perRow ? 'short' : 'tall';
  const height = SETS_TOP + Math.max(1, Math.ceil(sets.length / perRow)) * SET_HEIGHTS[size];
  const graphs = sets.map((set, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, sets.length - row * perRow);
    const x = WIDTH / 2 + ((index % perRow) - (inRow - 1) / 2) * width;
    return (
      <SetGraph
        key={set}
        {...{ cells, set, width, size }}
        trial={state}
        scene={scenes[index]}
        at={{ x, y: SETS_TOP + row * SET_HEIGHTS[size] }}
        isShown={index === shown}
        onPress={() => update({ shown: index === shown ? null : index })}
      />
    );
  });

  return (
    <Figure
      picture={
        <RunPicture
          {...{ sum, cells, kept, choosing, height }}
          class={size === 'short' ? 'many-sets' : undefined}
        >
          {graphs}
        </RunPicture>
      }
      words={
        own ? <Saying {...own} isTitled={false} /> : <Saying {...rulingOn(sum, cells, state)} />
      }
      controls={editButton}
      notice={
        isEditing && (
          <CandidatePad
            cell={cell}
            digits={cells[cell]}
            onPress={(digit) => choosing.onChoose({ cell, digit })}
          />
        )
      }
      more={<ClueDials clue={clue} onChange={setClue} />}
    />
  );
}
