import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { blankPosition, isBlank, type PlayerPosition } from '../../../lib/play/position.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { usePlay, type PlayState } from '../../kit/play/usePlay.tsx';
import { presetNamed, presetOptions, type Preset } from '../../kit/presets.ts';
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

export default function PlayWithHints({
  boards,
  state: { board, positions, ...cursor },
  update,
  act,
}: ViewProps<BoardsProps, BoardsState>): JSX.Element {
  const { puzzle, note } = presetNamed(boards, board);
  const fresh = useMemo(() => blankPosition(puzzle), [puzzle]);
  // A blank board is no work, and is not stored. But a hint knows the position that it made by identity.
  const [blank = fresh, setBlank] = useStateResetBy<PlayerPosition, Puzzle>(puzzle);
  function onThisBoard({ position, ...rest }: Partial<PlayState>): Partial<BoardsState> {
    if (!position) return rest;
    const isCleared = isBlank(puzzle, position);
    if (isCleared) setBlank(position);
    return { ...rest, positions: { ...positions, [board]: isCleared ? undefined : position } };
  }
  const slots = usePlay(
    puzzle,
    { position: positions[board] ?? blank, ...cursor },
    {
      update: (changes) => update(onThisBoard(changes)),
      act: (changes, kind) => act(onThisBoard(changes), kind),
      undo: useHost().undo,
    },
  );
  const top = boards.length > 1 && (
    <>
      <Choice
        label="Board"
        options={presetOptions(boards)}
        value={board}
        onChange={(next) => update({ board: next, selected: 0, solving: null })}
      />
      <p class="hint">{note}</p>
    </>
  );
  return <Figure class="playable playing" top={top} {...slots} />;
}
