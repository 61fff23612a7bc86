import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { cellOptionFrame, optionsOfCell } from '../../../lib/narration/story/cover/tile-stories.ts';
import { sceneOf } from '../../../lib/narration/story/cover/tile-scene.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { OptionChips } from './OptionChips.tsx';
import { usePressMove } from './TileTable.tsx';
import { TileFigure } from './TileFigure.tsx';
import { digitsPlaced } from './board-view.ts';

interface State extends PuzzleState {
  readonly cell: number;
  /** A place among that cell's options. */
  readonly choice: number;
}

/** One cell's options, and what each of them would take. */
export default function CellOptions({
  puzzle,
  state: { cell, choice },
  update,
}: ViewProps<{ readonly puzzle: Puzzle }, State>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle, resetWithEdit: { choice: 0 } });
  const scene = useMemo(() => sceneOf(tweaks.puzzle), [tweaks.puzzle]);
  const frame = useMemo(() => cellOptionFrame(scene, cell, choice), [scene, cell, choice]);
  const played = frame.option === undefined ? [] : [frame.option];
  usePressMove(played);

  return (
    <TileFigure
      tweaks={tweaks}
      scene={scene}
      frame={frame}
      hasBin={false}
      played={played}
      view={{ candidates: digitsPlaced(scene, played) }}
      onCell={(next) => update({ cell: next, choice: 0 })}
      controls={
        <OptionChips
          scene={scene}
          frame={frame}
          cell={cell}
          onPress={(pressed) => update({ choice: optionsOfCell(scene, cell).indexOf(pressed) })}
        />
      }
    />
  );
}
