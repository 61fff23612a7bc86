import { digitsOf, only, setOf, sizeOf, unionOf } from '../../digits/digit-set.ts';
import { startingCandidates, type Candidates } from '../../propagate/candidates.ts';
import { propagate } from '../../propagate/propagate.ts';
import { groupAt, groupsByCell, setsOf, type Puzzle } from '../../puzzle/model.ts';
import type { Branching, Guess } from '../../search/plain-search.ts';

export const LOOK_AHEADS = ['backtracking', 'forward', 'maintained'] as const;
export type LookAhead = (typeof LOOK_AHEADS)[number];

/** As many nodes as can be found and drawn without keeping the reader waiting. */
export const NODE_CAP = 3000;

interface Inference {
  readonly domains: Candidates;
  readonly failedGroup: number | null;
}

/** As in the textbooks, every assignment is a node, even of a variable with one value left. */
export interface AssignmentNode extends Inference {
  /** In the order that they were assigned. Empty at the root. */
  readonly assigned: readonly number[];
  readonly guess: Guess | null;
  readonly isSolution: boolean;
}

export interface AssignmentTree {
  /** In the order that they were visited. */
  readonly nodes: readonly AssignmentNode[];
  readonly isCapped: boolean;
}

/** `groups` are those of the variable just assigned, and none at the root. */
type Infer = (
  puzzle: Puzzle,
  domains: Candidates,
  assigned: readonly number[],
  groups: readonly number[] | undefined,
) => Inference;

/** Fails on a repeated digit, or on a full group that misses its clue. */
const checkAssigned: Infer = (puzzle, domains, assigned, groups = []) => {
  const failedGroup = groups.find((index) => {
    const group = groupAt(puzzle, index);
    const filled = group.cells.filter((cell) => assigned.includes(cell));
    const used = unionOf(filled.map((cell) => domains[cell]));
    if (sizeOf(used) < filled.length) return true;
    return filled.length === group.cells.length && !setsOf(group).includes(used);
  });
  return { domains, failedGroup: failedGroup ?? null };
};

/** Removes each value that `checkAssigned` would refuse if it were assigned next. */
const checkForward: Infer = (puzzle, before, assigned, groups = []) => {
  const checked = checkAssigned(puzzle, before, assigned, groups);
  if (checked.failedGroup !== null) return checked;
  const domains = [...before];
  for (const group of groups) {
    for (const cell of groupAt(puzzle, group).cells.filter((each) => !assigned.includes(each))) {
      const passes = (digit: number): boolean =>
        checkAssigned(puzzle, domains.with(cell, only(digit)), [...assigned, cell], [group])
          .failedGroup === null;
      domains[cell] = setOf(digitsOf(domains[cell]).filter(passes));
      if (domains[cell] === 0) return { domains, failedGroup: group };
    }
  }
  return { domains, failedGroup: null };
};

const maintainConsistency: Infer = (puzzle, domains, _, queue) => {
  const { candidates, failedGroup } = propagate(puzzle, { candidates: domains, queue });
  return { domains: candidates, failedGroup };
};

const INFERENCES: Record<LookAhead, Infer> = {
  backtracking: checkAssigned,
  forward: checkForward,
  maintained: maintainConsistency,
};

/** The whole tree of one search. It goes on past a solution, so that luck plays no part in its size. */
export function assignmentTree(
  puzzle: Puzzle,
  lookAhead: LookAhead,
  branching: Branching,
  cap: number = NODE_CAP,
): AssignmentTree {
  const groupsAt = groupsByCell(puzzle);
  const nodes: AssignmentNode[] = [];

  /** False once the cap stops it. */
  function visit(before: Candidates, assigned: readonly number[], guess: Guess | null): boolean {
    if (nodes.length === cap) return false;
    const groups = guess ? groupsAt[guess.cell] : undefined;
    const { domains, failedGroup } = INFERENCES[lookAhead](puzzle, before, assigned, groups);
    const open = [...domains.keys()].filter((cell) => !assigned.includes(cell));
    const isSolution = failedGroup === null && open.length === 0;
    nodes.push({ domains, failedGroup, assigned, guess, isSolution });
    if (failedGroup !== null || isSolution) return true;

    if (branching === 'fewest') open.sort((a, b) => sizeOf(domains[a]) - sizeOf(domains[b]));
    const [cell] = open;
    return digitsOf(domains[cell]).every((digit) =>
      visit(domains.with(cell, only(digit)), [...assigned, cell], { cell, digit }),
    );
  }

  return { nodes, isCapped: !visit(startingCandidates(puzzle), [], null) };
}

/** How many nodes lie at each depth from the root down, and how many of those are dead ends. */
export function levelsOf(
  nodes: AssignmentTree['nodes'],
  variables: number,
): { nodes: number; deadEnds: number }[] {
  const levels = Array.from({ length: variables + 1 }, () => ({ nodes: 0, deadEnds: 0 }));
  for (const { assigned, failedGroup } of nodes) {
    levels[assigned.length].nodes++;
    if (failedGroup !== null) levels[assigned.length].deadEnds++;
  }
  return levels;
}
