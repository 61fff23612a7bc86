import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { traceLettingIn, waveOfTrace } from '../../../lib/wave/wave.ts';
import { Lights } from '../../kit/wave/Lights.tsx';

/** In milliseconds, for the cage to come to rest first. */
const LANDING = 250;

/** A board layer: the news of a cage that has just been laid down, spreading through the other clues. */
export function CageNews({
  puzzle,
  cage,
}: {
  readonly puzzle: Puzzle;
  readonly cage: number;
}): JSX.Element | null {
  const wave = useMemo(() => {
    const trace = traceLettingIn(puzzle, [puzzle.runs.length + cage], 'exact');
    return trace && waveOfTrace(puzzle, trace);
  }, [puzzle, cage]);
  return wave && <Lights wave={wave} delay={LANDING} />;
}
