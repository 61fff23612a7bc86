import { lowest, type DigitSet } from '../digits/digit-set.ts';
import { MAX_LENGTH } from '../digits/sum-table.ts';

// Shared between calls: this runs in the solver's innermost loop, where allocation would show.
const holderOf = new Uint8Array(MAX_LENGTH + 1);
const digitIn = new Uint16Array(MAX_LENGTH);
const reach = new Uint16Array(MAX_LENGTH);
let unassigned: DigitSet = 0;
let unvisited: DigitSet = 0;

// #region assign
/** Gives a cell a digit, moving other cells to other digits if it must. */
function assign(options: Uint16Array, cell: number): boolean {
  const free = options[cell] & unassigned;
  let digit = free & -free;
  unassigned ^= digit;
  while (digit === 0) {
    const taken = options[cell] & unvisited;
    if (taken === 0) return false;
    const wanted = taken & -taken;
    unvisited ^= wanted;
    if (assign(options, holderOf[lowest(wanted)])) digit = wanted;
  }
  holderOf[lowest(digit)] = cell;
  digitIn[cell] = digit;
  return true;
}
// #endregion

/**
 * Adds to `supported` the digits that each cell takes in some arrangement of `set`, without
 * listing the arrangements. It finds one; any other differs from it by cells passing digits round
 * a cycle. So a cell can take another's digit just when a chain leads from that cell back to it.
 * This is Régin's filter for all-different, with a transitive closure to find the cycles.
 */
export function supportByMatching(
  options: Uint16Array,
  count: number,
  set: DigitSet,
  supported: Uint16Array,
): boolean {
  unassigned = set;
  for (let cell = 0; cell < count; cell++) {
    unvisited = set;
    if (!assign(options, cell)) return false;
  }

  // #region loops
  for (let cell = 0; cell < count; cell++) reach[cell] = options[cell] & set;
  for (let via = 0; via < count; via++) {
    for (let cell = 0; cell < count; cell++) {
      if (reach[cell] & digitIn[via]) reach[cell] |= reach[via];
    }
  }

  // Two cells lie on a common cycle just when they reach the same digits.
  for (let cell = 0; cell < count; cell++) {
    let cycle = 0;
    for (let other = 0; other < count; other++) {
      if (reach[other] === reach[cell]) cycle |= digitIn[other];
    }
    supported[cell] |= options[cell] & cycle;
  }
  // #endregion
  return true;
}
