import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { sumRange } from '../../../lib/digits/sum-table.ts';
import { effectOf, placed, type Placing } from '../../../lib/pentomino/placing.ts';
import { LETTERS, orientationsOf, PENTOMINO_SIZE, shapeOf } from '../../../lib/pentomino/shapes.ts';
import type { Coordinates, Puzzle } from '../../../lib/puzzle/model.ts';
import { describeCageEffect } from '../../../lib/narration/words/cages.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Dial } from '../../kit/controls/Dial.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import type { BoardView } from '../../kit/board/Board.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { classes } from '../../kit/classes.ts';
import { CageNews } from './CageNews.tsx';
import { CageSets } from './CageSets.tsx';
import { PieceRack } from './PieceRack.tsx';
import { Slide } from './Slide.tsx';
import './two-panes.css';
import './one-cage.css';

/** A pentomino with a sum, slid over some runs, and the candidates that it strikes there. */
export default function SumCage({
  grid: original,
  verdict,
  state,
  update,
}: ViewProps<
  { readonly grid: Puzzle; readonly verdict: Verdict },
  Placing & PuzzleState
>): JSX.Element {
  const { letter, sum, turn } = state;
  const tweaks = usePuzzle({ original, verdict });
  const grid = tweaks.puzzle;
  const at = useMemo(() => placed(grid, state), [grid, state]);
  const puzzle = useMemo(() => ({ ...grid, cages: [at.cage] }), [grid, at]);
  const effect = useMemo(() => effectOf(grid, at.cage), [grid, at]);
  const turns = orientationsOf(letter).length;
  const outcome = effect.isContradiction ? 'contradiction' : undefined;
  const isToBlame = effect.isContradiction && !effect.runsFail;
  const view: BoardView = { ...effect, outcome, cells: isToBlame ? at.cage.cells : undefined };
  // The wave and the verdict are about the runs alone, so the cage follows them.
  const isWaving = tweaks.isAwaited || tweaks.phase.kind === 'stepping';
  const placing = `${at.cage.cells.join()} ${sum}`;
  // The figure opens at rest, and every move after that sends out its news.
  const opened = useRef<string | undefined>(placing);
  if (opened.current !== placing) opened.current = undefined;

  function move(corner: Coordinates): void {
    const { row, col } = placed(grid, { ...state, ...corner });
    if (row !== at.row || col !== at.col) update({ row, col });
  }

  return (
    <PuzzleFigure
      tweaks={{ ...tweaks, puzzle }}
      view={view}
      deduced={{ view }}
      class={classes('cage-figure sliding-cage', isWaving && 'cage-waiting')}
      picture={
        <div class="two-panes">
          <Slide grid={grid} at={at} isFixed={isWaving || tweaks.question !== null} onMove={move}>
            <PuzzleBoard
              // The cage's own clue has its dial.
              adapt={(clues) => ({
                ...clues,
                targets: clues.targets.filter(({ spot }) => spot !== `group:${grid.runs.length}`),
              })}
            >
              {placing !== opened.current && <CageNews key={placing} puzzle={puzzle} cage={0} />}
            </PuzzleBoard>
          </Slide>
          <div>
            <CageSets cage={at.cage} sets={effect.sets} />
            <PieceRack
              label="The twelve pentominoes"
              pieces={LETTERS.map((name) => ({
                name,
                squares: shapeOf(name),
                isOnBoard: name === letter,
              }))}
              onPress={(index) => update({ letter: LETTERS[index], turn: 0 })}
            />
          </div>
        </div>
      }
      bar={{ about: 'The runs alone' }}
      isExplained={tweaks.verdict?.kind === 'several'}
      controls={
        <>
          <Dial
            label="Sum"
            value={sum}
            {...sumRange(PENTOMINO_SIZE)}
            onChange={(next) => update({ sum: next })}
          />
          <Button disabled={turns === 1} onPress={() => update({ turn: (turn + 1) % turns })}>
            Turn
          </Button>
        </>
      }
      words={
        <Saying
          title={`Cage ${letter}, sum ${sum}`}
          outcome={outcome}
          isTitled={false}
          sentence={say`${describeCageEffect(effect)}`}
        />
      }
    />
  );
}
