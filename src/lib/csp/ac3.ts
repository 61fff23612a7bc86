import type { Arc, Network } from './network.ts';
import type { Value } from './problem.ts';
import type { Relation } from './relation.ts';

type Supports = Network<Pick<Relation, 'scope' | 'supported'>>;

/** Values that a variable has lost. The reason is the arc's constraint. */
export interface Strike {
  readonly arc: Arc;
  readonly lost: readonly Value[];
}

export interface Revision extends Strike {
  /** The arcs that have rejoined the queue. */
  readonly woken: readonly Arc[];
}

/** First come, first served, and no arc waits twice. */
export class ArcQueue {
  #line: Arc[] = [];
  #front = 0;
  readonly #isWaiting: boolean[] = [];

  constructor(arcs: readonly Arc[]) {
    this.add(arcs);
  }

  get isEmpty(): boolean {
    return this.#front === this.#line.length;
  }

  get waiting(): Arc[] {
    return this.#line.slice(this.#front);
  }

  /** Returns those that were not waiting already. */
  add(arcs: readonly Arc[]): Arc[] {
    const added = arcs.filter(({ index }) => !this.#isWaiting[index]);
    for (const arc of added) {
      this.#isWaiting[arc.index] = true;
      this.#line.push(arc);
    }
    return added;
  }

  take(): Arc {
    const arc = this.#line[this.#front++];
    this.#isWaiting[arc.index] = false;
    if (this.#front > this.#isWaiting.length) [this.#line, this.#front] = [this.waiting, 0];
    return arc;
  }

  /** Puts an arc at the front, whether or not it was waiting. */
  hurry(arc: Arc): void {
    this.#isWaiting[arc.index] = true;
    [this.#line, this.#front] = [[arc, ...this.waiting.filter((other) => other !== arc)], 0];
  }
}

const NONE: readonly never[] = [];

/** Keeps only these of a variable's values, and returns the rest. */
export function narrow(
  domains: (readonly Value[])[],
  variable: number,
  kept: readonly Value[],
): readonly Value[] {
  const before = domains[variable];
  if (kept.length === before.length) return NONE;
  domains[variable] = kept;
  const stays = new Set(kept);
  return before.filter((value) => !stays.has(value));
}

/** Strikes the values of the arc's variable that have no support, and returns them. */
export function revise(
  network: Supports,
  domains: (readonly Value[])[],
  { constraint, variable }: Arc,
): readonly Value[] {
  return narrow(domains, variable, network.relations[constraint].supported(variable, domains));
}

/** Mackworth's AC-3, for constraints of any width. It narrows `domains` until the queue, or a domain, is empty. */
export function* ac3(
  network: Supports,
  domains: (readonly Value[])[],
  queue: ArcQueue,
): Generator<Revision> {
  const relyingOn = (arc: Arc): Arc[] => network.arcsRelyingOn(arc.variable, arc.constraint);
  // #region loop
  while (!queue.isEmpty) {
    const arc = queue.take();
    const lost = revise(network, domains, arc);
    if (lost.length === 0) {
      yield { arc, lost, woken: NONE };
      continue;
    }
    if (domains[arc.variable].length === 0) {
      yield { arc, lost, woken: NONE };
      return;
    }
    const woken = queue.add(relyingOn(arc));
    yield { arc, lost, woken };
  }
  // #endregion
}
