import type { Network } from './network.ts';
import { lowest } from './ordering.ts';
import type { Domains, Value } from './problem.ts';

/** One move of a local search. */
export interface Repair {
  readonly variable: number;
  readonly before: Value;
  /** How many conflicts each of its values would have had. */
  readonly conflicts: (value: Value) => number;
}

type Chooser = <Item>(items: readonly Item[]) => Item;

/** Minton's min-conflicts. Every variable always has a value, and one at a time is moved. */
export class MinConflicts {
  readonly assignment: Value[];
  /** The variables that have a conflict, and another value to go to. */
  troubled: readonly number[];
  readonly #network: Network;
  readonly #domains: Domains;
  readonly #pick: Chooser;

  /** `pick` chooses at random. */
  constructor(network: Network, domains: Domains, pick: Chooser) {
    [this.#network, this.#domains, this.#pick] = [network, domains, pick];
    this.assignment = domains.map((values) => pick(values));
    this.troubled = this.#inConflict();
  }

  /** It may never end, so the caller must know when to give up. */
  *repairs(): Generator<Repair> {
    const { assignment } = this;
    const [domains, pick] = [this.#domains, this.#pick];
    // #region loop
    while (this.troubled.length > 0) {
      const variable = pick(this.troubled);
      const conflicts = this.#conflictsOf(variable);
      const best = lowest(domains[variable], conflicts);
      const before = assignment[variable];
      assignment[variable] = pick(best);
      this.troubled = this.#inConflict();
      yield { variable, before, conflicts };
    }
    // #endregion
  }

  /** The constraints that do not hold. */
  broken(): number[] {
    const { relations } = this.#network;
    const clashes = (constraint: number, variable: number): boolean =>
      relations[constraint].conflicts(variable, this.assignment)?.(this.assignment[variable]) !== 0;
    return [...relations.keys()].filter((each) =>
      relations[each].scope.some((variable) => clashes(each, variable)),
    );
  }

  /** A local minimum: any move of a variable in conflict would make things worse. */
  isStuck(): boolean {
    const { troubled } = this;
    const staysPut = (variable: number): boolean =>
      lowest(this.#domains[variable], this.#conflictsOf(variable)).every(
        (value) => value === this.assignment[variable],
      );
    return troubled.length > 0 && troubled.every(staysPut);
  }

  #inConflict(): number[] {
    return [...this.assignment.keys()].filter(
      (variable) =>
        this.#domains[variable].length > 1 &&
        this.#conflictsOf(variable)(this.assignment[variable]) > 0,
    );
  }

  #conflictsOf(variable: number): (value: Value) => number {
    const counters = this.#network.arcsAt[variable].map(({ constraint }) =>
      this.#network.relations[constraint].conflicts(variable, this.assignment),
    );
    return (value) => counters.reduce((sum, count) => sum + (count?.(value) ?? 0), 0);
  }
}
