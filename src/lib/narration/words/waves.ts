import { countOpenCells } from '../../propagate/candidates.ts';
import { groupAt, type Puzzle } from '../../puzzle/model.ts';
import { differingCells } from '../../search/rivals.ts';
import type { Outcome } from '../../wave/outcome.ts';
import { isLoop, type Path } from '../../wave/paths.ts';
import type { Wave } from '../../wave/wave.ts';
import { countedGroups, groupName } from './names.ts';
import { counted, inWords, strong } from './numbers.ts';
import { capitalised, list, plainText, say, type Sentence } from './sentence.ts';

const MOST_NAMED = 3;

function sourceNames({ puzzle, sources }: Wave): Sentence {
  return sources.length > MOST_NAMED
    ? say`${counted(sources.length, 'changed clue')}`
    : list(sources.map((group) => groupName(puzzle, group)));
}

/** "11 across raised to 12, then 9 down raised to 10". */
export function describeEdits(before: Puzzle, { puzzle, sources }: Wave): string {
  if (sources.length > 2) return `${inWords(sources.length)} clues changed`;
  const edits = sources.map((group) => {
    const [was, now] = [before, puzzle].map((each) => groupAt(each, group).clue);
    const name = groupName(was === null ? puzzle : before, group)[0].text;
    if (was === null || now === null) return `${name} ${now === null ? 'erased' : 'added'}`;
    return `${name} ${now > was ? 'raised' : 'lowered'} to ${now}`;
  });
  return edits.join(', and ');
}

/** What is held back, in words for a wave that waits to be let in, or for one that is on its way. */
export function describeHolding(wave: Wave, isMoving: boolean = false): Sentence {
  const { heldBack, sources, trace } = wave;
  if (heldBack.length === 0)
    return say`The other clues contradict each other already, so this starts from an empty grid.`;
  const others = heldBack.length - sources.length;
  const along = others > 0 ? `, and ${counted(others, 'clue')} nearby` : '';
  const open = countOpenCells(trace.start);
  if (isMoving && open > 0)
    return say`Watch ${sourceNames(wave)}${along && `${along},`} go to work on the ${open === 1 ? 'cell' : counted(open, 'cell')} that the other clues leave undecided.`;
  return say`Without ${sourceNames(wave)}${along}, the rest leave ${counted(open, 'cell')} undecided. Now let ${heldBack.length === 1 ? 'it' : 'them'} in.`;
}

function describePaths(puzzle: Puzzle, paths: readonly Path[]): Sentence {
  const open = paths.filter((path) => !isLoop(path));
  const loops = paths.length - open.length;
  if (open.length !== 1) {
    const counts = [
      ...(open.length > 0 ? [`along ${counted(open.length, 'path')}`] : []),
      ...(loops > 0 ? [`round ${counted(loops, 'loop')}`] : []),
    ];
    return say`The change travels ${plainText(list(counts))}. On the way, each cell that rises makes a neighbour fall.`;
  }
  const [{ runs, cells, amount }] = open;
  const [first, last] = [runs[0], runs[runs.length - 1]].map((run) => groupName(puzzle, run));
  const size = strong(Math.abs(amount));
  const also = loops > 0 ? ` More digits shift round ${counted(loops, 'loop')}.` : '';
  if (cells.length === 1)
    return say`The cell where ${first} crosses ${last} ${amount > 0 ? 'rises' : 'falls'} by ${size}.${also}`;
  return amount > 0
    ? say`The extra ${size} enters at ${first}. Each cell that rises makes a neighbour fall, until it leaves by ${last}.${also}`
    : say`A loss of ${size} starts at ${first}. Each cell that falls makes a neighbour rise, until it ends at ${last}.${also}`;
}

/** What an edit did, in words that give away no cell's digit. */
export function describeOutcome(wave: Wave, outcome: Outcome): Sentence {
  const { puzzle, trace, end } = wave;
  const names = sourceNames(wave);
  switch (outcome.kind) {
    case 'contradiction': {
      const groups = outcome.trail.map(({ group }) => group);
      const failed = groups[groups.length - 1];
      const name = groupName(puzzle, failed);
      if (groups.length === 1) return capitalised(say`${name} fails at once.`);
      const between = [...new Set(groups)].filter(
        (group) => group !== failed && !wave.sources.includes(group),
      );
      const way =
        between.length > 0 ? ` passes through ${countedGroups(puzzle, between)}, and` : '';
      return wave.heldBack.length > 0 && groups.some((group) => wave.sources.includes(group))
        ? say`The news from ${names}${way} ${wave.sources.includes(failed) ? 'comes back to break' : 'breaks'} ${name}.`
        : say`The trail${way} ends at ${name}.`;
    }
    case 'solution': {
      const lead = trace.status === 'solved' ? '' : 'The wave stalls, and a search finishes. ';
      if (outcome.paths.length > 0) return say`${lead}${describePaths(puzzle, outcome.paths)}`;
      return outcome.changes
        ? say`${lead}The solution is the same as before.`
        : say`${lead}Now the clues leave exactly one solution.`;
    }
    case 'several':
      return say`Now ${counted(differingCells(...outcome.solutions).length, 'cell')} can swap digits with every clue still obeyed.`;
    case 'stalled':
      return say`The news from ${names} reaches ${counted(outcome.reached.length, 'cell')}, then dies out with ${inWords(countOpenCells(end))} still open.`;
  }
}

/** "Seven digits changed. The other 33 did not." */
export function describeTally(changed: number, cells: number): Sentence {
  if (changed === cells) return say`Every digit changed.`;
  const rest = cells - changed === 1 ? 'The other' : `The other ${inWords(cells - changed)}`;
  return capitalised(say`${counted(changed, 'digit')} changed. ${rest} did not.`);
}
