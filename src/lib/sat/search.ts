import type { Formula, Literal } from './formula.ts';
import { lessonOf, type Lesson } from './lesson.ts';
import { Propagator } from './propagator.ts';

/** How a search goes on. After a conflict it jumps, if it learns, and otherwise denies its last guess. */
export type Move =
  | { readonly kind: 'start' }
  | { readonly kind: 'guess'; readonly literal: Literal }
  | { readonly kind: 'deny'; readonly literal: Literal }
  | { readonly kind: 'jump'; readonly literal: Literal; readonly lesson: Lesson };

/** A move, and what propagation made of it. Meanwhile the trail holds each fact with its reason. */
export interface Step {
  readonly move: Move;
  /** The index of a clause that is false, if there is one. */
  readonly conflict: number | null;
}

const isConflict = (clause: number | null): clause is number => clause !== null;

/** Conflict-driven clause learning, or with learning off the plain backtracking of DPLL. It guesses that the first open variable is true. */
export class ClauseSearch extends Propagator {
  readonly #learns: boolean;

  constructor(formula: Formula, learns: boolean) {
    super(formula);
    this.#learns = learns;
  }

  /** It ends on a full trail, which is a model, or on a conflict that no guess is to blame for. */
  *steps(): Generator<Step> {
    const { trail } = this;
    let move: Move = { kind: 'start' };
    let conflict = this.start();
    // #region loop
    for (;;) {
      yield { move, conflict };
      if (!isConflict(conflict)) {
        if (trail.isFull) return;
        move = this.#guess(trail.firstOpen);
      } else if (trail.level === 0) {
        return;
      } else if (this.#learns) {
        move = this.#jump(lessonOf(this, conflict));
      } else {
        move = this.#deny(trail.lastGuess);
      }
      conflict = this.propagate();
    }
    // #endregion
  }

  #guess(literal: Literal): Move {
    this.trail.guess(literal);
    return { kind: 'guess', literal };
  }

  #deny(guess: Literal): Move {
    this.backTo(this.trail.level - 1);
    this.trail.add(-guess);
    return { kind: 'deny', literal: -guess };
  }

  #jump(lesson: Lesson): Move {
    const [literal] = lesson.clause;
    this.backTo(lesson.level);
    this.trail.add(literal, this.add(lesson.clause));
    return { kind: 'jump', literal, lesson };
  }
}
