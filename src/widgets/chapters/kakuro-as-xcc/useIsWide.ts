import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** In pixels. table.css has the same number, for the page as it is built. */
const LEAST_WIDE = 768;

/** Whether an element has room for the wide layout. Undefined until it has been measured. */
export function useIsWide(): [RefObject<HTMLDivElement>, boolean | undefined] {
  const box = useRef<HTMLDivElement>(null);
  const [isWide, setWide] = useState<boolean>();
  useLayoutEffect(() => {
    const measure = (): void => setWide((box.current?.offsetWidth ?? 0) >= LEAST_WIDE);
    const watcher = new ResizeObserver(measure);
    if (box.current) watcher.observe(box.current);
    measure();
    return () => watcher.disconnect();
  }, []);
  return [box, isWide];
}
