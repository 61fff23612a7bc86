import type { JSX } from 'preact';
import { classes } from '../../../kit/classes.ts';
import { Pane } from '../../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../../kit/puzzle/PuzzleBoard.tsx';
import { useScene } from '../../../kit/puzzle/scene.ts';
import { useHeld } from '../../../kit/useHeld.ts';
import { TableDrawing, type DrawingProps } from './TableDrawing.tsx';

interface Props extends DrawingProps {
  readonly onCell?: (cell: number) => void;
}

/** The board of a `PuzzleFigure`, with the tiles round it. */
export function TileTable({ onCell, ...drawing }: Props): JSX.Element {
  const { tweaks, wave, asking } = useScene();
  const { isAwaited, original } = tweaks;
  // The old shelves stay until the wave lands, and so must their room.
  const before = useHeld({ original, layout: drawing.layout }, isAwaited);
  const { margins } = before?.original === original ? before.layout : drawing.layout;
  const isWaving = isAwaited || wave !== undefined;
  return (
    <div
      class={classes('tile-table', isWaving ? 'waving' : !asking && !drawing.children && 'tiled')}
    >
      {/* The digits on show come from options, so they are not the reader's to change. */}
      <PuzzleBoard pencil digits="none" margins={margins} onCell={onCell} />
      {!asking && (
        <Pane>
          <TableDrawing {...drawing} />
        </Pane>
      )}
    </div>
  );
}
