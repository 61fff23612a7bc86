import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { cellOptionFrame, optionsOfCell } from '../../../lib/narration/story/cover/tile-stories.ts';
import { sceneOf } from '../../../lib/narration/story/cover/tile-scene.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { tableOf } from './table.ts';
import { optionInWords } from './useTilePlay.ts';
import { TileFigure } from './TileFigure.tsx';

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
}: ViewProps<{ readonly puzzle: Puzzle; readonly firstCell: number }, State>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle, resetWithEdit: { choice: 0 } });
  const scene = useMemo(() => sceneOf(tweaks.puzzle), [tweaks.puzzle]);
  const frame = useMemo(() => cellOptionFrame(scene, cell, choice), [scene, cell, choice]);
  const table = tableOf(scene, frame, frame.option === undefined ? [] : [frame.option]);

  return (
    <TileFigure
      tweaks={tweaks}
      table={table}
      words={frame}
      parts={{ cardRows: 2 }}
      onCell={(next) => next !== cell && update({ cell: next, choice: 0 })}
      play={{
        nameOf: (option) => optionInWords(scene, option),
        onCard: (option) => update({ choice: optionsOfCell(scene, cell).indexOf(option) }),
      }}
    />
  );
}
