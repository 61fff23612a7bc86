import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DanceFrame } from '../../../lib/narration/story/cover/dance-story.ts';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';

interface Props {
  readonly frame: DanceFrame;
  readonly children: ComponentChildren;
}

/** For lists that may be wider than the figure. It scrolls to keep what a step is about in view, and the options' names stay. */
export function WideLinks({ frame, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = box.current as HTMLElement;
    const keepNames = (): void =>
      outer.style.setProperty('--scrolled', String(outer.scrollLeft / outer.scrollWidth));
    outer.addEventListener('scroll', keepNames);
    return () => outer.removeEventListener('scroll', keepNames);
  }, []);
  useLayoutEffect(() => {
    const outer = box.current;
    const subject = outer?.querySelector('node' in frame.event ? '.moved' : '.look');
    if (!outer || !subject) return;
    const [view, part] = [outer, subject].map((each) => each.getBoundingClientRect());
    if (part.left >= view.left && part.right <= view.right) return;
    // In Present the page is scaled, and scrolling is not.
    const offCentre = (part.left + part.right - view.left - view.right) / 2;
    outer.scrollLeft += (offCentre * outer.offsetWidth) / view.width;
  }, [frame]);
  return (
    <ScrollBox label="The lists" boxRef={box}>
      {children}
    </ScrollBox>
  );
}
