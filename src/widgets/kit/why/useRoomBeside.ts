import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The share of a frame's width that its picture has when the words stand beside it. */
const PICTURES_SHARE = 0.6;

function isNarrow(frame: Element): boolean {
  const boxes = [...frame.querySelectorAll('.frame-picture :is(svg, table, p, li)')]
    .map((part) => part.getBoundingClientRect())
    .filter(({ width }) => width > 0);
  const [left, right] = [boxes.map((box) => box.left), boxes.map((box) => box.right)];
  const room = PICTURES_SHARE * frame.getBoundingClientRect().width;
  // A lone drawing can shrink to make room, but several would be rearranged.
  return boxes.length <= 1 || Math.max(...right) - Math.min(...left) <= room;
}

/** Whether an answer can stand beside the picture. The ref goes on anything in the figure's frame. */
export function useRoomBeside(isAsked: boolean): [boolean, RefObject<HTMLDivElement>] {
  const inFrame = useRef<HTMLDivElement>(null);
  const [hasRoom, setHasRoom] = useState(false);
  useLayoutEffect(() => {
    const frame = isAsked && inFrame.current?.closest('.frame');
    setHasRoom(frame ? isNarrow(frame) : false);
  }, [isAsked]);
  return [isAsked && hasRoom, inFrame];
}
