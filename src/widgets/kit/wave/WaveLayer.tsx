import type { JSX } from 'preact';
import type { Ending, WaveScript } from '../../../lib/narration/story/propagation/wave-story.ts';
import type { Outcome } from '../../../lib/wave/outcome.ts';
import type { LivePuzzle } from '../model/puzzle-model.ts';
import { PulseLayer } from './PulseLayer.tsx';
import { RelayLayer } from './RelayLayer.tsx';
import { RestLayer, type Pace } from './RestLayer.tsx';
import './wave.css';

/** In milliseconds, for one arrow and for all of them, once the wave has landed. */
const [LONGEST_HOP, LONGEST_DRAWING] = [130, 650];

function paceOf(outcome: Outcome): Pace {
  const hops = 'links' in outcome ? outcome.links.length : 0;
  return { lead: 0, hop: Math.min(LONGEST_HOP, LONGEST_DRAWING / hops) };
}

/** How a wave ends, if one path of digits carries its change. */
function relayOf({ wave, ending }: WaveScript): Ending | undefined {
  const end = wave.trace.status === 'solved' ? ending?.() : undefined;
  return end?.outcome.kind === 'solution' && end.outcome.paths.length === 1 ? end : undefined;
}

interface Props {
  readonly live: LivePuzzle;
  /** Shows where the change goes, but no digit of the answer. */
  readonly hidesDigits?: boolean;
}

/** A layer of the board: the wave in motion, or what it did. */
export function WaveLayer({ live, hidesDigits = false }: Props): JSX.Element | null {
  const { script, phase, showings, send } = live;
  if (!script) return null;
  const { wave } = script;
  const relay = live.isRelayed ? relayOf(script) : undefined;
  if (phase.kind === 'playing')
    return relay ? (
      <RelayLayer key={showings} wave={wave} ending={relay} onEnd={() => send('ended')} />
    ) : (
      <PulseLayer key={showings} wave={wave} hidesDigits={hidesDigits} send={send} />
    );
  const ending = live.isAwaited ? undefined : script.ending?.(live.verdict);
  if (!ending) return null;
  const isArriving = showings > 0 && phase.kind === 'result' && !relay;
  return (
    <RestLayer
      wave={wave}
      outcome={ending.outcome}
      candidates={hidesDigits ? undefined : ending.frame.candidates}
      pace={isArriving ? paceOf(ending.outcome) : undefined}
    />
  );
}
