import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { AnsweredPuzzle, Puzzle } from '../../../lib/puzzle/model.ts';
import {
  describeFlippedPuzzle,
  dualClues,
  dualPuzzle,
} from '../../../lib/studies/sum-table/dual.ts';
import { SIDE } from '../../kit/board/geometry.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { OneSentence } from '../common/OneSentence.tsx';
import { flipped, type FlipState } from './dual-puzzle-state.ts';
import { TurningCards, useTurning } from './TurningCards.tsx';
import './dual-puzzle.css';

const MARGINS = { left: 52, right: 52, bottom: 24 };
const FOLD = 13;

/** A turned corner on each cell says that it has another side. */
function Corners({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const folds = puzzle.cells.map(
    ({ row, col }) =>
      `M${(col + 1) * SIDE - FOLD - 0.5} ${(row + 1) * SIDE - 0.5}v${-FOLD}h${FOLD}z`,
  );
  return <path class="turned-corners" d={folds.join('')} />;
}

/** At the end of each run, the subtraction that gave its clue. */
function Subtractions({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const before = dualClues(puzzle);
  return (
    <g class="subtractions">
      {puzzle.runs.map(({ kind, row, col, cells: { length } }, run) => {
        const [x, y] =
          kind === 'across'
            ? [(col + length + 1) * SIDE + MARGINS.right / 2 + 2, (row + 0.5) * SIDE]
            : [(col + 0.5) * SIDE, (row + length + 1) * SIDE + MARGINS.bottom / 2 + 2];
        return (
          <text key={run} class={kind} x={x} y={y}>
            {before?.[run] && `${10 * length} − ${before[run]}`}
          </text>
        );
      })}
    </g>
  );
}

/** A whole puzzle turned into its dual: each digit turns over, and the clues follow. */
export default function DualPuzzle({
  puzzle,
  answer,
  state,
  update,
  act,
}: ViewProps<AnsweredPuzzle, FlipState>): JSX.Element {
  const { flips, edits } = state;
  const isDual = flips % 2 === 1;
  const original = useMemo(
    () => (isDual ? dualPuzzle({ puzzle, answer }).puzzle : puzzle),
    [puzzle, answer, isDual],
  );
  const tweaks = usePuzzle({ original, showsAnswer: true });
  const next = flipped(original, state);
  const layer = useTurning(flips);

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class={isDual ? 'flip dual-side' : 'flip'}
      view={{ candidates: tweaks.answer && candidatesOfAnswer(tweaks.answer) }}
      picture={
        <PuzzleBoard key={flips} pencil={!tweaks.answer} margins={MARGINS}>
          {tweaks.answer && <Corners puzzle={tweaks.puzzle} />}
          {flips > 0 && <Subtractions puzzle={tweaks.puzzle} />}
          <TurningCards puzzle={tweaks.puzzle} answer={tweaks.answer} layer={layer} />
        </PuzzleBoard>
      }
      words={<OneSentence sentence={describeFlippedPuzzle(tweaks.puzzle, flips > 0)} />}
      controls={
        <Button
          class="primary"
          disabled={!next}
          onPress={() => next && (edits.length > 0 ? act : update)(next)}
        >
          {tweaks.verdict?.kind === 'none' ? 'Flip every clue' : 'Flip every digit'}
        </Button>
      }
    />
  );
}
