import { useMemo } from 'preact/hooks';
import { countMissingClues } from '../../../lib/puzzle/edit.ts';
import { groupsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';
import type { WaveAt } from '../../kit/wave/state.ts';
import { useClueFirst } from '../../kit/wave/useClueFirst.ts';
import { useWave } from '../../kit/wave/useWave.ts';
import { useWaveCode } from '../../kit/wave/useWaveCode.ts';
import type { Waving } from '../../kit/wave/waving.tsx';

const MOST_KEPT = 12;

function gridOf(puzzle: Puzzle): string {
  return JSON.stringify([puzzle.cells, groupsOf(puzzle).map(({ kind, cells }) => [kind, cells])]);
}

/** The fully clued forms of the same grid that led to this one, oldest first. */
function recluedFrom(puzzle: Puzzle, latestFirst: readonly Puzzle[]): Puzzle[] {
  if (countMissingClues(puzzle) > 0) return [];
  const [grid, recent] = [gridOf(puzzle), latestFirst.slice(0, MOST_KEPT)];
  const redrawn = recent.findIndex((each) => gridOf(each) !== grid);
  return recent
    .slice(0, redrawn < 0 ? undefined : redrawn)
    .filter((each) => countMissingClues(each) === 0)
    .reverse();
}

/** The wave from a changed clue. It keeps the answer's digits back unless they are asked for. */
export function useRecluing(
  puzzle: Puzzle,
  latestFirst: readonly Puzzle[],
  verdict: Verdict | undefined,
  showsDigits: boolean,
): Waving | undefined {
  const earlier = useMemo(() => recluedFrom(puzzle, latestFirst), [puzzle, latestFirst]);
  const [chosen = 'rest', onAt] = useStateResetBy<WaveAt, Puzzle>(puzzle);
  // The steps name digits.
  const at: WaveAt = showsDigits ? chosen : 'rest';
  const code = useWaveCode(earlier.length > 0);
  return useWave(code, {
    ...useClueFirst(code, { puzzle, earlier, verdict, at: earlier.length > 0 ? at : null }),
    onAt,
    isStepless: true,
    hidesDigits: !showsDigits,
  });
}
