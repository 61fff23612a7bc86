import { isSingle, type DigitSet } from '../digits/digit-set.ts';

/**
 * A log of changes to the candidates. Search backtracks by reading it backwards, which costs only as
 * much as has changed, where a copy at every guess would cost as much as the grid.
 */
export class Trail {
  readonly #candidates: DigitSet[];
  /** Pairs of a cell and the candidates it had, oldest change first. */
  readonly #log: number[] = [];

  constructor(candidates: DigitSet[]) {
    this.#candidates = candidates;
  }

  record(cell: number, before: DigitSet): void {
    this.#log.push(cell, before);
  }

  mark(): number {
    return this.#log.length;
  }

  undoTo(mark: number): void {
    const log = this.#log;
    for (let i = log.length - 2; i >= mark; i -= 2) this.#candidates[log[i]] = log[i + 1];
    log.length = mark;
  }

  /** The cells that have come down to one candidate, in the order that they did. */
  pinnedCells(): number[] {
    const changed = this.#log.filter((_, index) => index % 2 === 0);
    const byLastChange = [...new Set(changed.reverse())].reverse();
    return byLastChange.filter((cell) => isSingle(this.#candidates[cell]));
  }
}
