import type { Clause, Literal } from './formula.ts';

/** A literal that is taken to be true, and why. */
export interface Fact {
  readonly literal: Literal;
  /** How many guesses stood when it was added: its decision level. */
  readonly level: number;
  /** The clause that forced it, by its index. A guess has none, and nor has the denial of a guess that failed. */
  readonly reason?: number;
}

/** The facts so far, in the order that they were found. */
export class Trail {
  readonly facts: Fact[] = [];
  /** The fact about each variable, while there is one. */
  readonly #about: Fact[] = [];
  /** For each variable, 1 if true, −1 if false, and 0 while it is open. */
  readonly #values: Int8Array;
  /** Where in `facts` each guess stands. */
  readonly #guesses: number[] = [];
  /** No variable before this one is open. */
  #earliest = 1;

  constructor(variables: number) {
    this.#values = new Int8Array(variables + 1);
  }

  get level(): number {
    return this.#guesses.length;
  }

  get isFull(): boolean {
    return this.facts.length === this.#values.length - 1;
  }

  get firstOpen(): number {
    const open = this.#values.indexOf(0, this.#earliest);
    this.#earliest = Math.max(this.#earliest, open);
    return open;
  }

  get lastGuess(): Literal {
    return this.facts[this.#guesses[this.level - 1]].literal;
  }

  /** 1 if the literal is true, −1 if it is false, and 0 while it is open. */
  truthOf(literal: Literal): number {
    return literal > 0 ? this.#values[literal] : -this.#values[-literal];
  }

  /** The facts that make the literals of a clause false. */
  against(clause: Clause): Fact[] {
    return clause
      .filter((literal) => this.truthOf(literal) < 0)
      .map((literal) => this.#about[Math.abs(literal)]);
  }

  add(literal: Literal, reason?: number): void {
    const fact = { literal, level: this.level, reason };
    this.facts.push(fact);
    this.#about[Math.abs(literal)] = fact;
    this.#values[Math.abs(literal)] = Math.sign(literal);
  }

  guess(literal: Literal): void {
    this.#guesses.push(this.facts.length);
    this.add(literal);
  }

  /** Keeps this many guesses, and what they forced. */
  backTo(level: number): void {
    const [firstDropped = this.facts.length] = this.#guesses.splice(level);
    for (const { literal } of this.facts.splice(firstDropped)) {
      this.#values[Math.abs(literal)] = 0;
      this.#earliest = Math.min(this.#earliest, Math.abs(literal));
    }
  }
}
