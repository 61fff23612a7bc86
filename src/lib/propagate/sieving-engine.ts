import { ALL_DIGITS } from '../digits/digit-set.ts';
import { usableFor } from './by-table.ts';
import { Engine } from './engine.ts';
import { GroupQueue } from './queue.ts';
import { sieve, type Sieved } from './sieve.ts';

/**
 * The engine with its work in a faster order, cheapest first. Each waiting group is sieved, and its
 * filter is put off until nothing is left to sieve. The fixpoint is the same in any order.
 */
export class SievingEngine extends Engine {
  /** Groups that have been sieved, and wait for their filter. Empty between calls of `settle`. */
  readonly #later = new GroupQueue(this.network.groups.length);
  /** Most of those are finished by another sieving while they wait. */
  readonly #lastSieved = new Array<Sieved>(this.network.groups.length);

  /** Before any mark: each cell keeps the digits that its clues can use, and every group waits. */
  startFromClues(): void {
    const { candidates, network } = this;
    for (let group = 0; group < network.groups.length; group++) {
      const { cells } = network.groups[group];
      if (network.sums[group] === 0) continue;
      const usable = usableFor(network.sums[group], cells.length, ALL_DIGITS);
      for (let i = 0; i < cells.length; i++) candidates[cells[i]] &= usable;
    }
    this.enqueueAll();
  }

  override settle(): boolean {
    const { queue } = this;
    const later = this.#later;
    for (;;) {
      while (!queue.isEmpty) {
        const group = queue.take();
        const sieved = sieve(this, group);
        this.revisions++;
        if (sieved === 'failed') return this.fail(group);
        if (sieved === 'partly') later.add(group);
        this.#lastSieved[group] = sieved;
      }
      if (later.isEmpty) return true;
      const group = later.take();
      if (this.#lastSieved[group] === 'partly' && !this.revise(group)) return false;
    }
  }

  protected override fail(group: number): false {
    this.#later.clear();
    return super.fail(group);
  }
}
