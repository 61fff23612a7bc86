import type { Puzzle, Solution } from '../puzzle/model.ts';
import type { Verdict } from '../search/verdict.ts';
import { uniquenessFixes } from './uniqueness-fixes.ts';
import { cellsInDoubt } from './doubts.ts';
import { faultIn, judgePatches, type Fault } from './faults.ts';
import { findMends, withChange, type Change, type Mends } from './mends.ts';
import { patchesOf, type Patch } from './patches.ts';

/** Where a puzzle goes wrong, and what would put it right. */
export interface Diagnosis {
  readonly faults: readonly Fault[];
  readonly inDoubt: readonly number[];
  /** Each is one small change away, and gives the patch that it changes a solution. */
  readonly mended: readonly Puzzle[];
  /** Whether each of them has exactly one solution as a whole. */
  readonly mendsAreUnique: boolean;
  /** False if some of the work was cut short, or is still to do. */
  readonly complete: boolean;
}

const NOTHING: Diagnosis = {
  faults: [],
  inDoubt: [],
  mended: [],
  mendsAreUnique: false,
  complete: false,
};

function diagnoseDoubt(
  puzzle: Puzzle,
  solutions: readonly [Solution, Solution],
  report: (sofar: Diagnosis) => void,
): Diagnosis {
  const { cells, complete } = cellsInDoubt(puzzle, solutions, (inDoubt) =>
    report({ ...NOTHING, inDoubt }),
  );
  // One change cannot fix two patches.
  const doubted = new Set(cells);
  const patches = patchesOf(puzzle).filter((patch) =>
    patch.cells.some((cell) => doubted.has(cell)),
  );
  const mended = patches.length === 1 ? uniquenessFixes(puzzle, solutions) : [];
  return { faults: [], inDoubt: cells, mended, mendsAreUnique: true, complete };
}

/** The mends that leave a patch one solution or, failing those, the givens that it can do without. */
function mendsIn({ puzzle, cells, groups }: Patch, fault: Fault): Mends {
  const { found, complete } = findMends(puzzle, {
    groups: fault.groups.map((group) => groups.indexOf(group)),
    givens: fault.givens.map((cell) => cells.indexOf(cell)),
  });
  const unique = found.filter(({ gives }) => gives === 'one');
  const removals = found.filter((mend) => 'cell' in mend && mend.given === null);
  const inWhole = (change: Change): Change =>
    'cell' in change
      ? { ...change, cell: cells[change.cell] }
      : { ...change, group: groups[change.group] };
  return {
    found: (unique.length > 0 ? unique : removals).map((mend) => ({
      ...inWhole(mend),
      gives: mend.gives,
    })),
    complete,
  };
}

function diagnoseFaults(
  puzzle: Puzzle,
  verdict: Verdict,
  report: (sofar: Diagnosis) => void,
): Diagnosis {
  const patches = judgePatches(puzzle, verdict);
  const faulty = patches.flatMap((patch) => {
    const fault = faultIn(patch);
    return fault ? [{ patch, fault }] : [];
  });
  const faults = faulty.map(({ fault }) => fault);
  report({ ...NOTHING, faults });

  const searches = faulty.map(({ patch, fault }) => mendsIn(patch, fault));
  const mends = searches.flatMap(({ found }) => found);
  const isRestUnique = patches.filter((patch) => patch.verdict.kind !== 'one').length === 1;
  return {
    faults,
    inDoubt: [],
    mended: mends.map((mend) => withChange(puzzle, mend)),
    mendsAreUnique: isRestUnique && mends.every(({ gives }) => gives === 'one'),
    complete: faults.length > 0 && searches.every(({ complete }) => complete),
  };
}

export function diagnosePuzzle(
  puzzle: Puzzle,
  verdict: Verdict,
  report: (sofar: Diagnosis) => void = () => {},
): Diagnosis {
  if (verdict.kind === 'several') return diagnoseDoubt(puzzle, verdict.solutions, report);
  return verdict.kind === 'none' ? diagnoseFaults(puzzle, verdict, report) : NOTHING;
}
