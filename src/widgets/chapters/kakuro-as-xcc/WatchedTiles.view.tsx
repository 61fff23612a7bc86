import type { JSX } from 'preact';
import { only } from '../../../lib/digits/digit-set.ts';
import { cellItem } from '../../../lib/encode/encoding.ts';
import { startingCandidates } from '../../../lib/propagate/candidates.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { RaceFrame, Runner } from '../../../lib/studies/kakuro-as-xcc/watching-tiles.ts';
import { Board, type BoardView } from '../../kit/board/Board.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import type { StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { marginsOfRunner, RunnerLayer } from './RunnerLayer.tsx';
import { Tracks } from './Tracks.tsx';
import { WorkedFigure } from './WorkedFigure.tsx';
import './tile-race.css';

interface Props {
  readonly puzzle: Puzzle;
  /** Null for a reader's puzzle. */
  readonly frames: RaceFrame[] | null;
}

function viewOf(puzzle: Puzzle, runner: Runner | undefined): BoardView {
  if (!runner) return {};
  const { digits, item, tile, kind } = runner.turn;
  return {
    candidates: startingCandidates(puzzle).map((blank, cell) =>
      digits[cell] ? only(digits[cell]) : blank,
    ),
    cells: [...puzzle.cells.keys()].filter((cell) => cellItem(cell) === item),
    groups: tile && [tile.group],
    outcome: kind === 'dead end' ? 'contradiction' : undefined,
  };
}

/** Algorithm C with secondary tiles, racing itself with primary ones. */
export default function WatchedTiles({
  puzzle: original,
  frames,
}: ViewProps<Props, StoryState>): JSX.Element {
  const tweaks = usePuzzle({ original });
  const { puzzle } = tweaks;
  const job = useJob('watching', puzzle, tweaks.isEdited ? null : frames);
  const margins = marginsOfRunner(puzzle);

  function picture(frame: RaceFrame | undefined): JSX.Element {
    const [a, b] = [0, 1].map((lane) => frame?.runners.at(lane));
    // Searches that stop before their first move make no race.
    const isRace = !frame || frame.distance > 1;
    return (
      <div class="tile-race">
        <PuzzleBoard digits="none" pencil margins={margins}>
          <RunnerLayer puzzle={puzzle} runner={a} name={isRace ? 'A: cells only' : 'A and B'} />
        </PuzzleBoard>
        <Pane>
          {isRace && (
            <Board puzzle={puzzle} view={viewOf(puzzle, b)} pencil margins={margins}>
              <RunnerLayer puzzle={puzzle} runner={b} name="B: cells and tiles" />
            </Board>
          )}
          <Tracks runners={frame?.runners ?? []} distance={frame?.distance ?? 0} />
        </Pane>
      </div>
    );
  }
  return (
    <WorkedFigure
      tweaks={tweaks}
      job={job}
      beat={900}
      viewOf={({ runners }) => viewOf(puzzle, runners.at(0))}
      picture={picture}
    />
  );
}
