import type { JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { balanceOf } from '../../../lib/puzzle/regions.ts';
import { balanceFrame } from '../../../lib/narration/story/search/balance-frame.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { placeAt, SIDE, squaresPath } from '../../kit/board/geometry.ts';
import { clueTarget } from '../../kit/board/targets.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import { Narration } from '../../kit/text/Narration.tsx';
import { useClueMode } from '../../kit/puzzle/useClueMode.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { Ledger } from '../common/Ledger.tsx';
import '../common/board-with-chart.css';
import './patch-totals.css';

function Signs({
  puzzle,
  runs,
  found,
}: {
  readonly puzzle: Puzzle;
  readonly runs: readonly number[];
  readonly found: readonly number[];
}): JSX.Element {
  const { acrossOnly, downOnly, both } = balanceOf(puzzle, runs);
  const signs = (cells: readonly number[], kind: string, sign: string): JSX.Element[] =>
    cells
      .filter((cell) => !found.includes(cell) && puzzle.cells[cell].given === null)
      .map((cell) => (
        <text
          key={cell}
          class={kind}
          transform={placeAt(puzzle.cells[cell])}
          x={SIDE / 2}
          y={SIDE / 2}
        >
          {sign}
        </text>
      ));
  return (
    <g class="signs">
      <path d={squaresPath(both.map((cell) => puzzle.cells[cell]))} />
      {signs(acrossOnly, 'across', '+')}
      {signs(downOnly, 'down', '−')}
      {signs(both, 'cancelled', '±')}
    </g>
  );
}

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict?: Verdict;
  /** Runs that leave one cell over, if any do. */
  readonly example: readonly number[];
  /** The runs that are chosen at the start. */
  readonly opening: readonly number[];
}

interface State extends PuzzleState {
  readonly runs: readonly number[];
}

/** The reader chooses across and down runs until all but one of their cells cancel. */
export default function PatchTotals({
  puzzle: original,
  verdict,
  example,
  state: { runs },
  update,
  act,
}: ViewProps<Props, State>): JSX.Element {
  // The chosen runs outlast an edit, so that the reader sees their difference change.
  const tweaks = usePuzzle({ original, verdict });
  const { puzzle } = tweaks;
  const frame = balanceFrame(puzzle, runs);
  const toggle = (run: number): void =>
    act({ runs: runs.includes(run) ? runs.filter((other) => other !== run) : [...runs, run] });
  const targets = puzzle.runs.flatMap(({ clue }, run) => {
    const isChosen = runs.includes(run);
    const target = clueTarget(puzzle, run);
    return clue === null && !isChosen
      ? []
      : [{ ...target, label: `${target.label}${isChosen ? ', chosen' : ''}` }];
  });
  const {
    top: mode,
    picture,
    ...board
  } = useClueMode({
    tweaks,
    pencil: true,
    use: 'counts it',
    targets,
    onPress: toggle,
    children: (
      <Signs
        puzzle={puzzle}
        runs={runs}
        found={frame.outcome === 'solved' ? (frame.cells ?? []) : []}
      />
    ),
  });

  return (
    <PuzzleFigure
      class="region board-with-chart"
      view={frame}
      {...board}
      picture={
        <>
          {picture}
          <Pane class="board-chart">
            <Ledger puzzle={puzzle} runs={runs} isFound={frame.outcome === 'solved'} />
          </Pane>
        </>
      }
      controls={
        example.length > 0 && <Button onPress={() => act({ runs: example })}>Show me</Button>
      }
      more={
        <>
          {mode}
          <MoveButtons
            undo={board.undo}
            hasMoves={runs.length > 0}
            onDropLast={() => update({ runs: runs.slice(0, -1) })}
            onStartAgain={() => act({ runs: [] })}
          />
        </>
      }
      words={
        <>
          <Narration puzzle={puzzle} frame={frame} isTitled={frame.outcome === 'contradiction'} />
          {example.length === 0 && (
            <p class="hint">In this puzzle, no choice of clues leaves just one digit over.</p>
          )}
        </>
      }
    />
  );
}
