import type { Changes, Entry, Setup, Way } from '../catalogue/entry.ts';
import {
  amended,
  historyOf,
  pushed,
  REPLACING,
  type History,
  type StepKind,
} from '../state/history.ts';
import type { Host, Steps } from '../state/host.ts';
import { undoOf } from '../state/undo.ts';
import { Store } from '../store.ts';

const changed = (setup: Setup, changes: object): Setup => ({
  ...setup,
  changes: { ...setup.changes, ...(changes as Changes) },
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

  /** What a host hands to the figure, for the history that it is drawing. */
  controls(
    history: History<Setup>,
  ): Pick<Host, 'update' | 'act' | 'steps' | 'undo' | 'undoKeeping'> {
    const { update, act, steps } = this;
    const set = (next: History<Setup>): void => this.set(next);
    return {
      ...{ update, act, steps },
      undo: undoOf(history, set),
      undoKeeping: (field) =>
        undoOf(history, set, ({ changes }) => changes[field] === history.now.changes[field]),
    };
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
