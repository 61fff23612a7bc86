import { relink, ringOf, unlink, type Ring } from '../../../lib/xcc/ring.ts';

export const NAMES = ['start', 'A', 'B', 'C', 'D'];

export interface Dance {
  readonly ring: Ring;
  /** The nodes that the reader has taken out, in order. */
  readonly out: readonly number[];
}

/** What a clicker shows: two nodes out, and back in the right order. */
const TOUR = [2, 3, 3, 2];

/** Each press takes a node out, or puts it back. */
export function dance(presses: readonly number[]): Dance {
  const ring = ringOf(NAMES.length - 1);
  let out: number[] = [];
  for (const node of presses) {
    const isReturning = out.includes(node);
    (isReturning ? relink : unlink)(ring, node);
    out = isReturning ? out.filter((other) => other !== node) : [...out, node];
  }
  return { ring, out };
}

/** The next node of the tour or, off the tour, the one whose turn it is to go back. */
export function nextPress(presses: readonly number[]): number | undefined {
  const isOnTour = presses.every((node, index) => node === TOUR[index]);
  return isOnTour ? TOUR.at(presses.length) : dance(presses).out.at(-1);
}

/** The nodes met by following links from the start. A broken list may never lead back there. */
export function walk(links: Int32Array): number[] {
  const met: number[] = [];
  for (let node = links[0]; node !== 0 && !met.includes(node); node = links[node]) met.push(node);
  return met;
}

export function isWhole({ ring, out }: Dance): boolean {
  const expected = [...NAMES.keys()].filter((node) => node > 0 && !out.includes(node)).join();
  return walk(ring.next).join() === expected && walk(ring.previous).reverse().join() === expected;
}
