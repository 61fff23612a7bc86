import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

type Keep = (key: string | number, look: string, draw: () => JSX.Element) => JSX.Element;

/**
 * Hands back the same element for a key while its `look` stays the same. Preact skips
 * an element that it has seen before, so a large board redraws only what has changed.
 */
export function useElementCache(): Keep {
  return useMemo(() => {
    const kept = new Map<string | number, { look: string; element: JSX.Element }>();
    return (key, look, draw) => {
      const old = kept.get(key);
      if (old?.look === look) return old.element;
      const element = draw();
      kept.set(key, { look, element });
      return element;
    };
  }, []);
}
