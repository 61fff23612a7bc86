import type { JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import type { TreeSize } from '../../../lib/studies/search/comparison.ts';
import { sizeOf } from '../../../lib/digits/digit-set.ts';
import { counted, inWords, strong, numeral } from '../../../lib/narration/words/numbers.ts';
import { type Sentence, say } from '../../../lib/narration/words/sentence.ts';
import { countOpenCells } from '../../../lib/propagate/candidates.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import { Board } from '../../kit/board/Board.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { BRANCHING_NAMES, sizeOfPairing, type Pairing } from './pairings.ts';
import { SixTrees } from './SixTrees.tsx';
import '../common/board-with-chart.css';
import './tree-sizes.css';

/** How a search begins, and how large it grows. */
function describeTree({ root, firstGuess, nodes, finished }: TreeSize): Sentence {
  if (firstGuess === null) {
    return root.outcome === 'solved'
      ? say`This rule solves the puzzle with no guess, so its tree is a single node.`
      : say`This rule meets a contradiction with no guess, so its tree is a single node.`;
  }
  const open = counted(countOpenCells(root.candidates), 'cell');
  const ways = inWords(sizeOf(root.candidates[firstGuess]));
  return say`The rule leaves ${open} open. The yellow one can go ${ways} ways, and the search ${finished ? 'takes' : 'gives up after'} ${strong(numeral(nodes))} nodes.`;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict?: Verdict;
  /** Null for a reader's puzzle. */
  readonly sizes: readonly TreeSize[] | null;
}

interface State extends Pairing, PuzzleState {
  /** Of the puzzle made on the spot, or 0 for the figure's own. */
  readonly seed: number;
}

/** The search tree for each rule and each choice of cell, on one puzzle after another. */
export default function TreeSizes({
  puzzle: own,
  verdict,
  sizes: ownSizes,
  state: { seed, strength, branching },
  act,
  update,
}: ViewProps<Props, State>): JSX.Element {
  const making = useJob('compare', seed === 0 ? null : seed);
  // A board and its counts stay together on show until the next pair is ready.
  const made = seed === 0 ? undefined : making.latest;
  const isReady = seed === 0 || making.phase === 'done';
  const tweaks = usePuzzle({
    original: made?.puzzle ?? own,
    isWaiting: !isReady,
    verdict,
    isReaders: made !== undefined,
  });
  const { puzzle, original, isEdited } = tweaks;
  const counting = useJob('sizes', puzzle, isEdited ? null : (made?.sizes ?? ownSizes));
  const sizes = counting.result ?? counting.progress ?? [];
  const pairing = { strength, branching };
  const chosen = sizeOfPairing(sizes, pairing);
  const view = {
    candidates: chosen?.root.candidates,
    cells: typeof chosen?.firstGuess === 'number' ? [chosen.firstGuess] : [],
  };

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="tree-sizes board-with-chart"
      view={view}
      picture={
        <>
          <Viewport puzzle={original}>
            {isReady ? <PuzzleBoard /> : <Board puzzle={puzzle} view={view} />}
          </Viewport>
          <Pane class="board-chart">
            <SixTrees sizes={sizes} chosen={pairing} onChoose={update} />
          </Pane>
        </>
      }
      words={
        <Saying
          title={`${pairing.strength} · ${BRANCHING_NAMES[pairing.branching]}`}
          sentence={chosen ? describeTree(chosen) : []}
        />
      }
      controls={
        <>
          <Button
            class="primary"
            disabled={making.phase === 'working'}
            onPress={() => act({ seed: seed + 1, edits: [] })}
          >
            Try a new puzzle
          </Button>
          {seed > 0 && (
            <Button class="quiet" onPress={() => act({ seed: 0, edits: [] })}>
              Start again
            </Button>
          )}
          {isReady ? (
            <JobStatus job={counting} working="Counting…" />
          ) : (
            <JobStatus job={making} working="Making a puzzle…" />
          )}
        </>
      }
    />
  );
}
