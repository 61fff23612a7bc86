import { groupAt, type Puzzle, type Solution } from '../puzzle/model.ts';
import { differingCells } from '../search/rivals.ts';
import { verdictOf, type Obstacle } from '../search/verdict.ts';
import { totalFixes, findMends, withChange, type ClueChange, type TotalFixes } from './mends.ts';
import { suspectsIn } from './suspects.ts';

/** Enough to choose from, and few enough to stand on a board. */
const MOST_OFFERS = 6;
const MOST_COMPARED = 24;

/** A puzzle that an edit has left with no solution. */
export interface Breakage {
  readonly puzzle: Puzzle;
  readonly obstacle: Obstacle;
  /** The group that was edited last. */
  readonly edited: number | null;
  /** What the puzzle was before, latest first. */
  readonly earlier: readonly Puzzle[];
}

export interface Offer extends ClueChange {
  readonly gives: 'one' | 'several';
  /** How far each digit would move from the last solution. Empty unless both are unique. */
  readonly moves: readonly { readonly cell: number; readonly by: number }[];
}

export interface Offers extends TotalFixes {
  readonly found: readonly Offer[];
}

/** The best new value for each clue in the clash. The edited clue comes last, as it is least news. */
function mendsOfClash({ puzzle, obstacle, edited }: Breakage): TotalFixes {
  const groups = obstacle.kind === 'impossible-clue' ? [obstacle.group] : suspectsIn(puzzle).groups;
  const { found, complete } = findMends(puzzle, { groups, givens: [] });
  const distance = ({ group, clue }: ClueChange): number =>
    Math.abs(clue - (groupAt(puzzle, group).clue ?? 0));
  const ranked = found
    .filter((mend) => 'group' in mend)
    .sort(
      (a, b) =>
        Number(a.group === edited) - Number(b.group === edited) ||
        Number(b.gives === 'one') - Number(a.gives === 'one') ||
        distance(a) - distance(b),
    );
  return {
    direction: 'either',
    complete,
    found: ranked.filter((mend) => mend === ranked.find(({ group }) => group === mend.group)),
  };
}

function onlySolution(puzzle: Puzzle): Solution | undefined {
  const verdict = verdictOf(puzzle);
  return verdict.kind === 'one' ? verdict.solutions[0] : undefined;
}

/** Changes to one clue that give the puzzle a solution again, one for each clue, gentlest first. */
export function offersFor(breakage: Breakage): Offers {
  const { puzzle, obstacle, edited, earlier } = breakage;
  const editedRun = edited !== null && edited < puzzle.runs.length ? edited : null;
  const mends =
    obstacle.kind === 'unequal-totals'
      ? totalFixes(puzzle, obstacle.totals, editedRun)
      : mendsOfClash(breakage);
  const before = earlier.reduce<Solution | undefined>(
    (found, each) => found ?? onlySolution(each),
    undefined,
  );
  const hasUnique = mends.found.some(({ group, gives }) => gives === 'one' && group !== edited);
  const best = mends.found.filter(({ gives }) => gives === 'one' || !hasUnique);
  const found = best.slice(0, MOST_COMPARED).map((mend): Offer => {
    const after = before && mend.gives === 'one' && onlySolution(withChange(puzzle, mend));
    const moves = after
      ? differingCells(before, after).map((cell) => ({ cell, by: after[cell] - before[cell] }))
      : [];
    return { ...mend, moves };
  });
  const upset = ({ group, moves }: Offer): number =>
    group === edited ? puzzle.cells.length + 1 : moves.length;
  return { ...mends, found: found.sort((a, b) => upset(a) - upset(b)).slice(0, MOST_OFFERS) };
}
