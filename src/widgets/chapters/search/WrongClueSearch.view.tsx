import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { say, type Sentence } from '../../../lib/narration/words/sentence.ts';
import {
  describeEffort,
  describeGrandTotals,
  describePass,
} from '../../../lib/studies/search/effort-words.ts';
import { gapsOf, nearMissAfter, onwardCell } from '../../../lib/studies/search/extra-one.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePresetPuzzle } from '../../kit/puzzle/usePresetPuzzle.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import type { Square } from './drown.ts';
import { NearMissBoard } from './NearMissBoard.tsx';
import { Thicket } from './Thicket.tsx';
import '../common/board-with-chart.css';
import './wrong-clue-search.css';

interface State extends PuzzleState {
  readonly chosen: string;
  /** How often the search has been run on this square. */
  readonly runs: number;
  /** The cells at which the reader has passed the 1 on. */
  readonly passes: readonly number[];
}

const AFRESH = { runs: 0, passes: [] };
/** While the search runs the 1 goes round by itself, at a pace that the eye can follow. */
const NODES_TO_A_PASS = 160_000;

/** A square with one wrong clue: a grid that all but adds up, and the tree that rules out them all. */
export default function WrongClueSearch({
  presets,
  state: { runs, passes },
  update,
  act,
}: ViewProps<{ readonly presets: readonly Square[] }, State>): JSX.Element {
  const { preset, tweaks, choice } = usePresetPuzzle(presets, 'chosen', {
    label: 'Size',
    resetWithEdit: AFRESH,
  });
  const { puzzle } = tweaks;
  const known = tweaks.isEdited ? null : preset.known;
  const order = useMemo(() => (runs > 0 ? { puzzle } : null), [puzzle, runs]);
  const job = useJob('exhaust', order, known);
  const effort = job.result ?? job.progress ?? null;
  const isRunning = job.phase === 'working';

  const grid = effort?.solution ?? preset.grid;
  const unaided = Math.floor((effort?.nodes ?? 0) / NODES_TO_A_PASS);
  const miss = useMemo(
    () => nearMissAfter(puzzle, grid, unaided, passes),
    [puzzle, grid, unaided, passes],
  );
  const onward = onwardCell(puzzle, miss);
  const pass = (cell?: number): void =>
    void (cell !== undefined && act({ passes: [...passes, cell] }));
  const view = useMemo(
    () => ({
      candidates: candidatesOfAnswer(miss.grid),
      groups: gapsOf(puzzle, miss.grid).flatMap((gap, run) => (gap === 0 ? [] : [run])),
    }),
    [puzzle, miss],
  );

  function sentence(): Sentence {
    if (isRunning) return say`The search tries grid after grid, and some run fails in each.`;
    const latest = passes.length > 0 && miss.passes.at(-1);
    return latest ? describePass(puzzle, miss, latest) : describeEffort(puzzle, miss, effort);
  }
  const smaller = presets.slice(0, presets.indexOf(preset)).findLast((each) => each.known);

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="drown board-with-chart"
      top={choice}
      view={view}
      picture={
        <>
          <NearMissBoard
            meant={preset.original}
            miss={miss}
            onPass={isRunning ? undefined : pass}
          />
          <Pane class="board-chart">
            <Thicket effort={effort} smaller={smaller} />
          </Pane>
        </>
      }
      isExplained
      words={<Saying title="" sentence={sentence()} />}
      controls={
        <>
          <Button
            class={known ? 'primary' : undefined}
            secondClick="counts"
            disabled={isRunning || onward === undefined}
            onPress={() => pass(onward)}
          >
            Pass the 1 on
          </Button>
          {!known && (
            <Button
              class="primary"
              onPress={isRunning ? job.stop : () => update({ runs: runs + 1, passes: [] })}
            >
              {isRunning ? 'Stop' : 'Run the search'}
            </Button>
          )}
        </>
      }
      notice={
        job.phase === 'failed' ? (
          <JobStatus job={job} working="" />
        ) : (
          runs > 0 &&
          !isRunning && <Saying title="Two additions" sentence={describeGrandTotals(puzzle)} />
        )
      }
    />
  );
}
