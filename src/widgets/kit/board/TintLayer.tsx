import type { JSX } from 'preact';
import { DIGITS, sizeOf } from '../../../lib/digits/digit-set.ts';
import type { Candidates } from '../../../lib/propagate/candidates.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import { outline, squaresPath } from './geometry.ts';

/** Shades each open cell by how many candidates it has, so that progress shows at any size. */
export function Fog({
  puzzle,
  candidates,
}: {
  readonly puzzle: Puzzle;
  readonly candidates: Candidates;
}): JSX.Element {
  return (
    <g class="fog">
      {DIGITS.slice(1).map((count) => (
        <path
          key={count}
          opacity={0.25 + count / 12}
          d={squaresPath(puzzle.cells.filter((_, cell) => sizeOf(candidates[cell]) === count))}
        />
      ))}
    </g>
  );
}

interface Props {
  readonly puzzle: Puzzle;
  readonly groups: readonly number[];
  readonly cells: readonly number[];
}

function pathOf(puzzle: Puzzle, cells: readonly number[]): string {
  return squaresPath(cells.map((cell) => puzzle.cells[cell]));
}

export function Tints({ puzzle, groups, cells }: Props): JSX.Element {
  return (
    <g class="tints">
      {groups.map((index) => {
        const group = groupAt(puzzle, index);
        return <path key={index} class={group.kind} d={pathOf(puzzle, group.cells)} />;
      })}
      <path class="look" d={pathOf(puzzle, cells)} />
    </g>
  );
}

/** Outlines say again what tints say by hue. */
export function Rings({
  puzzle,
  groups,
  cells,
  pointed,
}: Props & { readonly pointed: readonly number[] }): JSX.Element {
  return (
    <g class="rings">
      {groups.map((index) => {
        const group = groupAt(puzzle, index);
        return (
          <path
            key={index}
            class={group.kind}
            d={outline(
              group.cells.map((cell) => puzzle.cells[cell]),
              1,
            )}
          />
        );
      })}
      <path class="look" d={cells.map((cell) => outline([puzzle.cells[cell]], 1)).join('')} />
      {pointed.map((cell) => (
        <path key={cell} class="pointed" d={outline([puzzle.cells[cell]], 1)} />
      ))}
    </g>
  );
}
