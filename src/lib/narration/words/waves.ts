import { diagnose } from '../../explain/clash.ts';
import { countOpenCells } from '../../propagate/candidates.ts';
import { groupAt, isRun, type Puzzle } from '../../puzzle/model.ts';
import { differingCells } from '../../search/rivals.ts';
import type { Verdict } from '../../search/verdict.ts';
import type { Outcome } from '../../wave/outcome.ts';
import { isLoop, type Path } from '../../wave/paths.ts';
import type { Wave } from '../../wave/wave.ts';
import { describeClash } from './clashes.ts';
import { groupName } from './names.ts';
import { counted, inWords, strong } from './numbers.ts';
import { capitalised, join, say, type Sentence } from './sentence.ts';

const MOST_NAMED = 2;

/** "11 across is now 12, and 9 down is now 10". */
export function describeEdits(before: Puzzle, { puzzle, sources }: Wave): Sentence {
  if (sources.length > MOST_NAMED)
    return capitalised(`${inWords(sources.length)} clues have changed`);
  const edits = sources.map((group) => {
    const [name, { clue }] = [groupName(before, group), groupAt(puzzle, group)];
    return clue === null ? say`${name} has lost its clue` : say`${name} is now ${strong(clue)}`;
  });
  return capitalised(join(edits, ', and '));
}

/** Why the board that a wave sets out from has the gaps that it has. */
export function describeStart({ heldBack, sources, trace }: Wave): string {
  if (heldBack.length === 0)
    return 'The other clues clash already, so we start from an empty grid.';
  if (countOpenCells(trace.start) === 0) return 'The other clues fill the grid by themselves.';
  return heldBack.length > sources.length
    ? 'We rub out the digits nearby, to work them out again.'
    : 'We keep only what the other clues tell us.';
}

function describePaths(puzzle: Puzzle, paths: readonly Path[]): Sentence {
  const [{ runs, cells, amount }] = paths;
  if (paths.length > 1 || isLoop(paths[0])) {
    const changed = new Set(paths.flatMap((path) => path.cells)).size;
    const why = paths.some((path) => path.cells.length > 1)
      ? ' Where one rises, another in its run falls to keep the sum.'
      : '';
    return capitalised(`${counted(changed, 'digit')} change.${why}`);
  }
  const [first, last] = [runs[0], runs[runs.length - 1]].map((run) => groupName(puzzle, run));
  const size = strong(Math.abs(amount));
  if (cells.length === 1)
    return say`The cell where ${first} crosses ${last} ${amount > 0 ? 'rises' : 'falls'} by ${size}, and nothing else changes.`;
  return amount > 0
    ? say`An extra ${size} goes in at ${first} and comes out at ${last}. On the way, digits rise and fall by turns.`
    : say`A loss of ${size} starts at ${first} and ends at ${last}. On the way, digits fall and rise by turns.`;
}

function describeStall({ puzzle, end }: Wave, reached: number, verdict?: Verdict): Sentence {
  const reach =
    reached === 0
      ? 'The change rules out no digit'
      : `The change reaches ${counted(reached, 'cell')} and stops`;
  if (verdict?.kind !== 'none')
    return say`${reach}, with ${counted(countOpenCells(end), 'cell')} still open.`;
  if (verdict.obstacle.kind !== 'unequal-totals')
    return say`${reach}. It takes a search to show that nothing fits.`;
  const { runs, across, down } = verdict.obstacle.totals;
  const cells =
    runs.length === puzzle.runs.length
      ? say`the same cells`
      : say`the cells around ${groupName(puzzle, runs[0])}`;
  return say`${reach}. But ${cells} cannot add up to ${strong(across)} across and ${strong(down)} down.`;
}

/** What an edit did, in words that give away no cell's digit. */
export function describeOutcome(wave: Wave, outcome: Outcome, verdict?: Verdict): Sentence {
  const { puzzle, trace } = wave;
  switch (outcome.kind) {
    case 'contradiction': {
      const stuck = say`${groupName(puzzle, outcome.failed)} cannot be filled.`;
      return outcome.links.length > 0 ? say`The change spreads until ${stuck}` : say`Now ${stuck}`;
    }
    case 'solution': {
      const search = trace.status === 'solved' ? '' : ' That took a search to find.';
      if (outcome.paths.length > 0) return say`${describePaths(puzzle, outcome.paths)}${search}`;
      return outcome.changes
        ? say`The solution is the same as before.${search}`
        : say`Now the clues leave exactly one solution.${search}`;
    }
    case 'several': {
      const { length } = differingCells(...outcome.solutions);
      return length === 1
        ? say`Now one cell has a choice of digits, and no clue can tell which is meant.`
        : say`Now ${inWords(length)} cells can be filled another way, and both ways fit every clue.`;
    }
    case 'stalled':
      return describeStall(wave, outcome.reached.length, verdict);
  }
}

/** What is wrong with the group that a wave ends at, digits and all. */
export function describeBreak({ puzzle, end }: Wave, failed: number, hasSpread: boolean): Sentence {
  const sheet = { puzzle, candidates: end };
  const clash = describeClash(sheet, diagnose(sheet, failed));
  const noun = isRun(groupAt(puzzle, failed)) ? 'run' : 'cage';
  return hasSpread ? say`The change spreads until a ${noun} breaks. ${clash}` : clash;
}
