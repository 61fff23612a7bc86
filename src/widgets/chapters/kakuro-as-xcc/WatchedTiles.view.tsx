import type { JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { WatchFrame } from '../../../lib/studies/kakuro-as-xcc/watching-tiles.ts';
import { placeAt } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Words } from '../../kit/text/Words.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import type { StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { WorkedFigure } from './WorkedFigure.tsx';
import '../../kit/text/tiles.css';
import './attempts.css';

interface Props {
  readonly puzzle: Puzzle;
  /** Null for a reader's puzzle. */
  readonly frames: WatchFrame[] | null;
}

function Shelf({ shelf }: { readonly shelf: NonNullable<WatchFrame['shelf']> }): JSX.Element {
  return (
    <div class="watched-shelf">
      <span>
        <Words sentence={shelf.name} showWhere />
      </span>
      <span class="tile-rows">
        {shelf.sets.map((set, place) => (
          <span key={place} class="tiles">
            {set.map(({ digit, count, isChosen }) => (
              <span
                key={digit}
                role="img"
                aria-label={`Tile ${digit}: ${count === null ? 'taken' : `options left, ${count}`}`}
              >
                <span class={classes('tile', count === null && 'taken', isChosen && 'marked')}>
                  {digit}
                </span>
                <span class={classes('watched-count', count !== null && count < 2 && 'scarce')}>
                  {count}
                </span>
              </span>
            ))}
          </span>
        ))}
      </span>
    </div>
  );
}

/** What Algorithm C can count with secondary tiles, beside what primary tiles add. */
export default function WatchedTiles({
  puzzle,
  frames,
}: ViewProps<Props, StoryState>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle });
  const job = useJob('watching', tweaks.puzzle, tweaks.isEdited ? null : frames);
  return (
    <WorkedFigure
      tweaks={tweaks}
      job={job}
      beat={1500}
      picture={(frame) => (
        <div class="watched">
          <div>
            <p>Cells: counted either way</p>
            <PuzzleBoard digits="none" pencil>
              {frame?.counts.map(
                (count, cell) =>
                  count !== null && (
                    <g
                      key={cell}
                      class={classes('watched-count', count < 2 && 'scarce')}
                      transform={placeAt(puzzle.cells[cell])}
                    >
                      <rect x="15" y="35" width="30" height="20" rx="10" />
                      <text x="30" y="50.5">
                        {count}
                      </text>
                    </g>
                  ),
              )}
            </PuzzleBoard>
          </div>
          <div>
            <p>Tiles: counted only with absorbers</p>
            <Pane>{frame?.shelf && <Shelf shelf={frame.shelf} />}</Pane>
          </div>
        </div>
      )}
    />
  );
}
