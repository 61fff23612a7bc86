import type { JSX } from 'preact';
import { total } from '../../../lib/digits/digit-set.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { Direction, Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { totalsOf } from '../../../lib/puzzle/regions.ts';
import { arithmetic } from '../../../lib/narration/words/numbers.ts';
import { classes } from '../../kit/classes.ts';
import { useSpotlight } from '../../kit/state/spotlight.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import './two-totals.css';

/** Room for the bars to grow before they must be rescaled. */
const HEADROOM = 1.25;

function Bar({
  puzzle,
  direction,
  scale,
  answer,
}: {
  readonly puzzle: Puzzle;
  readonly direction: Direction;
  readonly scale: number;
  readonly answer?: Solution;
}): JSX.Element {
  const [lit, light] = useSpotlight();
  const runs = [...puzzle.runs.entries()].filter(([, { kind }]) => kind === direction);
  const clues = runs.map(([, { clue }]) => clue ?? '?');
  return (
    <div class={direction}>
      <p class="totals-sum">
        <span class={`term ${direction}`}>{direction}</span> {arithmetic(clues, '+')} ={' '}
        <b>{clues.includes('?') ? '?' : total(clues.map(Number))}</b>
      </p>
      <div class="totals-bar" aria-hidden="true">
        {runs.map(([index, { clue, cells }]) => (
          <span
            key={index}
            class={classes(clue === null && 'unknown', lit === `group:${index}` && 'lit')}
            style={{ width: `${(100 * (clue ?? 2)) / scale}%` }}
            onPointerEnter={() => light(`group:${index}`)}
            onPointerLeave={() => light(null)}
          >
            {answer && clue !== null
              ? cells.map((cell) => (
                  <b key={cell} style={{ flexGrow: answer[cell] }}>
                    {answer[cell]}
                  </b>
                ))
              : (clue ?? '?')}
          </span>
        ))}
      </div>
    </div>
  );
}

function longestBar({ runs }: Puzzle): number {
  return Math.max(
    ...['across', 'down'].map((direction) =>
      total(runs.map(({ kind, clue }) => (kind === direction ? (clue ?? 2) : 0))),
    ),
  );
}

function Bars({
  puzzle,
  original,
  answer,
}: {
  readonly puzzle: Puzzle;
  readonly original: Puzzle;
  readonly answer?: Solution;
}): JSX.Element {
  const totals = totalsOf(puzzle, [...puzzle.runs.keys()]);
  const scale = Math.max(HEADROOM * longestBar(original), longestBar(puzzle));
  let remark = 'With a clue missing, its run can make up any difference.';
  if (totals)
    remark =
      totals.across === totals.down
        ? 'The two totals agree.'
        : `The totals differ by ${Math.abs(totals.across - totals.down)}.`;
  return (
    <>
      <p class="eyebrow">The same digits, added up twice</p>
      <Bar puzzle={puzzle} direction="across" scale={scale} answer={answer} />
      <Bar puzzle={puzzle} direction="down" scale={scale} answer={answer} />
      <p class="sentence" aria-live="polite">
        {remark}
      </p>
    </>
  );
}

/** The across clues and the down clues, each laid end to end. */
export default function TwoTotals({
  puzzle,
}: ViewProps<{ readonly puzzle: Puzzle }, PuzzleState>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle, showsAnswer: true });
  const { verdict, isReaders, question } = tweaks;
  // A reader's own puzzle is not given away.
  const answer = verdict?.kind === 'one' && !isReaders ? verdict.solutions[0] : undefined;
  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="totals"
      restsOnWave
      view={{ candidates: answer && candidatesOfAnswer(answer) }}
      picture={
        <Viewport puzzle={puzzle}>
          <PuzzleBoard pencil />
        </Viewport>
      }
      aside={!question && <Bars puzzle={tweaks.puzzle} original={puzzle} answer={answer} />}
    />
  );
}
