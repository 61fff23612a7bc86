import type { JSX } from 'preact';
import { ALL_DIGITS, only } from '../../../lib/digits/digit-set.ts';
import {
  cellsMissing,
  countGrids,
  startingCandidates,
  type Candidates,
} from '../../../lib/propagate/candidates.ts';
import type { AnsweredPuzzle } from '../../../lib/puzzle/model.ts';
import { cellName } from '../../../lib/narration/words/names.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { say, type Sentence } from '../../../lib/narration/words/sentence.ts';
import { Board } from '../../kit/board/Board.tsx';
import { cellEntry } from '../../kit/board/cell-keys.ts';
import { DigitPad } from '../../kit/controls/DigitPad.tsx';
import { hearPadKeys } from '../../kit/controls/pad-keys.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { REPLACING } from '../../kit/state/history.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { GridField } from './GridField.tsx';
import './strike-by-hand.css';

export interface Striking {
  readonly candidates: Candidates;
  readonly selected: number;
}

/** The reader strikes candidates by hand, and sees how many grids are left. */
export default function StrikeByHand({
  puzzle,
  answer,
  state: { candidates, selected },
  update,
  act,
}: ViewProps<AnsweredPuzzle, Striking>): JSX.Element {
  const blank = { candidates: startingCandidates(puzzle), selected: 0 };
  function toggle(digit: number | null, cell: number = selected): void {
    const left = digit === null ? ALL_DIGITS : candidates[cell] ^ only(digit);
    if (left !== candidates[cell]) act({ candidates: candidates.with(cell, left) });
  }

  const grids = countGrids(candidates);
  const mistakes = cellsMissing(candidates, answer);
  const struck = candidates
    .map((digits, cell) => ({ cell, digits: ALL_DIGITS & ~digits }))
    .filter(({ digits }) => digits !== 0);
  let remark: Sentence =
    grids === 1
      ? say`One grid is left, and it is the solution.`
      : say`Each speck is a grid that is still possible. The solution is in the ring.`;
  if (mistakes.length > 0) {
    remark = say`The solution is gone. It needed a digit that you struck from ${cellName(puzzle, mistakes[0])}.`;
  }

  return (
    <Figure
      class="striking"
      onKeyDown={hearPadKeys}
      picture={
        <>
          <Board
            puzzle={puzzle}
            view={{
              candidates,
              struck,
              cells: mistakes,
              outcome: mistakes.length > 0 ? 'contradiction' : undefined,
            }}
            interaction={cellEntry({
              puzzle,
              candidates,
              selected,
              onSelect: (cell) => update({ selected: cell }),
              onDigit: toggle,
            })}
          />
          <GridField
            puzzle={puzzle}
            answer={answer}
            candidates={candidates}
            isLost={mistakes.length > 0}
          />
        </>
      }
      controls={
        <>
          <DigitPad on={candidates[selected]} lastKey="All" onPress={toggle} />
          <MoveButtons
            hasMoves={candidates.some((set, cell) => set !== blank.candidates[cell])}
            onStartAgain={() => act(blank, REPLACING)}
          />
        </>
      }
      words={
        <div aria-live="polite" aria-atomic="true">
          <span class="visually-hidden">
            {numeral(grids)} {grids === 1 ? 'grid is' : 'grids are'} still possible.{' '}
          </span>
          <p class="sentence">
            <Words sentence={remark} />
          </p>
        </div>
      }
    />
  );
}
