import { seededRandom } from '../../../design/random.ts';
import type { Puzzle } from '../../../puzzle/model.ts';
import { reviseInOrder } from './free-order.ts';

/** The runs in the order they were revised. */
export type Order = readonly number[];

/** A reader's routes to the union rule's fixpoint. */
export interface Attempts {
  readonly order: Order;
  /** The orders that got there. */
  readonly endings: readonly Order[];
}

export function runsWithWork(puzzle: Puzzle, order: Order): number[] {
  return reviseInOrder(puzzle, order, 'union').withWork;
}

export function reachesFixpoint(puzzle: Puzzle, order: Order): boolean {
  return runsWithWork(puzzle, order).length === 0;
}

export function withOrder(puzzle: Puzzle, { endings }: Attempts, order: Order): Attempts {
  return { order, endings: reachesFixpoint(puzzle, order) ? [...endings, order] : endings };
}

/** With no revision to take back, it returns to the end of the attempt before. */
export function withoutLastRevision(puzzle: Puzzle, { order, endings }: Attempts): Attempts {
  return {
    order: order.length > 0 ? order.slice(0, -1) : (endings.at(-1) ?? []),
    endings: reachesFixpoint(puzzle, order) ? endings.slice(0, -1) : endings,
  };
}

/** Carries an order on to the fixpoint, choosing at random among the runs that have work. */
export function finishAtRandom(puzzle: Puzzle, start: Order, seed: number): Order {
  const random = seededRandom(seed);
  const order = [...start];
  for (;;) {
    const withWork = runsWithWork(puzzle, order);
    if (withWork.length === 0) return order;
    order.push(random.pick(withWork));
  }
}
