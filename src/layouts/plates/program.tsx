import type { JSX } from 'preact';
import { digitsOf, has, setOf } from '../../lib/digits/digit-set.ts';
import { answerOf } from '../../lib/propagate/candidates.ts';
import { propagate } from '../../lib/propagate/propagate.ts';
import { valueIn, withClue } from '../../lib/puzzle/clues.ts';
import { findRun } from '../../lib/puzzle/lookup.ts';
import type { Puzzle } from '../../lib/puzzle/model.ts';
import { recordSearch } from '../../lib/search/search-record.ts';
import { candidatesFromCluesAlone } from '../../lib/studies/propagation/first-strikes.ts';
import { outcomeOf } from '../../lib/wave/outcome.ts';
import { waveFrom } from '../../lib/wave/wave.ts';
import { answeredNamed, puzzleNamed } from '../../content/puzzles.ts';
import { SIDE } from '../../widgets/kit/board/geometry.ts';
import { layOutTree } from '../../widgets/kit/tree/tree-layout.ts';
import { arrowOf } from '../../widgets/kit/board/arrows.ts';
import { ClueSquare, Fit, HEIGHT, spread, Square, TileRow, WIDTH } from './parts.tsx';

/** Two clues raised by one, and the cells that carry the change from one to the other. */
export function Relay(): JSX.Element {
  const { puzzle: before, answer } = answeredNamed('home');
  const sources = [
    findRun(before, '11 across'),
    before.runs.findIndex(({ kind, clue }) => kind === 'down' && clue === 9),
  ];
  const puzzle = sources.reduce<Puzzle>(
    (raised, run) => withClue(raised, run, valueIn(before.runs[run], answer) + 1),
    before,
  );
  const after = answerOf(propagate(puzzle).candidates);
  const outcome = outcomeOf(waveFrom(puzzle, sources, 'exact'), answer);
  const links = 'links' in outcome ? outcome.links : [];
  const cells = new Set(links.flatMap(({ group }) => puzzle.runs[group].cells));
  const [start, end] = sources.map((run) => puzzle.runs[run]);
  const isShown = (cell: number): boolean =>
    puzzle.cells[cell].row > end.row &&
    puzzle.cells[cell].row <= start.row &&
    puzzle.cells[cell].col <= end.col;
  return (
    <Fit rows={start.row - end.row + 1} cols={end.col + 1}>
      <g transform={`translate(0 ${-end.row * SIDE})`}>
        <ClueSquare {...start} />
        <ClueSquare {...end} />
        {[...cells].filter(isShown).map((cell) => (
          <Square
            key={cell}
            {...puzzle.cells[cell]}
            class={after[cell] === answer[cell] ? undefined : 'plate-look'}
            digit={after[cell] === answer[cell] ? undefined : after[cell]}
          />
        ))}
        {links.map((link, index) => {
          const arrow = arrowOf(puzzle, link);
          return (
            <g key={index} class={`plate-arrow ${puzzle.runs[link.group].kind}`}>
              <path d={arrow?.line} />
              <path class="head" d="M7 0L-7 7.5V-7.5Z" transform={arrow?.head} />
            </g>
          );
        })}
      </g>
    </Fit>
  );
}

/** The cells of a run, the digits that each may take, and one way for all to be served. */
export function Matching(): JSX.Element {
  const { puzzle, answer } = answeredNamed('first-look');
  const { cells } = puzzle.runs[findRun(puzzle, '22 across')];
  const candidates = candidatesFromCluesAlone(puzzle);
  const set = setOf(cells.map((cell) => answer[cell]));
  const x = (index: number): number => spread(index, cells.length, 68);
  const edges = (keeps: (cell: number, digit: number) => boolean): string =>
    cells
      .flatMap((cell, from) =>
        digitsOf(set).map((digit, to) => (keeps(cell, digit) ? `M${x(from)} 74L${x(to)} 176` : '')),
      )
      .join('');
  return (
    <g class="across">
      <path class="plate-thread" d={edges((cell, digit) => has(candidates[cell], digit))} />
      <path class="plate-cord" d={edges((cell, digit) => answer[cell] === digit)} />
      {cells.map((cell, index) => (
        <rect key={cell} class="plate-square" x={x(index) - 22} y={30} width={44} height={44} />
      ))}
      <TileRow x={x(0)} y={193} pitch={68} digits={set} />
    </g>
  );
}

/** A search, with its dead ends and the way down to its solution. */
export function Tree(): JSX.Element {
  const { nodes } = recordSearch(puzzleNamed('four-by-four'), 'combinations');
  const places = layOutTree(nodes.map(({ depth }) => depth));
  const widest = Math.max(...places.map(({ column }) => column));
  const deepest = Math.max(...nodes.map(({ depth }) => depth));
  const points = places.map(({ column }, node) =>
    [34 + (column / widest) * (WIDTH - 68), 34 + (nodes[node].depth / deepest) * (HEIGHT - 68)].map(
      Math.round,
    ),
  );
  const wayTo = (node: number): number[] => (node < 0 ? [] : [...wayTo(places[node].parent), node]);
  const way = wayTo(nodes.findIndex(({ outcome }) => outcome === 'solved'));
  const branches = (to: readonly number[]): string =>
    to
      .slice(1)
      .map((node) => `M${points[places[node].parent].join(' ')}L${points[node].join(' ')}`)
      .join('');
  return (
    <g class="plate-tree">
      <path class="plate-thread" d={branches([...nodes.keys()])} />
      <path class="plate-cord" d={branches(way)} />
      {nodes.map(({ outcome }, node) => (
        <g key={node} class={`plate-${outcome}`} transform={`translate(${points[node].join(' ')})`}>
          <circle r={outcome === 'solved' ? 14 : outcome === 'stalled' ? 7 : 11} />
          {outcome === 'contradiction' && <path d="M-4-4l8 8m0-8l-8 8" />}
          {outcome === 'solved' && <path d="M-6 0l4 5l8-9" />}
        </g>
      ))}
    </g>
  );
}

/** Cells as circles, between the clues that bind them. */
export function Network(): JSX.Element {
  const { cells, runs } = puzzleNamed('teaching');
  const cellX = (cell: number): number => spread(cell, cells.length, 47);
  const boxes = runs.map((run) => {
    const fellows = runs.filter(({ kind }) => kind === run.kind);
    const x = spread(fellows.indexOf(run), fellows.length, 94);
    return { run, x, y: run.kind === 'across' ? 44 : HEIGHT - 44 };
  });
  return (
    <>
      {boxes.map(({ run, x, y }, index) => (
        <g key={index} class={`plate-constraint ${run.kind}`}>
          <path d={run.cells.map((cell) => `M${x} ${y}L${cellX(cell)} ${HEIGHT / 2}`).join('')} />
          <rect x={x - 24} y={y - 17} width={48} height={34} rx={6} />
          <text x={x} y={y}>
            {run.clue}
          </text>
        </g>
      ))}
      {cells.map((_, cell) => (
        <circle key={cell} class="plate-square" cx={cellX(cell)} cy={HEIGHT / 2} r={16} />
      ))}
    </>
  );
}
