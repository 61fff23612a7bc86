import type { JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import type { TreeSize } from '../../../lib/studies/search/comparison.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import { Board } from '../../kit/board/Board.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import { BRANCHING_NAMES, sizeOfPairing, type Pairing } from './pairings.ts';
import { SixTrees } from './SixTrees.tsx';
import { describeTree } from './tree-words.ts';
import './tree-sizes.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict?: Verdict;
  /** Null for a reader's puzzle. */
  readonly sizes: readonly TreeSize[] | null;
}

interface State extends Pairing {
  /** Of the puzzle made on the spot, or 0 for the figure's own. */
  readonly seed: number;
  readonly edits: Edits;
}

const UNEDITED: Edits = [];

/** The search tree for each rule and each choice of cell, on one puzzle after another. */
export default function TreeSizes({
  puzzle: own,
  verdict,
  sizes: ownSizes,
  state: { seed, edits, ...pairing },
  act,
  update,
}: ViewProps<Props, State>): JSX.Element {
  const making = useJob('compare', seed === 0 ? null : seed);
  // A board and its counts stay together on show until the next pair is ready.
  const made = seed === 0 ? undefined : making.latest;
  const isReady = seed === 0 || making.phase === 'done';
  const tweaks = useTweaks({
    original: made?.puzzle ?? own,
    edits: isReady ? edits : UNEDITED,
    verdict,
    isReaders: made !== undefined,
  });
  const { puzzle, original, isEdited } = tweaks;
  const known = isEdited ? null : (made?.sizes ?? ownSizes);
  const counting = useJob('sizes', known ? null : puzzle);
  const sizes = known ?? counting.result ?? counting.progress ?? [];
  const chosen = sizeOfPairing(sizes, pairing);
  const view = {
    candidates: chosen?.root.candidates,
    cells: typeof chosen?.firstGuess === 'number' ? [chosen.firstGuess] : [],
  };

  return (
    <Figure
      class="tree-sizes"
      picture={<SixTrees sizes={sizes} chosen={pairing} onChoose={update} />}
      side={
        <>
          <Saying
            title={`${pairing.strength} · ${BRANCHING_NAMES[pairing.branching]}`}
            sentence={chosen ? describeTree(chosen) : []}
          />
          <Viewport puzzle={original}>
            {isReady ? (
              <TweakBoard tweaks={tweaks} view={view} />
            ) : (
              <Board puzzle={puzzle} view={view} />
            )}
          </Viewport>
          <TweakBar tweaks={tweaks} />
        </>
      }
      notice={<VerdictNotice tweaks={tweaks} />}
      controls={
        <>
          <Button
            class="primary"
            disabled={making.phase === 'working'}
            onPress={() => act({ seed: seed + 1, edits: [] })}
          >
            Try a new puzzle
          </Button>
          <Button class="quiet" disabled={seed === 0} onPress={() => act({ seed: 0, edits: [] })}>
            Start again
          </Button>
          {isReady ? (
            <JobStatus job={counting} working="Counting…" />
          ) : (
            <JobStatus job={making} working="Making a puzzle and searching it…" />
          )}
        </>
      }
    />
  );
}
