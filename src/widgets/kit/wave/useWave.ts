import { useMemo, useRef, useState } from 'preact/hooks';
import type { Candidates } from '../../../lib/propagate/candidates.ts';
import type { Strength } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import type * as Waving from './waving.tsx';
import type { WaveAt } from './state.ts';
import { usePaints, useWait } from './useWait.ts';
import type { WaveCode } from './useWaveCode.ts';

export interface WaveOptions {
  readonly puzzle: Puzzle;
  /** The forms that the puzzle had before, oldest first. Keep its identity while it is the same. */
  readonly earlier: readonly Puzzle[];
  readonly verdict: Verdict | undefined;
  readonly strength?: Strength;
  readonly at: WaveAt;
  readonly onAt: (at: WaveAt) => void;
  /** The digits that the board last showed, if they may be far from those that a wave starts from. */
  readonly shown?: Candidates;
  /** For a figure with no stepper to offer. The wave then brings its own. */
  readonly isStepless?: boolean;
  /** Shows where the news goes, but no digit of the answer. */
  readonly hidesDigits?: boolean;
}

/** What an edit sets off, as parts of a figure. Undefined while there is no wave to show. */
export function useWave(lazy: WaveCode, options: WaveOptions): Waving.Waving | undefined {
  const { puzzle, earlier, strength = 'exact', at } = options;
  const isOn = at !== null;
  const code = typeof lazy === 'object' ? lazy : undefined;
  const prepared = useMemo(
    () => (isOn ? code?.prepare(earlier, puzzle, strength) : undefined),
    [code, isOn, earlier, puzzle, strength],
  );

  // Each showing is a new object, so that the end of one cannot be taken for the end of the next.
  const [replays, setReplays] = useState(0);
  const last = useRef({ puzzle, at, strength, replays, plays: false, key: 0 });
  const was = last.current;
  const isEdit = was.puzzle !== puzzle || was.strength !== strength;
  const isCued = was.at === 'held' || was.replays !== replays;
  if (isEdit || was.at !== at || (isCued && at !== 'held')) {
    const plays = at === 'rest' && (isEdit || isCued);
    last.current = { puzzle, at, strength, replays, plays, key: was.key + 1 };
  }
  const showing = last.current;
  const [ended, setEnded] = useState<object>();
  const isDue = showing.plays && ended !== showing;
  const launch = useMemo(
    () => (isDue && prepared ? code?.launchOf(prepared.wave, options.shown) : undefined),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- It sets out from what was shown then.
    [isDue, prepared, showing],
  );
  const paints = usePaints(launch, launch?.length ?? 0);
  const hasPlayed = ended === showing;
  const isLanding = useWait(hasPlayed ? showing : undefined);

  return (
    prepared &&
    code?.waving(prepared, options, {
      key: showing.key,
      isDue,
      stage: launch?.[paints],
      hasPlayed,
      isLanding,
      end: () => setEnded(showing),
      again() {
        setReplays(replays + 1);
        options.onAt('rest');
      },
    })
  );
}
