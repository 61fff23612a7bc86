import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { describeGrandTotals, effortFrame } from '../../../lib/studies/search/effort-frame.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Effort } from '../../../lib/studies/search/comparison.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { BarList } from '../../kit/text/BarList.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import type { PuzzlePreset } from '../../kit/presets.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePresetPuzzle } from '../../kit/puzzle/usePresetPuzzle.tsx';
import './wrong-clue-search.css';

interface Props {
  readonly presets: readonly (PuzzlePreset & {
    readonly original: Puzzle;
    /** The whole search, where it is short enough to make at build time. */
    readonly known: Effort | null;
  })[];
}

interface State extends PuzzleState {
  readonly chosen: string;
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
  presets,
  state: { chosen, runs },
  update,
}: ViewProps<Props, State>): JSX.Element {
  const { preset, tweaks, choice } = usePresetPuzzle(presets, 'chosen', {
    label: 'Size',
    resetWithEdit: NOT_RUN,
  });
  const { original: meant, known } = preset;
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
    <PuzzleFigure
      tweaks={tweaks}
      class="drown"
      top={choice}
      view={frame}
      picture={<PuzzleBoard original={meant} pencil fleeting />}
      isExplained
      controls={
        <>
          <Button class="primary" disabled={isRunning} onPress={() => update({ runs: runs + 1 })}>
            Run the search
          </Button>
          <JobStatus job={job} working="Searching…" />
        </>
      }
      words={
        <>
          <p class="eyebrow">Nodes searched</p>
          <BarList
            bars={presets.map(({ name, label, known }) => ({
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
