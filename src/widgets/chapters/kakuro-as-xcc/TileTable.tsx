import type { JSX } from 'preact';
import { Board } from '../../kit/board/Board.tsx';
import { classes } from '../../kit/classes.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { useScene } from '../../kit/puzzle/scene.ts';
import { useHeld } from '../../kit/useHeld.ts';
import { layoutOf, type Parts } from './layout.ts';
import { TableDrawing, type DrawingProps } from './TableDrawing.tsx';
import { useIsWide } from './useIsWide.ts';

interface Props extends Omit<DrawingProps, 'layout'> {
  readonly parts: Parts;
  readonly onCell?: (cell: number) => void;
}

/** The board of a `PuzzleFigure`, with the tiles round it. */
export function TileTable({ parts, onCell, ...drawing }: Props): JSX.Element {
  const { tweaks, view, wave, asking } = useScene();
  const { puzzle, isAwaited, original } = tweaks;
  const [box, isWide] = useIsWide();
  const layout = layoutOf(puzzle, { ...parts, isWide });
  // The old shelves stay until the wave lands, and so must their room.
  const before = useHeld({ original, layout }, isAwaited);
  const { margins } = before?.original === original ? before.layout : layout;
  const look = isAwaited || wave ? 'waving' : !asking && !drawing.children && 'tiled';
  // The build cannot know the screen, so it draws both layouts, and the stylesheet shows one.
  const twin = isWide === undefined && layoutOf(puzzle, { ...parts, isWide: true });
  return (
    <div ref={box} class={classes(twin && 'both-tables')}>
      <div class={classes('tile-table', look)}>
        {/* The digits on show come from options, so they are not the reader's to change. */}
        <PuzzleBoard pencil digits="none" margins={margins} onCell={onCell} />
        {!asking && (
          <Pane>
            <TableDrawing {...drawing} layout={layout} />
          </Pane>
        )}
      </div>
      {twin && (
        <div class={classes('tile-table twin', look)}>
          <Board puzzle={puzzle} view={view} margins={twin.margins} pencil />
          <TableDrawing {...drawing} layout={twin} play={undefined} />
        </div>
      )}
    </div>
  );
}
