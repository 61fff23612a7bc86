import type { JSX } from 'preact';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { describeCount } from '../../../lib/narration/words/verdicts.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { overlayView, SwapLayer } from '../../kit/board/SwapLayer.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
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

/** The grid that the reader has made comes first, so that the digit they change is the upper one. */
function pairOf({ verdict, answer }: Tweaks): [Solution, Solution] | undefined {
  const other =
    verdict?.kind === 'several' &&
    answer &&
    verdict.solutions.find((each) => differingCells(each, answer).length > 0);
  return other ? [answer, other] : undefined;
}

const FINDINGS: Readonly<Partial<Record<Verdict['kind'], string>>> = {
  several:
    'The search stops at two solutions. In the yellow cells, one has the upper digits and one the lower.',
  one: 'The search found this solution, then ran out of branches without finding a second.',
  none: 'There is no first solution, let alone a second.',
};

interface CountProps {
  readonly puzzle: Puzzle;
  readonly isCounted: boolean;
  readonly onCount: () => void;
}

function Count({ puzzle, isCounted, onCount }: CountProps): JSX.Element {
  const job = useJob('count', isCounted ? puzzle : null);
  const count = job.result;
  return (
    <div class="button-row" aria-live="polite">
      {count ? (
        <p class="sentence">
          <b>{describeCount(count)}</b> {count.found === 1 ? 'solution' : 'solutions'}
        </p>
      ) : (
        <Button onPress={onCount}>Count them all</Button>
      )}
      <JobStatus job={job} working="Counting…" />
    </div>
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
      words={<Saying title="" sentence={say`${(verdict && FINDINGS[verdict.kind]) ?? ''}`} />}
      controls={
        <Pane>
          <Count
            puzzle={puzzle}
            isCounted={isCounted}
            onCount={() => update({ isCounted: true })}
          />
        </Pane>
      }
    />
  );
}
