import type { JSX } from 'preact';
import { puzzleNamed, answeredNamed } from '../../content/puzzles.ts';
import { range } from '../../lib/digits/clue.ts';
import { digitsOf, has } from '../../lib/digits/digit-set.ts';
import { MAX_LENGTH, MAX_SUM, setsWithSum } from '../../lib/digits/sum-table.ts';
import { propagate } from '../../lib/propagate/propagate.ts';
import { findCell } from '../../lib/puzzle/lookup.ts';
import { groupsThrough } from '../../lib/puzzle/model.ts';
import { candidatesFromCluesAlone } from '../../lib/studies/propagation/first-strikes.ts';
import { magicBlocks, NO_FILTERS } from '../../lib/studies/magic-blocks/magic-blocks.ts';
import { markPlace } from '../../widgets/kit/board/geometry.ts';
import { ClueSquare, Fit, spread, Square, TileRow } from './parts.tsx';

/** Two runs that cross, each with its clue. */
export function Crossing(): JSX.Element {
  const { puzzle, answer } = answeredNamed('staircase');
  const middle = findCell(puzzle, 2, 2);
  const runs = groupsThrough(puzzle, middle).map((run) => puzzle.runs[run]);
  return (
    <Fit rows={4} cols={4}>
      {runs.map(({ cells, ...run }) => (
        <g key={run.kind}>
          <ClueSquare {...run} />
          {cells.map((cell) => (
            <Square
              key={cell}
              {...puzzle.cells[cell]}
              digit={answer[cell]}
              class={cell === middle ? 'plate-look' : run.kind}
            />
          ))}
        </g>
      ))}
    </Fit>
  );
}

/** The top of a puzzle, pencilled in from its clues, with the marks that must go struck out. */
export function PencilMarks(): JSX.Element {
  const puzzle = puzzleNamed('teaching');
  const [marks, { candidates }] = [candidatesFromCluesAlone(puzzle), propagate(puzzle)];
  const isShown = ({ row }: { readonly row: number }): boolean => row <= 2;
  return (
    <Fit rows={3} cols={3}>
      <path class="board-black" d="M0 0H61V61H0Z" />
      {puzzle.runs.filter(isShown).map((run, index) => (
        <ClueSquare key={index} {...run} />
      ))}
      {puzzle.cells.filter(isShown).map((square, cell) => (
        <Square key={cell} {...square}>
          {digitsOf(marks[cell]).map((digit) => {
            const { x, y } = markPlace(digit);
            const isKept = has(candidates[cell], digit);
            return (
              <g key={digit} class={isKept ? 'plate-mark kept' : 'plate-mark'}>
                {isKept && <circle cx={x} cy={y} r={9.5} />}
                <text x={x} y={y}>
                  {digit}
                </text>
                {!isKept && <path d={`M${x - 5} ${y + 5}l10-10`} />}
              </g>
            );
          })}
        </Square>
      ))}
    </Fit>
  );
}

/** A row for each length, lined up on the mirror, and darker where there are more sets. */
export function SumHeat(): JSX.Element {
  const clues = range(2, MAX_LENGTH).flatMap((length) =>
    range(1, MAX_SUM).map((sum) => ({ sum, length, sets: setsWithSum(sum, length).length })),
  );
  const most = Math.max(...clues.map(({ sets }) => sets));
  return (
    <g class="plate-heat" transform="translate(153.5 -2)">
      {range(1, most).map((count) => (
        <path
          key={count}
          class={count === 1 ? 'magic' : undefined}
          opacity={count === 1 ? undefined : (0.15 + (0.85 * count) / most).toFixed(2)}
          d={clues
            .filter(({ sets }) => sets === count)
            .map(({ sum, length }) => `M${(sum - 5 * length) * 14} ${length * 20}h12.5v18.5h-12.5z`)
            .join('')}
        />
      ))}
    </g>
  );
}

/** Clues of growing length, each with its only set. */
export function OnlySets(): JSX.Element {
  return (
    <>
      {range(2, 5).map((length, row) => {
        const blocks = magicBlocks({ ...NO_FILTERS, length });
        const { sum } = blocks[length % 2 === 0 ? blocks.length - 1 : 1];
        const [x, y] = [spread(0, 6, 42), 51 + 46 * row];
        return (
          <g key={length}>
            <text class="plate-sum" x={x - 6} y={y}>
              {sum}
            </text>
            <TileRow
              x={x + 46}
              y={y}
              pitch={40}
              digits={setsWithSum(sum, length)[0]}
              class="plate-look"
            />
          </g>
        );
      })}
    </>
  );
}
