import { ALL_DIGITS, unionOf, type DigitSet } from '../digits/digit-set.ts';
import { startingCandidates, type Candidates } from '../propagate/candidates.ts';
import { SievingEngine } from '../propagate/sieving-engine.ts';
import type { Strength } from '../propagate/strength.ts';
import { valueIn } from '../puzzle/clues.ts';
import { groupsByCell, type Puzzle, type Solution } from '../puzzle/model.ts';

/** A cell can lose all its digits but one, and they may go one at a time. */
const MOST_STRIKES_PER_CELL = 8;
const DIGIT_BITS = 9;

/** How propagation got from an answer's clues to their fixpoint. */
class Derivation {
  answer: Solution;
  /** For each cell, the digits that its clues can use. */
  readonly opening: Int32Array;
  /** Oldest first. Each is a cell's index, followed by nine bits for the digits that it lost. */
  readonly strikes: Int32Array;
  /** The group that made each strike. */
  readonly reasons: Int32Array;
  length = 0;

  constructor(start: Candidates) {
    this.answer = start.map(() => 0);
    this.opening = Int32Array.from(start);
    this.strikes = new Int32Array(MOST_STRIKES_PER_CELL * start.length);
    this.reasons = new Int32Array(this.strikes.length);
  }

  note(cell: number, digits: DigitSet, reason: number): void {
    this.strikes[this.length] = (cell << DIGIT_BITS) | digits;
    this.reasons[this.length++] = reason;
  }
}

/**
 * Propagates the clues of answers that are much like the one it has kept. The fixpoint does not
 * depend on the order of work, so a strike that owes nothing to a changed clue is simply made again,
 * and the engine revises only the groups that the change has reached.
 */
export class IncrementalPropagator {
  readonly #engine: SievingEngine;
  readonly #start: Candidates;
  readonly #groupsAt: readonly (readonly number[])[];
  /** For each group, the digits that its clue can use. */
  readonly #usable: Int32Array;
  /** Groups that have a new clue, or know less than they did at this point of the kept derivation. */
  readonly #isShaken: Uint8Array;
  #kept: Derivation;
  #trial: Derivation;
  /** The groups that have the trial's clue in place of the kept one. */
  #reclued: number[] = [];

  constructor(layout: Puzzle, strength: Strength) {
    this.#engine = new SievingEngine(layout, {
      strength,
      observer: (event) => {
        if (event.type === 'strike') this.#trial.note(event.cell, event.digits, event.reason);
      },
    });
    const { groups } = this.#engine.network;
    this.#start = startingCandidates(layout);
    this.#groupsAt = groupsByCell(layout);
    this.#usable = new Int32Array(groups.length).fill(ALL_DIGITS);
    this.#isShaken = new Uint8Array(groups.length);
    this.#kept = new Derivation(this.#start);
    this.#trial = new Derivation(this.#start);
  }

  /** The cells in which an answer differs from the kept one. */
  changesIn(answer: Solution): number[] {
    const kept = this.#kept.answer;
    const cells: number[] = [];
    for (let cell = 0; cell < kept.length; cell++)
      if (answer[cell] !== kept[cell]) cells.push(cell);
    return cells;
  }

  /** The fixpoint of an answer's clues, which holds until the next trial. It must repeat no digit in a group. */
  tryOut(answer: Solution, changes: readonly number[] = this.changesIn(answer)): Candidates {
    for (const group of this.#reclued) this.#setClue(group, this.#kept.answer);
    this.#reclued = [];
    this.#isShaken.fill(0);
    this.#trial.answer = answer;
    for (const cell of changes) for (const group of this.#groupsAt[cell]) this.#reclue(group);
    this.#reopen();
    this.#replay();
    this.#engine.settle();
    return this.#engine.candidates;
  }

  /** Makes an answer the one that later ones are derived from, and gives its fixpoint. */
  keep(answer: Solution): Candidates {
    if (answer !== this.#trial.answer || this.#reclued.length === 0) this.tryOut(answer);
    [this.#kept, this.#trial, this.#reclued] = [this.#trial, this.#kept, []];
    return this.#engine.candidates;
  }

  #setClue(group: number, answer: Solution): void {
    const { network } = this.#engine;
    network.setClue(group, valueIn(network.groups[group], answer));
    this.#usable[group] = unionOf(network.setsOf(group));
  }

  /** A blank one-cell run gets no clue, as it would give its digit away. */
  #reclue(index: number): void {
    const group = this.#engine.network.groups[index];
    const { answer } = this.#trial;
    if (this.#isShaken[index] || (group.cells.length === 1 && group.clue === null)) return;
    if (valueIn(group, answer) === valueIn(group, this.#kept.answer)) return;
    this.#setClue(index, answer);
    this.#reclued.push(index);
    this.#shake(index);
  }

  /** Takes every cell back to the digits that its clues can use. */
  #reopen(): void {
    const { network, candidates } = this.#engine;
    const before = this.#kept.opening;
    const { opening } = this.#trial;
    opening.set(before);
    for (const group of this.#reclued) {
      for (const cell of network.groups[group].cells) {
        const groups = this.#groupsAt[cell];
        opening[cell] = this.#start[cell];
        for (const other of groups) opening[cell] &= this.#usable[other];
        if (opening[cell] & ~before[cell]) for (const other of groups) this.#shake(other);
        else if (opening[cell] !== before[cell])
          for (const other of groups) this.#engine.enqueue(other);
      }
    }
    for (let cell = 0; cell < opening.length; cell++) candidates[cell] = opening[cell];
  }

  /** Repeats the kept strikes, except a shaken group's. Each one left out shakes the groups of its cell. */
  #replay(): void {
    const { candidates } = this.#engine;
    const { strikes, reasons, length } = this.#kept;
    const trial = this.#trial;
    const isShaken = this.#isShaken;
    trial.length = 0;
    for (let i = 0; i < length; i++) {
      const cell = strikes[i] >> DIGIT_BITS;
      const digits = strikes[i] & candidates[cell];
      if (digits === 0) continue;
      if (isShaken[reasons[i]]) {
        for (const group of this.#groupsAt[cell]) this.#shake(group);
      } else {
        candidates[cell] ^= digits;
        trial.note(cell, digits, reasons[i]);
      }
    }
  }

  #shake(group: number): void {
    if (this.#isShaken[group]) return;
    this.#isShaken[group] = 1;
    this.#engine.enqueue(group);
  }
}
