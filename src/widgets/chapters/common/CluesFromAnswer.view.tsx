import type { JSX } from 'preact';
import { say } from '../../../lib/narration/words/sentence.ts';
import { describeBothSums } from '../../../lib/narration/words/workings.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { groupsThrough, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { BoardView } from '../../kit/board/Board.tsx';
import { indexIn } from '../../kit/state/spotlight.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { Saying } from '../../kit/text/Narration.tsx';

export interface AnswerProps {
  readonly puzzle: Puzzle;
  /** The cell whose sums are shown at first. */
  readonly start: number;
}

function cellOnShow({ selected, lastEdited }: Tweaks, start: number): number {
  return indexIn(selected, 'cell') ?? indexIn(lastEdited, 'cell') ?? start;
}

function view(tweaks: Tweaks, start: number): BoardView {
  const cell = cellOnShow(tweaks, start);
  return tweaks.answer
    ? {
        candidates: candidatesOfAnswer(tweaks.answer),
        groups: groupsThrough(tweaks.puzzle, cell),
        cells: [cell],
      }
    : {};
}

/** A filled grid whose digits can be changed, taking their clues with them. */
export default function CluesFromAnswer({
  puzzle,
  start,
}: ViewProps<AnswerProps, PuzzleState>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle, showsAnswer: true });
  return (
    <PuzzleFigure
      tweaks={tweaks}
      restsOnWave={!tweaks.answer}
      view={view(tweaks, start)}
      bar={{ isSubject: true }}
      words={
        <Saying
          title="From answer to clues"
          sentence={
            tweaks.answer
              ? describeBothSums(tweaks.puzzle, tweaks.answer, cellOnShow(tweaks, start))
              : say`With these clues there is no answer to change.`
          }
        />
      }
    />
  );
}
