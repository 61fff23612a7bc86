import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { wayInFrame, waysIn } from '../../../lib/narration/story/hand/way-in.ts';
import { Board } from '../../kit/board/Board.tsx';
import { cellTarget } from '../../kit/board/targets.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { indexIn } from '../../kit/state/spotlight.ts';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';

/** The reader hunts for the cells that two clues decide on an empty board. */
export default function FirstDigits({
  puzzle,
  state: { tried },
  update,
  act,
}: ViewProps<{ readonly puzzle: Puzzle }, { readonly tried: readonly number[] }>): JSX.Element {
  const ways = useMemo(() => waysIn(puzzle), [puzzle]);
  const unfound = ways.filter((cell) => !tried.includes(cell));
  const frame = wayInFrame(puzzle, tried);
  const attempt = (cell: number): void =>
    act({ tried: [...tried.filter((other) => other !== cell), cell] });

  return (
    <Figure
      picture={
        <Viewport puzzle={puzzle} follow={puzzle.cells[tried.at(-1) ?? 0]}>
          <Board
            puzzle={puzzle}
            view={frame}
            pencil
            interaction={{
              targets: frame.candidates.map((digits, cell) => cellTarget(puzzle, cell, digits)),
              selected: null,
              onPress: (spot) => attempt(indexIn(spot, 'cell') ?? 0),
            }}
          />
        </Viewport>
      }
      controls={
        <>
          <Button disabled={unfound.length === 0} onPress={() => attempt(unfound[0])}>
            Show me one
          </Button>
          <b role="status">
            {unfound.length === 0
              ? `All ${ways.length} found`
              : `${ways.length - unfound.length} of ${ways.length} found`}
          </b>
        </>
      }
      words={<Saying {...frame} isTitled={false} />}
      more={
        <MoveButtons
          hasMoves={tried.length > 0}
          onDropLast={() => update({ tried: tried.slice(0, -1) })}
          onStartAgain={() => act({ tried: [] })}
        />
      }
    />
  );
}
