import { useState } from 'preact/hooks';
import { Board, type BoardProps } from '../board/Board.tsx';
import type { Target } from '../board/targets.ts';
import { Viewport } from '../board/Viewport.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Switch } from '../controls/Switch.tsx';
import type { Slots } from '../figure/Figure.tsx';
import { useHost } from '../state/host.ts';
import { indexIn } from '../state/spotlight.ts';
import { TweakBar } from '../tweak/TweakBar.tsx';
import { TweakBoard } from '../tweak/TweakBoard.tsx';
import type { Tweaks } from '../tweak/useClueEditor.ts';

interface Options extends Pick<BoardProps, 'pencil' | 'children'> {
  readonly tweaks: Tweaks;
  readonly view: NonNullable<BoardProps['view']>;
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
}: Options): Pick<Required<Slots>, 'top' | 'picture' | 'status' | 'undo'> {
  const host = useHost();
  const [isChanging, setChanging] = useState(false);
  const { puzzle, original } = tweaks;

  function choose(next: boolean): void {
    tweaks.select(null);
    setChanging(next);
  }

  return {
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
      <Viewport puzzle={original}>
        {isChanging ? (
          <TweakBoard tweaks={tweaks} {...board} />
        ) : (
          <Board
            puzzle={puzzle}
            original={original}
            interaction={{
              targets,
              selected: null,
              onPress: (spot) => onPress(indexIn(spot, 'group') ?? 0),
            }}
            {...board}
          />
        )}
      </Viewport>
    ),
    status: (isChanging || tweaks.isEdited) && (
      <TweakBar tweaks={{ ...tweaks, undo: undefined }} hint={isChanging ? undefined : ''} />
    ),
  };
}
