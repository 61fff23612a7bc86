import type { Entry, Setup, Way } from '../catalogue/entry.ts';
import {
  amended,
  historyOf,
  pushed,
  REPLACING,
  type History,
  type StepKind,
} from '../state/history.ts';
import { interrupting } from '../model/state.ts';
import type { Steps } from '../state/host.ts';
import { Store } from '../page/store.ts';

const changed = (setup: Setup, changes: object): Setup => ({
  ...setup,
  changes: { ...setup.changes, ...interrupting({ ...setup.start, ...setup.changes }, changes) },
});

/** One figure in use: its setup and its undo history. */
export class Session extends Store<History<Setup>> {
  readonly steps: Steps = { last: 0 };

  constructor(setup: Setup) {
    super(historyOf(setup));
  }

  readonly update = (changes: object): void =>
    this.set(amended(this.value, changed(this.value.now, changes)));

  readonly act = (changes: object, kind?: StepKind): void =>
    this.set(pushed(this.value, changed(this.value.now, changes), kind));

  /** Moves to another setup, as a step for Undo. */
  replace(setup: Setup): void {
    this.set(pushed(this.value, setup, REPLACING));
  }

  /** False if the figure has no further to go that way. */
  click({ clicker }: Entry, way: Way): boolean {
    if (this.steps.click?.(way === 'forward')) return true;
    const { props, start, changes } = this.value.now;
    const next = clicker(way, { ...start, ...changes }, { props, lastStep: this.steps.last });
    if (next) this.act(next, 'clicker');
    return next !== null;
  }
}

/** For what is no figure of the catalogue, and so is neither linked nor saved. */
export function scratchSession(start: object = {}): Session {
  return new Session({ props: {}, start, changes: {} });
}
