import { useMemo } from 'preact/hooks';
import { checkRemark, type Remark } from '../../lib/narration/story/play/play-frames.ts';
import { blankPosition } from '../../lib/play/position.ts';
import type { Puzzle } from '../../lib/puzzle/model.ts';
import { useJob } from '../kit/worker/useJob.ts';

/** Where a puzzle with no solution goes wrong, so that a player hears of a typo without asking. */
export function useFault(puzzle: Puzzle, isFaulty: boolean): Remark | undefined {
  const input = useMemo(() => ({ puzzle, position: blankPosition(puzzle) }), [puzzle]);
  const { result } = useJob('check', isFaulty ? input : null);
  return result && checkRemark(puzzle, result, false);
}
