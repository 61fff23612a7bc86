import type { Engine } from '../propagate/engine.ts';

/** Looking over this many cells takes about as long as one revision. */
export const CELLS_PER_REVISION = 8;

/** The work that all the parts of one search have done between them, held against a limit. */
export class SearchBudget {
  guesses = 0;
  cellsScanned = 0;
  /** Set once the budget has been seen to run out. */
  gaveUp = false;
  readonly engines: Engine[] = [];

  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get revisions(): number {
    return this.engines.reduce((sum, engine) => sum + engine.revisions, 0);
  }

  /** In revisions, with the other work counted in. */
  get spent(): number {
    return this.revisions + this.cellsScanned / CELLS_PER_REVISION;
  }

  mustStop(): boolean {
    this.gaveUp = this.spent >= this.#limit;
    return this.gaveUp;
  }
}
