import type { JSX } from 'preact';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { describeCount } from '../../../lib/narration/words/verdicts.ts';
import type { BoardView } from '../../kit/board/Board.tsx';
import { overlayView, SwapLayer } from '../../kit/board/SwapLayer.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { presetNamed, presetOptions, type Preset } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { TweakFigure } from '../../kit/templates/TweakFigure.tsx';
import { Stats } from '../../kit/text/Stats.tsx';
import type { Edits } from '../../kit/tweak/edits.ts';
import type { Tweaks } from '../../kit/tweak/useTweaks.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import './second-solution.css';

/** The grid that the reader has made comes first, so that the digit they change is the upper one. */
function pairOf({ verdict, answer }: Tweaks): [Solution, Solution] | undefined {
  const other =
    verdict?.kind === 'several' &&
    answer &&
    verdict.solutions.find((each) => differingCells(each, answer).length > 0);
  return other ? [answer, other] : undefined;
}

function view(tweaks: Tweaks): BoardView {
  const pair = pairOf(tweaks);
  return pair
    ? overlayView(pair)
    : { candidates: tweaks.answer && candidatesOfAnswer(tweaks.answer) };
}

function swaps(tweaks: Tweaks): JSX.Element | undefined {
  const pair = pairOf(tweaks);
  return pair && <SwapLayer puzzle={tweaks.puzzle} solutions={pair} />;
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

interface Props {
  readonly puzzles: readonly (Preset & { readonly puzzle: Puzzle; readonly verdict: Verdict })[];
}

interface State {
  readonly chosen: string;
  readonly edits: Edits;
  readonly isCounted: boolean;
}

/** Two solutions laid over each other. */
export default function SecondSolution({
  puzzles,
  state: { chosen, edits, isCounted },
  update,
  act,
}: ViewProps<Props, State>): JSX.Element {
  return (
    <TweakFigure
      puzzle={presetNamed(puzzles, chosen).puzzle}
      verdict={presetNamed(puzzles, chosen).verdict}
      edits={edits}
      overlay="whole"
      top={
        <Choice
          label="Puzzle"
          options={presetOptions(puzzles)}
          value={chosen}
          onChange={(next) => act({ chosen: next, edits: [] })}
        />
      }
      view={view}
      layers={swaps}
      hint="Choose a clue or a digit to change it."
      class="swap"
      side={(tweaks) => (
        <Side tweaks={tweaks} isCounted={isCounted} onCount={() => update({ isCounted: true })} />
      )}
    />
  );
}
