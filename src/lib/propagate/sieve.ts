import { ALL_DIGITS, isSingle, lowest, only, sumOf, type DigitSet } from '../digits/digit-set.ts';
import { MAX_LENGTH } from '../digits/sum-table.ts';
import { partnersOf, usableFor } from './by-table.ts';
import type { Engine } from './engine.ts';

/** 'partly' leaves something that the group's filter might still strike. */
export type Sieved = 'wholly' | 'partly' | 'failed';

/** The open cells of the group in hand. One buffer serves all, as revisions never nest. */
const open = new Int32Array(MAX_LENGTH + 1);

/** Which cells are open is too hard for a processor to predict, so it is looked up and not tested. */
const IS_OPEN = Uint8Array.from({ length: ALL_DIGITS + 1 }, (_, set) => Number(!isSingle(set)));

function sieveSingle(engine: Engine, group: number, sum: number, unused: DigitSet): Sieved {
  const last = sum >= 1 && sum <= 9 ? engine.candidates[open[0]] & unused & only(sum) : 0;
  if (last === 0) return 'failed';
  engine.narrow(open[0], last, group);
  return 'wholly';
}

function sievePair(engine: Engine, group: number, sum: number, unused: DigitSet): Sieved {
  const { candidates } = engine;
  const first = candidates[open[0]] & unused & partnersOf(candidates[open[1]] & unused, sum);
  if (first === 0) return 'failed';
  engine.narrow(open[0], first, group);
  engine.narrow(open[1], partnersOf(first, sum), group);
  return 'wholly';
}

/** Each digit of the first cell leaves a pair. */
function sieveTriple(engine: Engine, group: number, sum: number, unused: DigitSet): Sieved {
  const { candidates } = engine;
  const seconds = candidates[open[1]] & unused;
  const thirds = candidates[open[2]] & unused;
  let first = 0;
  let second = 0;
  let third = 0;
  let untried = candidates[open[0]] & usableFor(sum, 3, unused);
  for (; untried !== 0; untried &= untried - 1) {
    const digit = untried & -untried;
    const rest = sum - lowest(digit);
    const fitting = seconds & ~digit & partnersOf(thirds & ~digit, rest);
    // All ones if any digit fits, and otherwise none.
    first |= digit & (-fitting >> 31);
    second |= fitting;
    third |= partnersOf(fitting, rest);
  }
  if (first === 0) return 'failed';
  engine.narrow(open[0], first, group);
  engine.narrow(open[1], second, group);
  engine.narrow(open[2], third, group);
  return 'wholly';
}

/**
 * The cheap part of revising a sum. Placed digits come off the clue, and tables say what the open
 * cells can make of the rest. It strikes nothing that the engine's filter would not.
 */
export function sieve(engine: Engine, group: number): Sieved {
  const { candidates, strength, network } = engine;
  const { cells } = network.groups[group];
  const clue = network.sums[group];
  if (clue === 0) return 'partly';
  let placed = 0;
  let tally = 0;
  let available = 0;
  let count = 0;
  for (let i = 0; i < cells.length; i++) {
    const set = candidates[cells[i]];
    const digit = set & (IS_OPEN[set] - 1);
    open[count] = cells[i];
    count += IS_OPEN[set];
    available |= set;
    placed |= digit;
    tally += digit;
  }
  const sum = clue - sumOf(placed);
  const unused = ALL_DIGITS & ~placed;
  // Adding bits and joining them differ just when a digit is placed twice.
  if (tally !== placed || sum < 0) return 'failed';
  if (count === 0) return sum === 0 ? 'wholly' : 'failed';
  if (count === 1) return sieveSingle(engine, group, sum, unused);
  if (count === 2 && strength === 'exact') return sievePair(engine, group, sum, unused);
  if (count === 3 && strength === 'exact') return sieveTriple(engine, group, sum, unused);

  const usable = usableFor(sum, count, strength === 'union' ? unused : available & unused);
  let stillOpen = 0;
  for (let i = 0; i < count; i++) {
    const kept = candidates[open[i]] & usable;
    if (kept === 0) return 'failed';
    stillOpen += IS_OPEN[kept];
    engine.narrow(open[i], kept, group);
  }
  if (stillOpen < count) return sieve(engine, group);
  return strength === 'union' ? 'wholly' : 'partly';
}
