import { useState } from 'preact/hooks';
import type { BoardProps } from '../board/Board.tsx';
import type { Interaction, Target } from '../board/targets.ts';
import { Viewport } from '../board/Viewport.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Switch } from '../controls/Switch.tsx';
import { useHost } from '../state/host.ts';
import { indexIn } from '../state/spotlight.ts';
import type { Tweaks } from '../tweak/useClueEditor.ts';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import type { PuzzleFigureProps } from './PuzzleFigure.tsx';

interface Options extends Pick<BoardProps, 'pencil' | 'children'> {
  readonly tweaks: Tweaks;
  /** What pressing a clue does in this figure, as in "counts it". Without it, the choice is a switch. */
  readonly use?: string;
  readonly targets: readonly Target[];
  readonly onPress: (run: number) => void;
}

/**
 * The slots of a figure in which pressing a clue already means something. One choice says whether a
 * press does that or changes the clue. The figure's own controls take `undo`, which
 * reaches the clues only while they are being changed.
 */
export function useClueMode({
  tweaks,
  use,
  targets,
  onPress,
  ...board
}: Options): Pick<Required<PuzzleFigureProps>, 'tweaks' | 'top' | 'picture' | 'bar' | 'undo'> {
  const host = useHost();
  const [isChanging, setChanging] = useState(false);
  const pressing: Interaction = {
    targets,
    selected: null,
    onPress: (spot) => onPress(indexIn(spot, 'group') ?? 0),
  };

  function choose(next: boolean): void {
    tweaks.select(null);
    setChanging(next);
  }

  return {
    tweaks,
    undo: isChanging ? host.undo : host.undoKeeping('edits'),
    top: use ? (
      <Choice
        label="Pressing a clue"
        options={[
          [false, use],
          [true, 'changes it'],
        ]}
        value={isChanging}
        onChange={choose}
      />
    ) : (
      <Switch label="Change the clues" isOn={isChanging} onChange={choose} />
    ),
    picture: (
      <Viewport puzzle={tweaks.original}>
        <PuzzleBoard {...board} interaction={isChanging ? undefined : pressing} />
      </Viewport>
    ),
    bar: { hasOwnUndo: true },
  };
}
