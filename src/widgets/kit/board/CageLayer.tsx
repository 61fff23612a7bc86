import type { JSX } from 'preact';
import { groupAt, isRun, type Group, type Puzzle } from '../../../lib/puzzle/model.ts';
import { isUnderLabel, labellingOf } from './cage-labels.ts';
import { SIDE, squaresPath } from './geometry.ts';
import { inHueOf, PieceBody, PieceLabel, PieceSeams } from './Piece.tsx';
import { pieceOutline } from './piece-outline.ts';

/** How far inside its squares an overlapping cage is outlined. Successive ones take these in turn. */
const INSETS = [5.5, 7.5];
/** A lit run is a strip of tape over the pieces, whose own shapes show on either side. */
export const RUN_INSET = 7.5;

interface Props {
  readonly puzzle: Puzzle;
}

export const squaresOf = (puzzle: Puzzle, { cells }: Group): Puzzle['cells'] =>
  cells.map((cell) => puzzle.cells[cell]);

/** For each cage that overlaps an earlier one, how far in it is drawn. The others are solid. */
export function overlapInsets({ cages }: Puzzle): (number | undefined)[] {
  const caged = new Set<number>();
  let overlaps = 0;
  return cages.map(({ cells }) => {
    const isOver = cells.some((cell) => caged.has(cell));
    for (const cell of cells) caged.add(cell);
    return isOver ? INSETS[overlaps++ % INSETS.length] : undefined;
  });
}

/** Each cage as a solid piece, and plain squares for the cells that no piece covers. */
export function CageFills({ puzzle }: Props): JSX.Element {
  const insets = overlapInsets(puzzle);
  const covered = new Set(puzzle.cages.flatMap(({ cells }, cage) => (insets[cage] ? [] : cells)));
  const loose = puzzle.cells.filter((_, cell) => !covered.has(cell));
  return (
    <>
      {covered.size > 0 && <path class="loose-squares" d={squaresPath(loose)} />}
      <g class="cage-fills">
        {puzzle.cages.map((cage, index) => (
          <g key={index} data-cage={cage.name} {...inHueOf(cage.name)}>
            {insets[index] ? (
              <path
                class="piece-face overlapping"
                d={pieceOutline(squaresOf(puzzle, cage), insets[index])}
              />
            ) : (
              <PieceBody squares={squaresOf(puzzle, cage)} />
            )}
          </g>
        ))}
      </g>
    </>
  );
}

/** A cage that overlaps an earlier one is dashed and set in, so that both can be followed without colour. */
export function CageOutlines({ puzzle }: Props): JSX.Element | null {
  if (puzzle.cages.length === 0) return null;
  const insets = overlapInsets(puzzle);
  return (
    <g class="cages">
      {puzzle.cages.flatMap((cage, index) => [
        <g key={`seams ${index}`} data-cage={cage.name} {...inHueOf(cage.name)}>
          {!insets[index] && <PieceSeams squares={squaresOf(puzzle, cage)} />}
        </g>,
        <path
          key={index}
          data-cage={cage.name}
          {...inHueOf(cage.name, 'piece-edge', insets[index] !== undefined && 'overlapping')}
          d={pieceOutline(squaresOf(puzzle, cage), insets[index])}
        />,
      ])}
    </g>
  );
}

/** The groups in play on a board with cages. A cage lies over its runs, so that its shape stays whole. */
export function LitGroups({
  puzzle,
  groups,
}: Props & { readonly groups: readonly number[] }): JSX.Element {
  return (
    <g class="lit-groups">
      {groups
        .toSorted((a, b) => a - b)
        .map((index) => {
          const group = groupAt(puzzle, index);
          const squares = squaresOf(puzzle, group);
          return isRun(group) ? (
            <path key={index} class={group.kind} d={pieceOutline(squares, RUN_INSET)} />
          ) : (
            <path key={index} {...inHueOf(group.name)} d={pieceOutline(squares)} />
          );
        })}
    </g>
  );
}

/** The name and clue of each cage. A piece that lies apart from the rest has the name alone. */
export function CageLabels({
  puzzle,
  original = puzzle,
}: Props & { readonly original?: Puzzle }): JSX.Element | null {
  if (puzzle.cages.length === 0) return null;
  return (
    <g class="cage-labels">
      {labellingOf(puzzle).labels.map((label, index) => {
        const [cage, was] = [puzzle.cages[label.cage], original.cages.at(index)];
        const isChanged = cage.name === was?.name && cage.clue !== was.clue;
        return (
          <g key={index} data-cage={cage.name} {...inHueOf(cage.name)}>
            <PieceLabel label={label} isChanged={isChanged} />
          </g>
        );
      })}
    </g>
  );
}

/** Draws again any label that lies in the chosen cell, so that the cell's ring passes under it. */
export function LabelsOver({
  puzzle,
  cell,
}: Props & { readonly cell: number | null }): JSX.Element | null {
  if (cell === null || !isUnderLabel(puzzle, cell)) return null;
  const labels = labellingOf(puzzle).labels.filter(
    (label) => label.cell === cell || (label.cell === cell - 1 && label.width > SIDE),
  );
  return (
    <g class="labels-over" aria-hidden="true">
      {labels.map((label, index) => (
        <g key={index} {...inHueOf(puzzle.cages[label.cage].name)}>
          <PieceLabel label={label} />
        </g>
      ))}
    </g>
  );
}
