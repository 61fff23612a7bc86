import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SIDE } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Icon } from '../../kit/controls/Icon.tsx';
import { clamp } from '../../kit/controls/number-input.ts';
import { prefersNoMotion } from '../../kit/motion/preferences.ts';
import '../../kit/board/viewport.css';

/** So many squares across a phone are each large enough for a finger. */
const CLOSEST = 7 * SIDE;
const MARGIN = SIDE / 6;
const GLIDE = 320;

/** A viewBox. */
type Shot = readonly number[];
const shotIn = (board: Element): Shot =>
  (board.getAttribute('viewBox') ?? '').split(' ').map(Number);

/** How each board was framed before the camera moved. An answer to Why? brings a board of its own. */
const wholes = new WeakMap<Element, Shot>();

/** The shot nearest to `now` that holds all that is lit, and the clues above it and to its left. */
function framing(lit: DOMRect, whole: Shot, now: Shot): Shot {
  const spans = [
    [lit.x - SIDE, lit.x + lit.width + MARGIN],
    [lit.y - SIDE, lit.y + lit.height + MARGIN],
  ];
  const shares = spans.map(([from, to], axis) => Math.max(CLOSEST, to - from) / whole[2 + axis]);
  const sizes = whole.slice(2).map((size) => size * Math.min(1, Math.max(...shares)));
  const corner = spans.map(([from, to], axis) => {
    const centred = now[axis] + (now[2 + axis] - sizes[axis]) / 2;
    const last = whole[axis] + whole[2 + axis] - sizes[axis];
    return clamp(clamp(centred, to - sizes[axis], from), whole[axis], last);
  });
  return [...corner, ...sizes];
}

/** Returns the way to stop it. */
function glide(board: Element, to: Shot): () => void {
  const [from, began] = [shotIn(board), performance.now()];
  let frame = 0;
  function draw(): void {
    const done = prefersNoMotion() ? 1 : Math.min(1, (performance.now() - began) / GLIDE);
    const left = (1 - done) ** 3;
    board.setAttribute('viewBox', to.map((end, at) => end + left * (from[at] - end)).join(' '));
    if (done < 1) frame = requestAnimationFrame(draw);
  }
  if (from.join() !== to.join()) draw();
  return () => cancelAnimationFrame(frame);
}

interface Props {
  /** For while something is happening all over the board. */
  readonly staysBack?: boolean;
  readonly children: ComponentChildren;
}

/** On a narrow screen, a press on a cell closes in on whatever the board lights, and then follows it. */
export function Camera({ staysBack, children }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [isClose, setClose] = useState(false);

  useLayoutEffect(() => {
    const board = root.current?.querySelector('.board');
    if (!board || (!isClose && !wholes.has(board))) return undefined;
    const whole = wholes.get(board) ?? shotIn(board);
    wholes.set(board, whole);
    const lit = isClose && !staysBack && board.querySelector<SVGGElement>('.tints')?.getBBox();
    const isLit = lit && lit.width > 0;
    return glide(board, isLit ? framing(lit, whole, shotIn(board)) : whole);
  });

  function closeIn({ target }: MouseEvent): void {
    // The stylesheet decides whether the screen is narrow, by showing the button.
    const isNarrow = (root.current?.lastElementChild as HTMLElement).offsetWidth > 0;
    if (isNarrow && (target as Element).matches('[data-spot^=cell]')) setClose(true);
  }

  return (
    <div
      ref={root}
      class={classes('viewport camera', isClose && 'close')}
      role="presentation"
      onClick={closeIn}
    >
      {children}
      <Button
        class="icon"
        label={isClose ? 'Stand back' : 'Look closer'}
        onPress={() => setClose(!isClose)}
      >
        <Icon name={isClose ? 'reduce' : 'enlarge'} />
      </Button>
    </div>
  );
}
