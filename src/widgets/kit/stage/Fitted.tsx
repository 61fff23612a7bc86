import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fitPicture } from './fit-picture.ts';

/** The width that a slide is laid out at before it is scaled. A wider screen gets a wider one. */
const [NARROWEST, WIDEST] = [940, 1400];
const USUAL_HEIGHT = 720;
const MARGIN = 12;
/** Below this the words could not be read from the back, so a tall slide scrolls instead. */
const LEAST_SCALE = 0.72;

/** Fills the room that it is given: a figure's picture takes what the words leave, and the whole is scaled. */
export function Fitted({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = room.current as HTMLElement;
    const slide = outer.firstElementChild as HTMLElement;
    let [tallest, isFitted] = [0, false];
    function fit(): void {
      const [width, height] = [outer.offsetWidth - 2 * MARGIN, outer.offsetHeight - 2 * MARGIN];
      const laidOut = Math.min(WIDEST, Math.max(NARROWEST, (USUAL_HEIGHT * width) / height));
      outer.style.setProperty('--stage-width', `${laidOut}px`);
      // Once only, or the picture would change size with each sentence.
      if (!isFitted && slide.querySelector('.frame-picture')) {
        const isScaled = getComputedStyle(slide).position === 'absolute';
        fitPicture(slide, isScaled ? (height * laidOut) / width : height);
        isFitted = true;
      }
      // It shrinks for a longer sentence but never grows back, so that it does not pump from step to step.
      tallest = Math.max(tallest, slide.offsetHeight);
      const scale = Math.min(width / laidOut, Math.max(LEAST_SCALE, height / tallest));
      outer.style.setProperty('--stage-scale', String(scale));
      outer.style.setProperty(
        '--stage-top',
        `${MARGIN + Math.max(0, (height - scale * tallest) / 2)}px`,
      );
    }
    function refit(): void {
      [tallest, isFitted] = [0, false];
      fit();
    }
    const watcher = new ResizeObserver(fit);
    watcher.observe(slide);
    addEventListener('resize', refit);
    outer.focus();
    return () => {
      watcher.disconnect();
      removeEventListener('resize', refit);
    };
  }, []);
  return (
    <div ref={room} class="stage-room" tabIndex={-1}>
      <div class="stage-slide">{children}</div>
    </div>
  );
}
