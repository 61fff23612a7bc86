import type { JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { WatchFrame } from '../../../lib/studies/kakuro-as-xcc/watching-tiles.ts';
import { placeAt } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { Step } from '../../kit/figure/useStepper.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Words } from '../../kit/text/Words.tsx';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import { useWorkedFrames } from './useWorkedFrames.tsx';
import '../../kit/text/tiles.css';
import './attempts.css';

interface Props {
  readonly puzzle: Puzzle;
  /** Null for a reader's puzzle. */
  readonly frames: readonly WatchFrame[] | null;
}

/** What Algorithm C can count with secondary tiles, beside what primary tiles add. */
export default function WatchedTiles({
  puzzle,
  frames,
  state: { edits },
}: ViewProps<Props, { readonly step: Step; readonly edits: Edits }>): JSX.Element {
  const tweaks = useTweaks({ original: puzzle, edits });
  const known = tweaks.isEdited ? null : frames;
  const job = useJob('watching', known ? null : tweaks.puzzle);
  const { frame, slots } = useWorkedFrames(tweaks, known, job, 1500);
  const shelf = frame?.shelf;
  return (
    <Figure
      {...slots}
      picture={
        <div class="watched">
          <div>
            <p>Cells: counted either way</p>
            <TweakBoard tweaks={{ ...tweaks, answer: undefined }} view={frame} pencil>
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
            </TweakBoard>
          </div>
          <div>
            <p>Tiles: counted only with absorbers</p>
            {shelf && (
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
                          <span
                            class={classes('tile', count === null && 'taken', isChosen && 'marked')}
                          >
                            {digit}
                          </span>
                          <span
                            class={classes(
                              'watched-count',
                              count !== null && count < 2 && 'scarce',
                            )}
                          >
                            {count}
                          </span>
                        </span>
                      ))}
                    </span>
                  ))}
                </span>
              </div>
            )}
          </div>
        </div>
      }
    />
  );
}
