import type { Clause, Formula, Literal } from './formula.ts';
import { Trail } from './trail.ts';

const slotOf = (literal: Literal): number => (literal > 0 ? 2 * literal : 1 - 2 * literal);

/** Unit propagation: when all but one of a clause's literals are false, the last must be true. */
export class Propagator {
  /** The formula's, in order, and then any that have been added. */
  readonly clauses: Clause[] = [];
  readonly trail: Trail;
  /** For each literal, the clauses that hold it. */
  readonly #holding: number[][];
  /** How many facts have had their effect. */
  #done = 0;

  constructor({ variables, clauses }: Formula) {
    this.trail = new Trail(variables);
    this.#holding = Array.from({ length: 2 * variables + 2 }, () => []);
    for (const clause of clauses) this.add(clause);
  }

  /** Returns its index. */
  add(written: Clause): number {
    // A literal written twice would count as two that are open.
    const mayRepeat = written.length > 2 || written[0] === written[1];
    const clause = mayRepeat ? [...new Set(written)] : written;
    const index = this.clauses.push(clause) - 1;
    for (const literal of clause) this.#holding[slotOf(literal)].push(index);
    return index;
  }

  /** Acts on the clauses that are too short to wait for news. Returns one that is false, if any is. */
  start(): number | null {
    const conflict = this.clauses.findIndex(
      (clause, index) => clause.length < 2 && !this.#check(index),
    );
    return conflict < 0 ? this.propagate() : conflict;
  }

  /** Adds every fact that is forced. Returns a clause whose literals are all false, if it comes to one. */
  propagate(): number | null {
    const { facts } = this.trail;
    while (this.#done < facts.length) {
      const { literal } = facts[this.#done++];
      for (const index of this.#holding[slotOf(-literal)]) if (!this.#check(index)) return index;
    }
    return null;
  }

  backTo(level: number): void {
    this.trail.backTo(level);
    this.#done = Math.min(this.#done, this.trail.facts.length);
  }

  // #region check
  /** False if every literal of the clause is false. */
  #check(index: number): boolean {
    let open = 0;
    for (const literal of this.clauses[index]) {
      const truth = this.trail.truthOf(literal);
      if (truth < 0) continue;
      if (truth > 0 || open) return true;
      open = literal;
    }
    if (!open) return false;
    this.trail.add(open, index);
    return true;
  }
  // #endregion
}
