import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { startingCandidates, type Candidates } from '../../../lib/propagate/candidates.ts';
import { Board, type BoardProps } from '../board/Board.tsx';
import type { Interaction } from '../board/targets.ts';
import { useSpotlight } from '../state/spotlight.ts';
import { Affordance } from './Affordance.tsx';
import { useTweakInteraction } from './interaction.ts';
import { useEditing } from './useEditing.ts';
import type { Tweaks } from './useClueEditor.ts';
import './editor.css';
import './mend-ghosts.css';

export interface TweakBoardProps extends Omit<BoardProps, 'puzzle' | 'original' | 'interaction'> {
  readonly tweaks: Tweaks;
  /** Buttons to offer at a chosen cell, settled or not. Pressing one closes the editor. */
  readonly cellActions?: (cell: number) => ComponentChildren;
  /** The group whose clue asks to be changed, until the reader has chosen one. */
  readonly invite?: number;
  /** The digits that the reader can see, if a layer shows more than the view does. */
  readonly onShow?: Candidates;
  /** Holds the mends back, while a wave has yet to show what they would mend. */
  readonly isAwaiting?: boolean;
  /** For a figure whose cells answer to something else. */
  readonly adapt?: (clues: Interaction) => Interaction;
}

/** A board whose clues can be changed, with the editor at the thing edited and the mends as ghosts. */
export function TweakBoard({
  tweaks,
  onShow,
  cellActions,
  invite,
  adapt,
  isAwaiting,
  ...board
}: TweakBoardProps): JSX.Element {
  const { puzzle, original, selected, isEdited } = tweaks;
  const blank = useMemo(() => startingCandidates(original), [original]);
  const interaction = useTweakInteraction(
    tweaks,
    onShow ?? board.view?.candidates ?? blank,
    !!cellActions,
  );
  const target = interaction.targets.find(({ spot }) => spot === selected);

  const [pointed] = useSpotlight();
  const loaded = useEditing(pointed !== null || selected !== null || tweaks.mends.phase !== 'idle');
  const editing = loaded === 'failed' ? undefined : loaded;

  const over = (
    <>
      <Affordance puzzle={puzzle} invite={isEdited || selected ? undefined : invite} />
      {editing && !isAwaiting && <editing.MendGhosts tweaks={tweaks} />}
    </>
  );
  return (
    <>
      <Board
        {...board}
        puzzle={puzzle}
        original={original}
        interaction={{ ...(adapt?.(interaction) ?? interaction), over }}
      />
      {editing && target && (
        <editing.Editor key={selected} tweaks={tweaks} target={target} cellActions={cellActions} />
      )}
    </>
  );
}
