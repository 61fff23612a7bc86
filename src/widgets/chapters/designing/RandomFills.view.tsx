import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, numeral } from '../../../lib/narration/words/numbers.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import type { Specimen } from '../../../lib/studies/designing/experiment.ts';
import { Board } from '../../kit/board/Board.tsx';
import { LiveChart } from '../../kit/chart/LiveChart.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { presetNamed, presetOptions } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import { BETS, judgeBet } from './bets.ts';
import { doublingBins, percent } from './bins.ts';
import { loadHistogram } from './load-charts.ts';
import type { Shape } from './shapes.ts';
import './random-fills.css';

/** Fills of one shape, each beside any other solution that its clues allow. */
function Specimens({ specimens }: { readonly specimens: readonly Specimen[] }): JSX.Element {
  return (
    <div class="specimens">
      {specimens.map(({ puzzle, solutions }, row) => (
        <div key={row}>
          <p>{solutions.length === 1 ? 'lucky: one solution' : 'unlucky: two'}</p>
          {solutions.map((solution, index) => (
            <Board
              key={index}
              puzzle={puzzle}
              view={{
                candidates: candidatesOfAnswer(solution),
                cells: differingCells(solutions[0], solutions[solutions.length - 1]),
              }}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

const TRIALS = 5000;

interface State {
  readonly chosen: string;
  readonly bet: number | null;
  readonly runs: number;
}

/** Random fills of a small grid, counted as they come, against the census of all of them. */
export default function RandomFills({
  shapes,
  state: { chosen, bet, runs },
  update,
  children,
}: ViewProps<{ readonly shapes: readonly Shape[] }, State>): JSX.Element {
  const shape = presetNamed(shapes, chosen);
  const isDrawn = shape === shapes[0];
  const job = useJob(
    'experiment',
    useMemo(
      () => (runs > 0 ? { layout: shape.layout, trials: TRIALS, seed: runs } : null),
      [shape, runs],
    ),
  );
  const tallies = job.result ?? job.progress;
  const histogram = useMemo(
    () =>
      isDrawn && !tallies
        ? undefined
        : { found: doublingBins(tallies ?? [], shape.most), exact: tallies && shape.bins },
    [isDrawn, tallies, shape],
  );

  return (
    <Figure
      class="experiment"
      top={
        <Choice
          label="Shape"
          options={presetOptions(shapes)}
          value={chosen}
          onChange={(next) => update({ chosen: next, bet: null, runs: 0 })}
        />
      }
      picture={
        <div class="experiment-picture">
          <LiveChart data={histogram} load={loadHistogram}>
            {children}
          </LiveChart>
          {!tallies && <Specimens key={chosen} specimens={shape.specimens} />}
        </div>
      }
      controls={
        <>
          <Choice<number | null>
            label="One in"
            options={BETS.map((share) => [share, numeral(1 / share)])}
            value={bet}
            onChange={(next) => update({ bet: next })}
          />
          <Button
            class="primary"
            disabled={job.phase === 'working'}
            onPress={() => update({ runs: runs + 1 })}
          >
            Try {numeral(TRIALS)} fills
          </Button>
        </>
      }
      notice={<JobStatus job={job} working="Filling and solving…" />}
      words={
        <p class="sentence" aria-live="polite">
          {job.result
            ? `You drew ${counted(job.result[1] ?? 0, 'unique fill')}. Of all ${numeral(shape.fills)}, ${percent(shape.unique / shape.fills)} are unique, or about one in ${numeral(Math.round(shape.fills / shape.unique))}. ${judgeBet(bet, shape)}`
            : 'How often will a random fill have only one solution?'}
        </p>
      }
    />
  );
}
