import type { JSX } from 'preact';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { Solution } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import { describeCount } from '../../../lib/narration/words/verdicts.ts';
import { overlayView, SwapLayer } from '../../kit/board/SwapLayer.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Stats } from '../../kit/text/Stats.tsx';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import type { PuzzlePreset } from '../../kit/presets.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePresetPuzzle } from '../../kit/puzzle/usePresetPuzzle.tsx';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import './second-solution.css';

/** The grid that the reader has made comes first, so that the digit they change is the upper one. */
function pairOf({ verdict, answer }: Tweaks): [Solution, Solution] | undefined {
  const other =
    verdict?.kind === 'several' &&
    answer &&
    verdict.solutions.find((each) => differingCells(each, answer).length > 0);
  return other ? [answer, other] : undefined;
}

function Side({
  tweaks: { puzzle, verdict },
  isCounted,
  onCount,
}: {
  readonly tweaks: Tweaks;
  readonly isCounted: boolean;
  readonly onCount: () => void;
}): JSX.Element {
  const job = useJob('count', isCounted ? puzzle : null);
  const count = job.result;
  return (
    <>
      <p class="eyebrow">Looking for a second solution</p>
      <p class="sentence">
        {verdict?.kind === 'several' &&
          'The search stopped at its second solution. In each yellow cell, the upper digit is from one and the lower digit from the other.'}
        {verdict?.kind === 'one' &&
          'The search found this solution, then ran out of branches without finding a second.'}
        {verdict?.kind === 'none' && 'There is no first solution, let alone a second.'}
      </p>
      <div class="swap-count" aria-live="polite">
        {count ? (
          <Stats
            values={{ [count.found === 1 ? 'solution' : 'solutions']: describeCount(count) }}
          />
        ) : (
          <Button onPress={onCount}>Count them all</Button>
        )}
        <JobStatus job={job} working="Counting…" />
      </div>
    </>
  );
}

interface State extends PuzzleState {
  readonly chosen: string;
  readonly isCounted: boolean;
}

/** Two solutions laid over each other. */
export default function SecondSolution({
  presets,
  state: { isCounted },
  update,
}: ViewProps<{ readonly presets: readonly PuzzlePreset[] }, State>): JSX.Element {
  const { tweaks, choice } = usePresetPuzzle(presets, 'chosen', { showsAnswer: true });
  const { puzzle, original, answer, verdict } = tweaks;
  const pair = pairOf(tweaks);
  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="swap"
      top={choice}
      restsOnWave={!pair}
      view={pair ? overlayView(pair) : { candidates: answer && candidatesOfAnswer(answer) }}
      picture={
        <Viewport puzzle={original}>
          <PuzzleBoard pencil digits="all">
            {pair && <SwapLayer puzzle={puzzle} solutions={pair} />}
          </PuzzleBoard>
        </Viewport>
      }
      bar={{ isSubject: true }}
      isExplained={verdict?.kind === 'several'}
      aside={
        !tweaks.question && (
          <Pane>
            <Side
              tweaks={tweaks}
              isCounted={isCounted}
              onCount={() => update({ isCounted: true })}
            />
          </Pane>
        )
      }
    />
  );
}
