import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { absorberFrame } from '../../../lib/narration/story/cover/absorber-story.ts';
import {
  afterPress,
  NO_PICKS,
  withoutLast,
  type Picks,
} from '../../../lib/narration/story/cover/cover-picks.ts';
import { sceneOf } from '../../../lib/narration/story/cover/tile-scene.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { layoutOf } from './layout.ts';
import { TableDrawing } from './TableDrawing.tsx';
import { useTilePlay } from './useTilePlay.ts';

/** One run's shelf and the bin, for the reader to play its absorbers. */
export default function OneAbsorber({
  puzzle,
  group,
  state: { chosen, refused },
  act,
  update,
}: ViewProps<{ readonly puzzle: Puzzle; readonly group: number }, Picks>): JSX.Element {
  const scene = useMemo(() => sceneOf(puzzle), [puzzle]);
  const frame = useMemo(
    () => absorberFrame(scene, group, { chosen, refused }),
    [scene, group, chosen, refused],
  );
  const { table, words, play } = useTilePlay(scene, frame, (option) => {
    const next = afterPress(scene.problem, chosen, option);
    (next.refused === null ? act : update)(next);
  });
  const layout = layoutOf(puzzle, { cardRows: 1, hasBin: true, only: group });

  return (
    <Figure
      picture={
        <div class="tile-table">
          <Board puzzle={puzzle} view={{ groups: [group] }} margins={layout.margins} pencil />
          <TableDrawing {...{ table, layout, play }} />
        </div>
      }
      words={<Saying {...words} />}
      controls={
        <MoveButtons
          hasMoves={chosen.length > 0}
          onDropLast={() => update(withoutLast({ chosen }))}
          onStartAgain={() => act(NO_PICKS)}
        />
      }
    />
  );
}
