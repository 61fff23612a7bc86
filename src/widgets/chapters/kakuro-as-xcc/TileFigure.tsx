import type { JSX } from 'preact';
import { scarcestItem } from '../../../lib/narration/story/cover/absorber-story.ts';
import type { Cover } from '../../../lib/xcc/problem.ts';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { MOST_SCENE_OPTIONS, type Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import type { BoardView } from '../../kit/board/Board.tsx';
import { choosingCells } from '../../kit/cover/choosing-cells.ts';
import { Figure, type Slots } from '../../kit/figure/Figure.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import type { Tweaks } from '../../kit/tweak/useTweaks.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import { boardViewOf } from './board-view.ts';
import { AbsorberBin } from './AbsorberBin.tsx';
import { CellCounts } from './CellCounts.tsx';
import { TileTable } from './TileTable.tsx';
import { ShelfLegend, Shelves } from './Shelves.tsx';

interface Props extends Pick<Slots, 'top' | 'controls' | 'notice'> {
  readonly tweaks: Tweaks;
  readonly scene: Scene;
  readonly frame: CoverFrame;
  /** False until absorbers have been introduced. The legend goes with the bin. */
  readonly hasBin?: boolean;
  /** Whether each item shows how many options it has left. */
  readonly hasCounts?: boolean;
  /** The options to draw in place, if not those that the frame has chosen. */
  readonly played?: Cover;
  readonly view?: BoardView;
  readonly hint?: string;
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
  hint,
  onCell,
  top,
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
  // The digits on show come from options, so they are not the reader's to change.
  const editing = onCell
    ? choosingCells(tweaks, onCell)
    : { tweaks: { ...tweaks, answer: undefined } };
  return (
    <Figure
      class="visualiser"
      layout="stacked"
      top={top}
      picture={
        <TileTable scene={scene} played={played}>
          <div class="table-board">
            <TweakBoard
              {...editing}
              view={tooMany ? {} : { ...boardViewOf(scene, frame), ...view }}
              pencil
            >
              {scarcest && <CellCounts {...{ puzzle, standing, scarcest }} />}
            </TweakBoard>
          </div>
          {!tooMany && (
            <div class="table-shelves">
              <Shelves {...{ scene, frame, scarcest }} />
            </div>
          )}
          {!tooMany && hasBin && (
            <>
              <AbsorberBin scene={scene} chosen={standing.chosen} />
              <ShelfLegend hasCounts={hasCounts} />
            </>
          )}
        </TileTable>
      }
      status={<TweakBar tweaks={tweaks} hint={hint} about="The puzzle itself" />}
      controls={!tooMany && controls}
      side={<Saying {...words} />}
      notice={
        <>
          <VerdictNotice tweaks={tweaks} />
          {!tooMany && notice}
        </>
      }
    />
  );
}
