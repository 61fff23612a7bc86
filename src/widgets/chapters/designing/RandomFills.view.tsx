import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { total } from '../../../lib/digits/digit-set.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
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
import { Stats } from '../../kit/text/Stats.tsx';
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
          <p class={solutions.length === 1 ? 'eyebrow solved' : 'eyebrow'}>
            {solutions.length === 1
              ? 'A lucky fill: one solution'
              : 'An unlucky fill: its clues fit another'}
          </p>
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
            label="Your bet: one in"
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
          <JobStatus job={job} working="Filling and solving…" />
        </>
      }
      words={
        <>
          <p class="sentence" aria-live="polite">
            {job.result
              ? `Of all ${numeral(shape.fills)} fills, ${numeral(shape.unique)} are unique: ${percent(shape.unique / shape.fills)}, or about one in ${numeral(Math.round(shape.fills / shape.unique))}. ${judgeBet(bet, shape)}`
              : 'How often will a random fill of this shape have only one solution?'}
          </p>
          {tallies && (
            <div class="experiment-head">
              <Board puzzle={shape.layout} pencil />
              <Stats values={{ tried: total(tallies), unique: tallies[1] ?? 0 }} />
            </div>
          )}
        </>
      }
    />
  );
}
