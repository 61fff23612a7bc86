import type { JSX } from 'preact';
import type { LivePuzzle } from '../model/puzzle-model.ts';
import { PulseLayer } from './PulseLayer.tsx';
import { RestLayer } from './RestLayer.tsx';
import './wave.css';

interface Props {
  readonly live: LivePuzzle;
  /** Shows where the news goes, but no digit of the answer. */
  readonly hidesDigits?: boolean;
}

/** A layer of the board: the wave in motion, or what it did. */
export function WaveLayer({ live, hidesDigits = false }: Props): JSX.Element | null {
  const { script, phase, showings, send } = live;
  if (!script) return null;
  if (phase.kind === 'playing')
    return <PulseLayer key={showings} wave={script.wave} hidesDigits={hidesDigits} send={send} />;
  const ending = live.isAwaited ? undefined : script.ending?.(live.verdict);
  if (!ending) return null;
  return (
    <RestLayer
      wave={script.wave}
      outcome={ending.outcome}
      candidates={hidesDigits ? undefined : ending.frame.candidates}
      isArriving={showings > 0 && phase.kind === 'result'}
    />
  );
}
