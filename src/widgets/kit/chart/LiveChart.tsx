import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { NOT_LOADED, useRetries } from '../lazy.tsx';
import type { DrawChart } from './chart.ts';
import './chart.css';

interface Props<Data> {
  /** Undefined while the chart drawn at build time is still right. */
  readonly data: Data | undefined;
  /** Imports the drawing code, and Plot with it. It must be the same function on every render. */
  readonly load: () => Promise<DrawChart<Data>>;
  /** The chart drawn at build time, for the starting data. */
  readonly children?: ComponentChildren;
}

export function LiveChart<Data>({ data, load, children }: Props<Data>): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [phase, setPhase] = useState<'loading' | 'ready' | 'failed'>('loading');
  const retries = useRetries(phase === 'failed');

  useEffect(() => {
    if (data === undefined) return undefined;
    let isCurrent = true;
    load().then(
      (draw) => {
        if (!isCurrent) return;
        holder.current?.replaceChildren(draw(data, document));
        setPhase('ready');
      },
      () => setPhase('failed'),
    );
    return () => void (isCurrent = false);
  }, [data, load, retries]);

  const isLive = data !== undefined;
  return (
    <div>
      <div
        hidden={isLive && phase !== 'loading'}
        style={{ visibility: isLive ? 'hidden' : undefined }}
      >
        {children}
      </div>
      <div ref={holder} hidden={!isLive} />
      {isLive && phase === 'failed' && <p class="problem">{NOT_LOADED}</p>}
    </div>
  );
}
