import type { JSX } from 'preact';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { totalsOf } from '../../../lib/puzzle/regions.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { TotalBars } from './TotalBars.tsx';

function compareTotals(puzzle: Puzzle): string {
  const totals = totalsOf(puzzle, [...puzzle.runs.keys()]);
  if (!totals) return 'With a clue missing, its run can make up any difference.';
  return totals.across === totals.down
    ? `The same digits, added up twice: both totals come to ${totals.across}.`
    : `The totals differ by ${Math.abs(totals.across - totals.down)}.`;
}

/** The across clues and the down clues, each laid end to end. */
export default function TwoTotals({
  puzzle,
}: ViewProps<{ readonly puzzle: Puzzle }, PuzzleState>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle, showsAnswer: true });
  const { verdict, isReaders, question } = tweaks;
  // A reader's own puzzle is not given away.
  const answer = verdict?.kind === 'one' && !isReaders ? verdict.solutions[0] : undefined;
  return (
    <PuzzleFigure
      tweaks={tweaks}
      restsOnWave
      view={{ candidates: answer && candidatesOfAnswer(answer) }}
      picture={
        <div class="totals-picture">
          {' '}
          <Viewport puzzle={puzzle}>
            <PuzzleBoard pencil />
          </Viewport>
          {!question && <TotalBars puzzle={tweaks.puzzle} original={puzzle} answer={answer} />}
        </div>
      }
      words={
        <p class="sentence" aria-live="polite">
          {compareTotals(tweaks.puzzle)}
        </p>
      }
    />
  );
}
