import { isSingle, type DigitSet } from '../digits/digit-set.ts';
import { MAX_LENGTH } from '../digits/sum-table.ts';
import { placedDigits } from './filter.ts';
import { supportByMatching } from './matching.ts';

// The open cells' candidates, and those that some arrangement has been seen to use.
const options = new Uint16Array(MAX_LENGTH);
const supported = new Uint16Array(MAX_LENGTH);

/** Whether two cells can share out the two digits of a set. */
function canShare(first: DigitSet, second: DigitSet, pair: DigitSet): boolean {
  return (first & pair) !== 0 && (second & pair) !== 0 && ((first | second) & pair) === pair;
}

function supportPair(pair: DigitSet): void {
  const low = pair & -pair;
  const high = pair ^ low;
  if (options[0] & low && options[1] & high) {
    supported[0] |= low;
    supported[1] |= high;
  }
  if (options[0] & high && options[1] & low) {
    supported[0] |= high;
    supported[1] |= low;
  }
}

function supportTriple(triple: DigitSet): void {
  const first = options[0];
  const second = options[1];
  const third = options[2];
  for (let untried = triple; untried !== 0; untried &= untried - 1) {
    const digit = untried & -untried;
    const pair = triple ^ digit;
    if (first & digit && canShare(second, third, pair)) supported[0] |= digit;
    if (second & digit && canShare(first, third, pair)) supported[1] |= digit;
    if (third & digit && canShare(first, second, pair)) supported[2] |= digit;
  }
}

/** A matching costs far more than seeing that a set cannot fit, or has nothing new to support. */
function isWorthMatching(set: DigitSet, count: number): boolean {
  let unsupported = 0;
  for (let i = 0; i < count; i++) {
    if ((options[i] & set) === 0) return false;
    unsupported |= options[i] & ~supported[i];
  }
  return (unsupported & set) !== 0;
}

/**
 * Keeps a digit in a cell only if some whole arrangement of the group puts it there, which is
 * generalised arc consistency.
 */
export function exactFilter(
  cells: Uint16Array,
  length: number,
  sets: readonly DigitSet[],
): boolean {
  const placed = placedDigits(cells, length);
  let count = 0;
  let available = placed;
  for (let i = 0; i < length; i++) {
    if (isSingle(cells[i])) continue;
    available |= cells[i];
    options[count] = cells[i];
    supported[count++] = 0;
  }
  if (count === 0) return sets.includes(placed);

  for (let i = 0; i < sets.length; i++) {
    const set = sets[i];
    if ((set & placed) !== placed || (set & available) !== set) continue;
    const rest = set ^ placed;
    if (count === 1) supported[0] |= rest;
    else if (count === 2) supportPair(rest);
    else if (count === 3) supportTriple(rest);
    else if (isWorthMatching(rest, count)) supportByMatching(options, count, rest, supported);
  }
  if (supported[0] === 0) return false;

  for (let i = 0, open = 0; i < length; i++) {
    if (!isSingle(cells[i])) cells[i] = supported[open++];
  }
  return true;
}
