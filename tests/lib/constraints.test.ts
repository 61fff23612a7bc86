import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIGITS, digitsOf, total } from '../../src/lib/digits/digit-set.ts';
import { assignmentFrame } from '../../src/lib/studies/constraints/assignment-frame.ts';
import { graphStory } from '../../src/lib/studies/constraints/graph-story.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { answerOf } from '../../src/lib/propagate/candidates.ts';
import { propagate } from '../../src/lib/propagate/propagate.ts';
import { propagateApart, supportsOf } from '../../src/lib/studies/constraints/apart.ts';
import { arcRevisions } from '../../src/lib/studies/constraints/arcs.ts';
import { assignmentTree, LOOK_AHEADS } from '../../src/lib/studies/constraints/look-ahead.ts';
import { smallPuzzles } from '../support/arbitraries.ts';
import { bruteForce } from '../support/brute-force.ts';
import { teaching } from '../support/puzzles.ts';

const forAll = (options, check) =>
  fc.assert(fc.property(smallPuzzles(options), check), { numRuns: 60, seed: 8 });
const fillings = (domains) =>
  domains.reduce((all, domain) => all.flatMap((head) => domain.map((d) => [...head, d])), [[]]);
const differ = (digits) => new Set(digits).size === digits.length;

test('every search finds just the solutions, and looking further ahead never adds a node', () => {
  forAll({ mostCells: 5 }, (puzzle) => {
    const expected = bruteForce(puzzle).map(String).sort();
    for (const branching of ['first', 'fewest']) {
      const trees = LOOK_AHEADS.map((each) => assignmentTree(puzzle, each, branching, Infinity));
      for (const { nodes } of trees) {
        const found = nodes.filter((node) => node.isSolution).map((node) => answerOf(node.domains));
        expect(found.map(String).sort()).toEqual(expected);
      }
      const sizes = trees.map(({ nodes }) => nodes.length);
      if (branching === 'first') expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    }
  });
});

test('forward checking strikes the digit and fixes a last cell, and passes nothing on', () => {
  const { domains } = assignmentTree(teaching, 'forward', 'first').nodes[1];
  const [rest, all] = ['23456789', '123456789'];
  expect(domains.map((set) => digitsOf(set).join(''))).toEqual(['1', '2', rest, all, rest, all]);
});

test('a search is called capped only if nodes were left out', () => {
  const size = assignmentTree(teaching, 'forward', 'first').nodes.length;
  expect(assignmentTree(teaching, 'forward', 'first', size).isCapped).toBe(false);
  const short = assignmentTree(teaching, 'forward', 'first', size - 1);
  expect(short.nodes).toHaveLength(size - 1);
  expect(plainText(assignmentFrame(teaching, short, size).sentence)).toContain('was stopped');
});

test('AC-3 and the queue of constraints end alike', () => {
  forAll({}, (puzzle) => {
    const { status, candidates } = propagate(puzzle);
    for (const unit of ['arc', 'constraint']) {
      const story = graphStory(puzzle, unit);
      expect(story.frameAt(story.lastStep).outcome).toBe(status);
      if (status !== 'contradiction')
        expect(arcRevisions(puzzle, unit).at(-1).domains).toEqual(candidates);
    }
  });
});

test('a support is given just when one exists', () => {
  for (const length of [2, 3, 4]) {
    const all = fillings(Array(length).fill(DIGITS));
    for (let sum = 1; sum <= 37; sum++) {
      const adding = all.filter((digits) => total(digits) === sum);
      for (const digit of DIGITS) {
        const supports = supportsOf({ sum, length }, digit);
        const sums = adding.filter(([first]) => first === digit);
        for (const [found, right] of [
          [supports.sum, sums],
          [supports.both, sums.filter(differ)],
        ])
          expect(right.length ? right.map(String) : ['null']).toContain(String(found));
        expect(new Set(supports.different).size).toBe(length);
      }
    }
  }
});

test('the two constraints apart reach the fixpoint that listing their fillings does', () => {
  forAll({ mostCells: 6 }, (puzzle) => {
    if (puzzle.runs.some(({ cells }) => cells.length > 4)) return;
    const domains = puzzle.cells.map(({ given }) => (given ? [given] : DIGITS));
    for (let before = ''; before !== domains.join('|');) {
      before = domains.join('|');
      for (const { cells, clue } of puzzle.runs)
        for (const holds of [differ, (digits) => clue === null || total(digits) === clue]) {
          const kept = fillings(cells.map((cell) => domains[cell])).filter(holds);
          cells.forEach((cell, i) => {
            domains[cell] = DIGITS.filter((digit) => kept.some((each) => each[i] === digit));
          });
        }
    }
    const { candidates, failedGroup } = propagateApart(puzzle);
    expect(failedGroup !== null).toBe(domains.some((domain) => domain.length === 0));
    if (failedGroup === null) expect(candidates.map(digitsOf)).toEqual(domains);
  });
});
