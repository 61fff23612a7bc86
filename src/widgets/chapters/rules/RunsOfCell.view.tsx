import type { JSX } from 'preact';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { groupsThrough, type AnsweredPuzzle } from '../../../lib/puzzle/model.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { describeBothSums, describeSum } from '../../../lib/narration/words/workings.ts';
import { Board } from '../../kit/board/Board.tsx';
import { cellTarget, clueTarget } from '../../kit/board/targets.ts';
import type { Spot } from '../../kit/page/channel.ts';
import { Covered } from '../../kit/figure/Covered.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { indexIn } from '../../kit/state/spotlight.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';

export interface RunsProps extends AnsweredPuzzle {
  /** The cell that is chosen at first. */
  readonly start: number;
}

export interface RunsState {
  readonly chosen: Spot;
  readonly isCovered: boolean;
}

/** A solved board that shows the runs through whatever the reader chooses. */
export default function RunsOfCell({
  puzzle,
  answer,
  state: { chosen, isCovered },
  update,
}: ViewProps<RunsProps, RunsState>): JSX.Element {
  const candidates = candidatesOfAnswer(answer);
  const cell = indexIn(chosen, 'cell');
  const groups = cell === null ? [indexIn(chosen, 'group') ?? 0] : groupsThrough(puzzle, cell);
  const choose = (spot: Spot): void => update({ chosen: spot, isCovered: false });
  const targets = [
    ...puzzle.runs.map((_, run) => clueTarget(puzzle, run)),
    ...candidates.map((digits, index) => cellTarget(puzzle, index, digits)),
  ];

  return (
    <Figure
      picture={
        <Board
          puzzle={puzzle}
          view={
            isCovered ? { candidates } : { candidates, groups, cells: cell === null ? [] : [cell] }
          }
          interaction={{ targets, selected: null, onPress: choose, onFocus: choose }}
        />
      }
      words={
        isCovered ? (
          <Covered
            question="What do the numbers on the black squares mean?"
            onReveal={() => update({ isCovered: false })}
          />
        ) : (
          <Saying
            title={cell === null ? 'One clue, one run' : 'One cell, two runs'}
            sentence={
              cell === null
                ? say`${describeSum(puzzle, answer, groups[0])}.`
                : describeBothSums(puzzle, answer, cell)
            }
          />
        )
      }
    />
  );
}
