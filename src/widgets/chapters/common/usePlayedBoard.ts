import { useMemo } from 'preact/hooks';
import { blankPosition, isBlank, type PlayerPosition } from '../../../lib/play/position.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Slots } from '../../kit/figure/Figure.tsx';
import { usePlay, type PlayState } from '../../kit/play/usePlay.tsx';
import { presetNamed, type Preset } from '../../kit/presets.ts';
import { useHost, type ViewProps } from '../../kit/state/host.ts';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';

export interface BoardsProps {
  /** With more than one, the reader chooses, and each keeps its own digits. */
  readonly boards: readonly (Preset & { readonly puzzle: Puzzle; readonly note?: string })[];
}

export interface BoardsState extends Omit<PlayState, 'position'> {
  readonly board: string;
  /** By the name of the board. One that is missing is blank. */
  readonly positions: Readonly<Partial<Record<string, PlayerPosition>>>;
}

interface PlayedBoard {
  readonly puzzle: Puzzle;
  readonly position: PlayerPosition;
  readonly slots: Slots;
}

/** Play, Hint and Solve on the board that the state names. */
export function usePlayedBoard({
  boards,
  state: { board, positions, ...cursor },
  update,
  act,
}: ViewProps<BoardsProps, BoardsState>): PlayedBoard {
  const { puzzle } = presetNamed(boards, board);
  const fresh = useMemo(() => blankPosition(puzzle), [puzzle]);
  // A blank board is no work, and is not stored. But a hint knows the position that it made by identity.
  const [blank = fresh, setBlank] = useStateResetBy<PlayerPosition, Puzzle>(puzzle);
  function onThisBoard({ position, ...rest }: Partial<PlayState>): Partial<BoardsState> {
    if (!position) return rest;
    const isCleared = isBlank(puzzle, position);
    if (isCleared) setBlank(position);
    return { ...rest, positions: { ...positions, [board]: isCleared ? undefined : position } };
  }
  const now = positions[board] ?? blank;
  const slots = usePlay(
    puzzle,
    { position: now, ...cursor },
    {
      update: (changes) => update(onThisBoard(changes)),
      act: (changes, kind) => act(onThisBoard(changes), kind),
      undo: useHost().undo,
    },
  );
  return { puzzle, position: now, slots };
}
