import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { answerIn, winnerOf, type Race } from '../../../lib/studies/learning/race.ts';
import { writeDimacs } from '../../../lib/encode/write-dimacs.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { download } from '../../kit/download.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import { RaceTrees, RaceWords } from './RaceParts.tsx';

export interface PuzzleRaceProps {
  readonly puzzle: Puzzle;
  /** These two are of the figure's own puzzle. */
  readonly verdict?: Verdict;
  readonly known?: Race;
}

/** A Kakuro whose clues can be changed, solved as clauses. */
export function PuzzleRace({
  puzzle: original,
  verdict,
  known,
  top,
}: PuzzleRaceProps & { readonly top: ComponentChildren }): JSX.Element {
  const tweaks = usePuzzle({ original, verdict, showsAnswer: true });
  const { puzzle } = tweaks;
  const job = useJob('race', puzzle, tweaks.isEdited ? null : known);
  const view = useMemo(() => {
    const answer = job.result && answerIn(puzzle, winnerOf(job.result).model);
    return { candidates: answer ? candidatesOfAnswer(answer) : undefined };
  }, [job.result, puzzle]);
  return (
    <PuzzleFigure
      {...{ tweaks, top, view }}
      class="learning-figure"
      picture={
        <div class="board-and-more two-trees">
          <div class="search-board">
            <PuzzleBoard pencil invite={0} />
          </div>
          <Pane>
            <RaceTrees race={job.result} />
          </Pane>
        </div>
      }
      words={<RaceWords job={job} />}
      more={
        <Button
          onPress={() =>
            download(new Blob([writeDimacs(puzzle)], { type: 'text/plain' }), 'kakuro.cnf')
          }
        >
          Download as DIMACS
        </Button>
      }
    />
  );
}
