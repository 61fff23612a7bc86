import { digitsOf, has, total, unionOf, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { linesOf, supportedBySet, type RunCells } from '../../../lib/explain/support.ts';
import { WIDTH, type GraphLayout, type Point } from './geometry.ts';

const MIDDLE = 246;
/** By the number of cells in a ring: its share of the width, and half its height. */
const SHARES = [0, 1, 2.4, 3.2, 4.4, 5];
const HALF_HEIGHTS = [0, 52, 88, 112, 112, 116];
const NODE_ROOM = 30;

interface Ring {
  readonly cells: readonly number[];
  readonly digits: DigitSet;
}

/** Cells that loops join, with the digits that they share. With no arrangement, all are one ring. */
function ringsOf(run: RunCells, set: DigitSet): Ring[] {
  const supported = supportedBySet(run, set);
  if (supported.includes(0)) return [{ cells: [...run.keys()], digits: set }];
  return supported.reduce<Ring[]>((rings, digits, cell) => {
    const met = rings.filter((ring) => ring.digits & digits);
    const joined = {
      cells: [...met.flatMap((ring) => ring.cells), cell],
      digits: unionOf([digits, ...met.map((ring) => ring.digits)]),
    };
    return [...rings.filter((ring) => !met.includes(ring)), joined].sort(
      (a, b) => Math.min(...a.cells) - Math.min(...b.cells),
    );
  }, []);
}

function ordersOf<Thing>(things: readonly Thing[]): Thing[][] {
  if (things.length === 0) return [[]];
  return things.flatMap((first, at) =>
    ordersOf(things.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}

function seatsRound(size: number, left: number, width: number): Point[] {
  const down = HALF_HEIGHTS[size];
  const across = Math.min(width / 2 - NODE_ROOM, 1.4 * down);
  return Array.from({ length: 2 * size }, (_, seat) => {
    const angle = Math.PI * (size === 1 ? seat - 0.5 : seat / size);
    const [x, y] = [left + width / 2 + across * Math.cos(angle), MIDDLE + down * Math.sin(angle)];
    return { x: Math.round(x), y: Math.round(y) };
  });
}

/** The graph untangled: cells and digits by turns round each ring, seated so that the lines are short. */
export function inRings(run: RunCells, set: DigitSet): GraphLayout {
  const rings = ringsOf(run, set);
  const shares = rings.map(({ cells }) => SHARES[cells.length]);
  const unit = WIDTH / total(shares);
  const seats = rings.map(({ cells }, at) =>
    seatsRound(cells.length, total(shares.slice(0, at)) * unit, shares[at] * unit),
  );
  // Until a ring is seated, its first seat stands for all of it.
  const sockets = run.map((_, cell) => seats[rings.findIndex((r) => r.cells.includes(cell))][0]);
  const homes: Record<number, Point> = Object.fromEntries(
    digitsOf(set).map((digit) => [digit, seats[rings.findIndex((r) => has(r.digits, digit))][0]]),
  );
  const lines = linesOf(run);

  function seatRing({ cells, digits }: Ring, at: number): void {
    const own = digitsOf(digits);
    function sit(cellSeats: readonly Point[], digitSeats: readonly Point[]): number {
      cells.forEach((cell, index) => (sockets[cell] = cellSeats[index]));
      own.forEach((digit, index) => (homes[digit] = digitSeats[index]));
      return lines.reduce(
        (sum, { cell, digit }) =>
          sum + (sockets[cell].x - homes[digit].x) ** 2 + (sockets[cell].y - homes[digit].y) ** 2,
        0,
      );
    }
    const turns = [0, 1].map((turn) => ordersOf(seats[at].filter((_, seat) => seat % 2 === turn)));
    let best = { cost: Infinity, cellSeats: turns[0][0], digitSeats: turns[1][0] };
    for (const [forCells, forDigits] of [turns, turns.toReversed()])
      for (const cellSeats of forCells)
        for (const digitSeats of forDigits) {
          const cost = sit(cellSeats, digitSeats);
          if (cost < best.cost) best = { cost, cellSeats, digitSeats };
        }
    sit(best.cellSeats, best.digitSeats);
  }
  rings.forEach(seatRing);
  return { sockets, homes, isLoose: true };
}
