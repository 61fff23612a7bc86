import { colourOf, itemOf, numberItems, type CoverProblem } from './problem.ts';
import { relink, ringOf, unlink, type Ring } from './ring.ts';

// A node is four numbers side by side in one array, and is known by the index of the first.
// Keeping them together is what lets the innermost loops run at the speed of the cache.
const UP = 0;
const DOWN = 1;
/** The head of the node's column. A head keeps the length of its column here instead. */
const HEAD = 2;
const LENGTH = HEAD;
/** The next node of the same option, going round. */
const RIGHT = 3;
const NODE_SIZE = 4;

const UNCOLOURED = 0;
/** The colour of a node that agrees with its item's chosen colour, and so needs no more attention. */
const AGREED = -1;

/** What the arrays hold for one node. Here nodes go by their numbers, and a head's is its item's. */
export interface NodeState {
  readonly up: number;
  readonly down: number;
  readonly item: number;
  /** Null for a head. */
  readonly option: number | null;
  readonly isAgreed: boolean;
}

/**
 * A problem as dancing links. Each item, numbered from 1, heads a column that has a node for each
 * option that uses it. Every operation here has an exact inverse.
 */
export class Links {
  /** The primary items that are not yet covered. */
  readonly uncovered: Ring;
  readonly nodes: Uint16Array | Int32Array;
  /** These three are indexed by a node's number: its index divided by 4, or `node >> 2`. */
  readonly colours: Int32Array;
  readonly #options: Int32Array;
  readonly #lefts: Int32Array;
  readonly #primaryCount: number;
  readonly #itemCount: number;

  constructor(problem: CoverProblem) {
    const numbers = numberItems(problem);
    const count = problem.options.reduce((sum, option) => sum + option.length, numbers.size + 1);
    // Half-size links, where they are enough, keep twice as many nodes in the cache.
    const Storage = count * NODE_SIZE <= 0x10000 ? Uint16Array : Int32Array;
    const nodes = (this.nodes = new Storage(count * NODE_SIZE));
    this.uncovered = ringOf(problem.primary.length);
    this.colours = new Int32Array(count);
    this.#options = new Int32Array(count);
    this.#lefts = new Int32Array(count);
    this.#primaryCount = problem.primary.length;
    this.#itemCount = numbers.size;

    let node = 0;
    for (; node <= numbers.size * NODE_SIZE; node += NODE_SIZE)
      nodes[node + UP] = nodes[node + DOWN] = node;

    const palette = new Map<string | undefined, number>([[undefined, UNCOLOURED]]);
    problem.options.forEach((option, index) => {
      const first = node;
      option.forEach((use, place) => {
        if (!palette.has(colourOf(use))) palette.set(colourOf(use), palette.size);
        const right = place === option.length - 1 ? first : node + NODE_SIZE;
        const head = (numbers.get(itemOf(use)) ?? 0) * NODE_SIZE;
        nodes.set([nodes[head + UP], head, head, right], node);
        nodes[nodes[head + UP] + DOWN] = nodes[head + UP] = node;
        nodes[head + LENGTH]++;
        this.colours[node >> 2] = palette.get(colourOf(use)) ?? UNCOLOURED;
        this.#options[node >> 2] = index;
        this.#lefts[right >> 2] = node;
        node += NODE_SIZE;
      });
    });
  }

  lengthOf(item: number): number {
    return this.nodes[item * NODE_SIZE + LENGTH];
  }

  firstNodeOf(item: number): number {
    return this.nodes[item * NODE_SIZE + DOWN];
  }

  /** The node below this one, or 0 at the foot of the column. */
  nodeBelow(node: number): number {
    const below = this.nodes[node + DOWN];
    return below === this.nodes[node + HEAD] ? 0 : below;
  }

  itemAt(node: number): number {
    return this.nodes[node + HEAD] >> 2;
  }

  optionAt(node: number): number {
    return this.#options[node >> 2];
  }

  /** Every node as it stands, for drawing. The first is a spare, since items are numbered from 1. */
  snapshot(): NodeState[] {
    return Array.from(this.colours, (colour, number) => {
      const node = number * NODE_SIZE;
      const isHead = number <= this.#itemCount;
      return {
        up: this.nodes[node + UP] >> 2,
        down: this.nodes[node + DOWN] >> 2,
        item: isHead ? number : this.itemAt(node),
        option: isHead ? null : this.optionAt(node),
        isAgreed: colour === AGREED,
      };
    });
  }

  /** The uncovered primary item with the fewest options, or 0 if all are covered. */
  scarcestItem(): number {
    const { next } = this.uncovered;
    let best = 0;
    let fewest = this.nodes.length;
    for (let item = next[0]; item !== 0 && fewest > 0; item = next[item]) {
      if (this.lengthOf(item) >= fewest) continue;
      best = item;
      fewest = this.lengthOf(item);
    }
    return best;
  }

  // #region cover
  /** Takes an item out of play, with every option that uses it. */
  cover(item: number): void {
    const { nodes } = this;
    const head = item * NODE_SIZE;
    if (item <= this.#primaryCount) unlink(this.uncovered, item);
    for (let node = nodes[head + DOWN]; node !== head; node = nodes[node + DOWN]) this.#hide(node);
  }
  // #endregion

  // #region uncover
  uncover(item: number): void {
    const { nodes } = this;
    const head = item * NODE_SIZE;
    for (let node = nodes[head + UP]; node !== head; node = nodes[node + UP]) this.#unhide(node);
    if (item <= this.#primaryCount) relink(this.uncovered, item);
  }
  // #endregion

  /** Commits to a node's option, whose own item must be covered already. */
  take(chosen: number): void {
    for (let node = this.nodes[chosen + RIGHT]; node !== chosen; node = this.nodes[node + RIGHT]) {
      const colour = this.colours[node >> 2];
      if (colour === UNCOLOURED) this.cover(this.itemAt(node));
      else if (colour !== AGREED) this.purify(this.itemAt(node), colour);
    }
  }

  untake(chosen: number): void {
    for (let node = this.#lefts[chosen >> 2]; node !== chosen; node = this.#lefts[node >> 2]) {
      const colour = this.colours[node >> 2];
      if (colour === UNCOLOURED) this.uncover(this.itemAt(node));
      else if (colour !== AGREED) this.unpurify(this.itemAt(node), colour);
    }
  }

  // #region purify
  /** Hides the options that want another colour for an item, and marks those that agree. */
  purify(item: number, colour: number): void {
    const { nodes, colours } = this;
    const head = item * NODE_SIZE;
    for (let node = nodes[head + DOWN]; node !== head; node = nodes[node + DOWN]) {
      if (colours[node >> 2] === colour) colours[node >> 2] = AGREED;
      else this.#hide(node);
    }
  }
  // #endregion

  // #region unpurify
  unpurify(item: number, colour: number): void {
    const { nodes, colours } = this;
    const head = item * NODE_SIZE;
    for (let node = nodes[head + UP]; node !== head; node = nodes[node + UP]) {
      if (colours[node >> 2] === AGREED) colours[node >> 2] = colour;
      else this.#unhide(node);
    }
  }
  // #endregion

  /** For a subclass that watches. It is given the number of each node that leaves its column or returns. */
  protected moved?(node: number): void;

  // #region hide
  /** Unlinks an option from every column but the one that it was reached by. */
  #hide(from: number): void {
    const { nodes } = this;
    for (let node = nodes[from + RIGHT]; node !== from; node = nodes[node + RIGHT]) {
      const above = nodes[node + UP];
      const below = nodes[node + DOWN];
      nodes[nodes[node + HEAD] + LENGTH]--;
      nodes[above + DOWN] = below;
      nodes[below + UP] = above;
      this.moved?.(node >> 2);
    }
  }
  // #endregion

  // #region unhide
  /** An option's nodes are all in different columns, so they may go back in any order. */
  #unhide(from: number): void {
    const { nodes } = this;
    for (let node = nodes[from + RIGHT]; node !== from; node = nodes[node + RIGHT]) {
      const above = nodes[node + UP];
      const below = nodes[node + DOWN];
      nodes[nodes[node + HEAD] + LENGTH]++;
      nodes[above + DOWN] = node;
      nodes[below + UP] = node;
      this.moved?.(node >> 2);
    }
  }
  // #endregion
}
