import { cluesOfLength } from '../digits/clue.ts';
import { DIGITS } from '../digits/digit-set.ts';
import { productsOf } from '../digits/products.ts';
import { MAX_LENGTH } from '../digits/sum-table.ts';
import { withGiven, withGroupClue } from '../puzzle/edit.ts';
import { groupAt, type Direction, type Puzzle } from '../puzzle/model.ts';
import { regionsOf, totalsOf, type Totals } from '../puzzle/regions.ts';
import { verdictOf, VERDICT_BUDGET } from '../search/verdict.ts';
import type { Suspects } from './suspects.ts';

export interface ClueChange {
  readonly group: number;
  readonly clue: number;
}

interface GivenChange {
  readonly cell: number;
  /** Null to remove it. */
  readonly given: number | null;
}

export type Change = ClueChange | GivenChange;

export interface Mends<Kind extends Change = Change> {
  /** The changes that give a solution again. Those that leave exactly one come first. */
  readonly found: readonly (Kind & { readonly gives: 'one' | 'several' })[];
  /** False if some change was too hard to judge, so that there may be more. */
  readonly complete: boolean;
}

export function withChange(puzzle: Puzzle, change: Change): Puzzle {
  return 'cell' in change
    ? withGiven(puzzle, change.cell, change.given)
    : withGroupClue(puzzle, change.group, change.clue);
}

/** In a fully clued region the totals allow each run just one value. Elsewhere any might do. */
function clueChanges(puzzle: Puzzle, suspects: readonly number[]): ClueChange[] {
  const regions = regionsOf(puzzle).map((runs) => totalsOf(puzzle, runs));
  return suspects.flatMap((group) => {
    const { kind, clue: old, cells } = groupAt(puzzle, group);
    if (cells.length > MAX_LENGTH) return [];
    const totals = regions.find((region) => region?.runs.includes(group));
    const possible =
      kind === 'product'
        ? productsOf(cells.length)
        : cluesOfLength(cells.length).map(({ sum }) => sum);
    const balancing =
      totals && (old ?? 0) + (kind === 'down' ? 1 : -1) * (totals.across - totals.down);
    return possible
      .filter((clue) => clue !== old && clue === (balancing ?? clue))
      .map((clue) => ({ group, clue }));
  });
}

function givenChanges(puzzle: Puzzle, suspects: readonly number[]): GivenChange[] {
  return suspects.flatMap((cell) =>
    [...DIGITS, null]
      .filter((given) => given !== puzzle.cells[cell].given)
      .map((given) => ({ cell, given })),
  );
}

function tryEach<Kind extends Change>(puzzle: Puzzle, changes: readonly Kind[]): Mends<Kind> {
  const budget = VERDICT_BUDGET / changes.length;
  const kinds = changes.map((change) => verdictOf(withChange(puzzle, change), budget).kind);
  return {
    found: (['one', 'several'] as const).flatMap((gives) =>
      changes.filter((_, index) => kinds[index] === gives).map((change) => ({ ...change, gives })),
    ),
    complete: !kinds.includes('unfinished'),
  };
}

/** Tries every change to one suspect. A single slip must be among them, as it is in every clash. */
export function findMends(puzzle: Puzzle, { groups, givens }: Suspects): Mends {
  return tryEach(puzzle, [...givenChanges(puzzle, givens), ...clueChanges(puzzle, groups)]);
}

export interface TotalFixes extends Mends<ClueChange> {
  /** The direction of the clues that were tried. */
  readonly direction: Direction | 'either';
}

/**
 * The mends that make the totals equal again. After an edit to one run, its partners are the runs
 * going the other way; with no edit to go by, any run may be the one at fault.
 */
export function totalFixes(puzzle: Puzzle, totals: Totals, editedRun: number | null): TotalFixes {
  const opposite = { across: 'down', down: 'across' } as const;
  const direction = editedRun === null ? 'either' : opposite[puzzle.runs[editedRun].kind];
  const partners = totals.runs.filter(
    (run) => direction === 'either' || puzzle.runs[run].kind === direction,
  );
  return { direction, ...tryEach(puzzle, clueChanges(puzzle, partners)) };
}
