import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { describeGrandTotals, effortFrame } from '../../../lib/studies/search/effort-frame.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import type { Effort } from '../../../lib/studies/search/comparison.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { presetNamed, presetOptions, type Preset } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { BarList } from '../../kit/text/BarList.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import './wrong-clue-search.css';

interface Props {
  readonly squares: readonly (Preset & {
    readonly original: Puzzle;
    readonly puzzle: Puzzle;
    readonly verdict: Verdict;
    /** The whole search, where it is short enough to make at build time. */
    readonly known: Effort | null;
  })[];
}

interface State {
  readonly chosen: string;
  readonly edits: Edits;
  /** How often the search has been run on this square. */
  readonly runs: number;
}

const NOT_RUN = { runs: 0 };
/** The length of a full bar. */
const POWERS_OF_TEN = 7;

function barOf(effort: Effort | null): { share: number; value: string } {
  if (!effort) return { share: 0, value: '?' };
  const { nodes, finished } = effort;
  return {
    share: Math.min(1, Math.log10(nodes + 1) / POWERS_OF_TEN),
    value: `${finished ? '' : '≥ '}${numeral(nodes)}`,
  };
}

/** The plain search, racing two additions on a puzzle with one wrong clue. */
export default function WrongClueSearch({
  squares,
  state: { chosen, edits, runs },
  update,
  act,
}: ViewProps<Props, State>): JSX.Element {
  const { original: meant, puzzle: original, verdict, known } = presetNamed(squares, chosen);
  const tweaks = useTweaks({ original, edits, verdict, along: NOT_RUN });
  const { puzzle } = tweaks;
  const job = useJob(
    'exhaust',
    useMemo(() => (runs > 0 ? { puzzle } : null), [puzzle, runs]),
  );
  // A search takes seconds, so its bar stays while the reader tries another size.
  const [earlier, setEarlier] = useState<Readonly<Record<string, Effort>>>({});
  const recalled = tweaks.isEdited ? null : (known ?? earlier[chosen] ?? null);
  const isRunning = job.phase === 'working';
  const effort = job.result ?? job.progress ?? (isRunning ? null : recalled);
  const frame = effortFrame(puzzle, effort, isRunning);
  const { isEdited } = tweaks;
  useEffect(() => {
    if (effort && !isEdited) setEarlier((old) => ({ ...old, [chosen]: effort }));
  }, [effort, isEdited, chosen]);

  return (
    <Figure
      class="drown"
      top={
        <Choice
          label="Size"
          options={presetOptions(squares)}
          value={chosen}
          onChange={(next) => act({ chosen: next, edits: [], runs: 0 })}
        />
      }
      picture={<TweakBoard tweaks={{ ...tweaks, original: meant }} view={frame} pencil fleeting />}
      status={<TweakBar tweaks={tweaks} />}
      controls={
        <>
          <Button class="primary" disabled={isRunning} onPress={() => update({ runs: runs + 1 })}>
            Run the search
          </Button>
          <JobStatus job={job} working="Searching…" />
        </>
      }
      side={
        <>
          <p class="eyebrow">Nodes searched</p>
          <BarList
            bars={squares.map(({ name, label, known }) => ({
              name: label,
              isFaint: name !== chosen,
              ...barOf(name === chosen ? effort : (known ?? earlier[name])),
            }))}
          />
          <Saying {...frame} />
          {runs > 0 && <Saying title="Two additions" sentence={describeGrandTotals(puzzle)} />}
        </>
      }
    />
  );
}
