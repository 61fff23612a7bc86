import type { JSX } from 'preact';
import { scarcestItem } from '../../../lib/narration/story/cover/absorber-story.ts';
import type { Cover } from '../../../lib/xcc/problem.ts';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { MOST_SCENE_OPTIONS, type Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import type { BoardView } from '../../kit/board/Board.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { type PuzzleFigureProps, PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { boardViewOf } from './board-view.ts';
import { AbsorberBin } from './AbsorberBin.tsx';
import { CellCounts } from './CellCounts.tsx';
import { TileTable } from './TileTable.tsx';
import { ShelfLegend, Shelves } from './Shelves.tsx';

interface Props extends Pick<
  PuzzleFigureProps,
  'tweaks' | 'stepper' | 'controls' | 'notice' | 'bar'
> {
  readonly scene: Scene;
  readonly frame: CoverFrame;
  /** False until absorbers have been introduced. The legend goes with the bin. */
  readonly hasBin?: boolean;
  /** Whether each item shows how many options it has left. */
  readonly hasCounts?: boolean;
  /** The options to draw in place, if not those that the frame has chosen. */
  readonly played?: Cover;
  readonly view?: BoardView;
  readonly onCell?: (cell: number) => void;
}

/** A board whose clues can be changed, beside its shelves, both showing one position. */
export function TileFigure({
  tweaks,
  scene,
  frame,
  hasBin = true,
  hasCounts = false,
  played = frame.standing.chosen,
  view,
  bar,
  onCell,
  stepper,
  controls,
  notice,
}: Props): JSX.Element {
  const { tooMany, puzzle } = scene;
  const { standing } = frame;
  const scarcest = hasCounts ? scarcestItem(standing) : undefined;
  const words = tooMany
    ? {
        title: 'Too many options',
        sentence: say`These clues need ${numeral(tooMany)} options, and this figure takes up to ${numeral(MOST_SCENE_OPTIONS)}. Put back an erased clue.`,
      }
    : frame;
  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="visualiser"
      view={tooMany ? {} : { ...boardViewOf(scene, frame), ...view }}
      picture={
        <TileTable scene={scene} played={played}>
          <div class="table-board">
            {/* The digits on show come from options, so they are not the reader's to change. */}
            <PuzzleBoard pencil digits="none" onCell={onCell}>
              {scarcest && <CellCounts {...{ puzzle, standing, scarcest }} />}
            </PuzzleBoard>
          </div>
          {!tooMany && (
            <Pane class="table-shelves">
              <Shelves {...{ scene, frame, scarcest }} />
            </Pane>
          )}
          {!tooMany && hasBin && (
            <Pane>
              <AbsorberBin scene={scene} chosen={standing.chosen} />
              <ShelfLegend hasCounts={hasCounts} />
            </Pane>
          )}
        </TileTable>
      }
      bar={{ ...bar, about: 'The puzzle itself' }}
      stepper={tooMany ? undefined : stepper}
      controls={!tooMany && controls}
      words={<Saying {...words} />}
      notice={!tooMany && notice}
    />
  );
}
