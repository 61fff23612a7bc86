import { useLayoutEffect, useRef } from 'preact/hooks';

/** `print.css` shows it only on paper, and hides the rest of the page there. */
const ALONE = 'printed-alone';

const setOut = (): Element | null => document.querySelector(`.${ALONE}`);

/** Makes an element that is not in the page all that the next printing gives. */
export function setOutAlone(element: Node): void {
  setOut()?.remove();
  const holder = document.createElement('div');
  holder.className = ALONE;
  holder.append(element);
  // Where two drawings use one id, the first in the page is the one that counts.
  document.body.prepend(holder);
  addEventListener('afterprint', () => holder.remove(), { once: true });
}

/** Says what the browser's own Print gives, if anything but the page. What was set out first stands. */
export function usePrintedAlone(contents: () => Node | undefined): void {
  const latest = useRef(contents);
  latest.current = contents;
  useLayoutEffect(() => {
    function hear(): void {
      const element = setOut() ? undefined : latest.current();
      if (element) setOutAlone(element);
    }
    addEventListener('beforeprint', hear);
    return () => removeEventListener('beforeprint', hear);
  }, []);
}
