import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { say, type Sentence } from '../../../lib/narration/words/sentence.ts';
import { countCandidates, countOpenCells } from '../../../lib/propagate/candidates.ts';
import { propagate, type Propagation } from '../../../lib/propagate/propagate.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { propagateApart } from '../../../lib/studies/constraints/apart.ts';
import { Board, type BoardView } from '../../kit/board/Board.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import './apart.css';

type Fixpoint = Pick<Propagation, 'candidates' | 'failedGroup'>;

function viewOf({ candidates, failedGroup }: Fixpoint): BoardView {
  return failedGroup === null
    ? { candidates }
    : { candidates, groups: [failedGroup], outcome: 'contradiction' };
}

function resultOf({ candidates, failedGroup }: Fixpoint): string {
  if (failedGroup !== null) return 'Finds a contradiction';
  const open = countOpenCells(candidates);
  return open === 0 ? 'Solved' : `Stalls with ${counted(open, 'cell')} open`;
}

function compare(apart: Fixpoint, together: Fixpoint): Sentence {
  if (apart.failedGroup !== null) return say`Apart or together, the rules find a contradiction.`;
  if (together.failedGroup !== null) return say`Only together do the rules find the contradiction.`;
  const extra = countCandidates(apart.candidates) - countCandidates(together.candidates);
  return extra === 0
    ? say`Both boards are arc consistent, and here the two models strike the same.`
    : say`Both boards are arc consistent, but the rules leave ${counted(extra, 'more candidate')} when they are apart.`;
}

/** One puzzle at its fixpoint under two models. */
export default function ApartOnBoard({
  puzzle: original,
}: ViewProps<{ readonly puzzle: Puzzle }, PuzzleState>): JSX.Element {
  const tweaks = usePuzzle({ original });
  const { puzzle } = tweaks;
  const [apart, together] = useMemo(() => [propagateApart(puzzle), propagate(puzzle)], [puzzle]);
  return (
    <PuzzleFigure
      tweaks={tweaks}
      view={viewOf(together)}
      restsOnWave={together.failedGroup !== null}
      words={<Saying title="Two models" sentence={compare(apart, together)} />}
      picture={
        <div class="two-models">
          <div>
            <p class="model-boxes">
              <span>sum</span> <span>all different</span>
            </p>
            <Pane>
              <Board puzzle={puzzle} original={original} view={viewOf(apart)} />
              <p aria-live="polite">{resultOf(apart)}</p>
            </Pane>
          </div>
          <div>
            <p class="model-boxes">
              <span>both at once</span>
            </p>
            <PuzzleBoard />
            <p aria-live="polite">{tweaks.isAwaited ? '…' : resultOf(together)}</p>
          </div>
        </div>
      }
    />
  );
}
