import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { spotlight, type Spot } from '../page/channel.ts';
import { HostContext } from './host.ts';

/**
 * The spot that is lit in the enclosing figure, and the way to light another. No pointer ever leaves
 * an element that is removed, so the light goes out when its caller does, or when what the caller
 * `standsFor` changes.
 */
export function useSpotlight(standsFor?: unknown): [Spot | null, (spot: Spot | null) => void] {
  const figure = useContext(HostContext)?.id ?? '';
  const [lit, setLit] = useState<Spot | null>(null);
  useEffect(
    () => spotlight.watch((now) => setLit(now?.figure === figure ? now.spot : null)),
    [figure],
  );
  const own = useRef<typeof spotlight.value>(null);
  useLayoutEffect(
    () => () => {
      if (own.current && spotlight.value === own.current) spotlight.set(null);
    },
    [standsFor],
  );
  return [lit, (spot) => spotlight.set((own.current = spot && { figure, spot }))];
}

export function indexIn(spot: Spot | null, type: 'group' | 'cell' | 'square'): number | null {
  return spot?.startsWith(type) ? Number(spot.slice(type.length + 1)) : null;
}
