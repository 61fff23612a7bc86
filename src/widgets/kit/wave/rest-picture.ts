import type { Candidates } from '../../../lib/propagate/candidates.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import type { Change, Outcome } from '../../../lib/wave/outcome.ts';
import { arrowsOf, type Arrow } from '../board/arrows.ts';
import { inkOf } from '../board/ink.ts';
import type { Box } from '../board/cage-labels.ts';
import { SIDE } from '../board/geometry.ts';
import { looksOf } from '../board/looks.ts';

/** More arrows than this are a tangle, and the tinted cells say it better. */
const MOST_ARROWS = 80;

/** The parts of the picture that a wave rests on. */
export interface RestPicture {
  /** The cells that had a part in it. */
  readonly cells: readonly number[];
  readonly changes: readonly Change[];
  readonly arrows: readonly Arrow[];
}

/** Where a cell says how far its digit moved. The top corner may have a cage's label. */
export function amountBox({ cages }: Puzzle): Box {
  return { x: 13, y: cages.length > 0 ? 50 : 11, width: 18, height: 12 };
}

function cellsThatMatter(puzzle: Puzzle, outcome: Outcome): readonly number[] {
  switch (outcome.kind) {
    case 'contradiction':
      return [
        ...new Set([
          ...outcome.links.flatMap(({ to }) => to ?? []),
          ...groupAt(puzzle, outcome.failed).cells,
        ]),
      ];
    case 'solution':
      return outcome.changes?.length
        ? outcome.changes.map(({ cell }) => cell)
        : [...puzzle.cells.keys()];
    case 'several':
      return differingCells(...outcome.solutions);
    case 'stalled':
      return outcome.reached;
  }
}

export function restPicture(puzzle: Puzzle, outcome: Outcome, shown: Candidates = []): RestPicture {
  const cells = cellsThatMatter(puzzle, outcome);
  if (!('links' in outcome)) return { cells, changes: [], arrows: [] };
  const changes = outcome.changes ?? [];
  if (outcome.links.length > MOST_ARROWS) return { cells, changes, arrows: [] };
  const box = amountBox(puzzle);
  const amounts = changes.map(({ cell }) => {
    const { row, col } = puzzle.cells[cell];
    return { ...box, x: col * SIDE + box.x, y: row * SIDE + box.y };
  });
  const ink = [...inkOf(puzzle, looksOf(shown, [], {})), ...amounts];
  return { cells, changes, arrows: arrowsOf(puzzle, outcome.links, ink) };
}
