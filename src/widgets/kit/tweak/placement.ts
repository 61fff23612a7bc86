import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Handles } from '../board/targets.ts';
import { clamp } from '../controls/number-input.ts';
import type { Spot } from '../page/channel.ts';

const GAP = 3;
/** What a pixel of distance from the thing edited costs, in square pixels of board hidden. */
const DISTANCE_COST = 24;

/** Steps from the thing edited, across and down. The first is the favourite. */
const SIDES = [
  [0, -1],
  [-1, -1],
  [1, -1],
  [-1, 0],
  [0, 1],
  [-1, 1],
  [1, 1],
  [1, 0],
] as const;
type Side = (typeof SIDES)[number];

/** A side of the thing edited, or of the whole board or picture in line with it. */
interface Berth {
  readonly side: Side;
  readonly of: (anchor: SVGElement) => Element;
}

const boardOf: Berth['of'] = (anchor) =>
  anchor.closest('.zoomed') ?? anchor.ownerSVGElement ?? anchor;
const pictureOf: Berth['of'] = (anchor) => anchor.closest('.frame-picture') ?? boardOf(anchor);

const BERTHS: readonly Berth[] = [
  ...SIDES.map((side): Berth => ({ side, of: (anchor) => anchor })),
  ...SIDES.filter(([, down]) => down !== 0).map((side) => ({ side, of: boardOf })),
  { side: [0, -1], of: pictureOf },
];

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

function beside(anchor: DOMRect, { width, height }: DOMRect, [across, down]: Side): DOMRect {
  const reach = down === 0 ? (width + anchor.width) / 2 + GAP : (width - anchor.width) / 2;
  const left = anchor.left + (anchor.width - width) / 2 + across * reach;
  const top =
    anchor.top + (anchor.height - height) / 2 + down * ((height + anchor.height) / 2 + GAP);
  return new DOMRect(
    clamp(left, GAP, document.documentElement.clientWidth - width - GAP),
    top,
    width,
    height,
  );
}

function placeIn({ side, of }: Berth, anchor: SVGElement, box: DOMRect): DOMRect {
  const own = anchor.getBoundingClientRect();
  const { top, height } = of(anchor).getBoundingClientRect();
  const place = beside(new DOMRect(own.left, top, own.width, height), box, side);
  // On a phone the only free strip is the one over the picture, which it shares with Present and More.
  const tools = anchor.closest('.figure')?.querySelector('.figure-tools')?.getBoundingClientRect();
  if (side[1] < 0 && tools && overlap(place, tools) > 0)
    place.x = Math.max(GAP, tools.left - place.width);
  return place;
}

/** Some elements have no box of their own, and only group their children. */
function boxesOf(element: Element): DOMRect[] {
  const box = element.getBoundingClientRect();
  return box.width > 0 ? [box] : [...element.children].flatMap(boxesOf);
}

/** The rest of the picture that a board is part of, such as its tree or its shelves. */
function drawnWith(part: Element): Element[] {
  const whole = part.parentElement;
  if (!whole?.closest('.frame-picture')) return [];
  const others = [...whole.children].filter((each) => each !== part && !each.matches('.editor'));
  return [...others, ...drawnWith(whole)];
}

/** All but the board that should stay in sight. */
function around(board: Element): DOMRect[] {
  const wordsAndControls =
    board
      .closest('.frame')
      ?.querySelectorAll(
        '.frame-foot :is(.button:not(.editor *), .choice, .slider, .scrubber, .hint, .verdict), .frame-words, .sentence',
      ) ?? [];
  return [...wordsAndControls, ...drawnWith(board)].flatMap(boxesOf);
}

/** Where a box hides least: never the anchor, then nothing around the board, its own cells, or the board. */
function bestBerth(box: DOMRect, anchor: SVGElement, cells: readonly Element[]): Berth {
  const board = boardOf(anchor);
  const weighed = (boxes: readonly DOMRect[], weight: number): [DOMRect, number][] =>
    boxes.map((each) => [each, weight]);
  const hidden: [DOMRect, number][] = [
    [anchor.getBoundingClientRect(), 1000],
    ...weighed(around(board), 12),
    ...weighed(cells.flatMap(boxesOf), 4),
    [board.getBoundingClientRect(), 2],
    [new DOMRect(0, 0, innerWidth, innerHeight), -8],
  ];
  const costs = BERTHS.map((berth) => {
    const place = placeIn(berth, anchor, box);
    const distance = Math.abs(place.top - beside(hidden[0][0], box, berth.side).top);
    return Math.round(
      hidden.reduce(
        (cost, [rect, weight]) => cost + weight * overlap(place, rect),
        DISTANCE_COST * distance,
      ),
    );
  });
  return BERTHS[costs.indexOf(Math.min(...costs))];
}

/** Holds a box beside a part of the board. It keeps to the side first chosen, so its controls stay put. */
export function usePlacement(
  ref: RefObject<HTMLElement>,
  handles: RefObject<Handles>,
  spot: Spot,
  cellsToSpare: RefObject<() => Element[]>,
): void {
  useLayoutEffect(() => {
    const box = ref.current;
    const anchor = handles.current?.elementAt(spot);
    if (!box || !anchor) return undefined;
    const size = box.getBoundingClientRect();
    const berth = bestBerth(size, anchor, cellsToSpare.current?.() ?? []);
    box.dataset.side = berth.side[1] > 0 ? 'below' : 'above';
    const place = (): void => {
      box.style.translate = '';
      const from = box.getBoundingClientRect();
      const to = placeIn(berth, anchor, from);
      // Present scales the whole figure.
      const scale = from.width / box.offsetWidth;
      box.style.translate = `${(to.left - from.left) / scale}px ${(to.top - from.top) / scale}px`;
    };
    place();
    const resizing = new ResizeObserver(place);
    for (const each of [box, anchor.ownerSVGElement, box.closest('.frame')])
      if (each) resizing.observe(each);
    addEventListener('scroll', place, true);
    return () => {
      resizing.disconnect();
      removeEventListener('scroll', place, true);
    };
  }, [ref, handles, spot, cellsToSpare]);
}
