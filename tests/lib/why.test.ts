import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TooManyLooks } from '../../src/lib/diagnose/inquiry.ts';
import { prove } from '../../src/lib/diagnose/proof.ts';
import { ALL_DIGITS, digitsOf, isSingle, lowest, only } from '../../src/lib/digits/digit-set.ts';
import { propagate, why } from '../../src/lib/index.ts';
import { handStory } from '../../src/lib/narration/story/hand/hand-story.ts';
import { propagationStory } from '../../src/lib/narration/story/propagation/propagation-story.ts';
import { reasoningFor } from '../../src/lib/narration/story/reasoning.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { afterStrikes, startingCandidates } from '../../src/lib/propagate/candidates.ts';
import { STRENGTHS } from '../../src/lib/propagate/strength.ts';
import { tracePropagation } from '../../src/lib/propagate/trace.ts';
import { findCell } from '../../src/lib/puzzle/lookup.ts';
import { TEACHING_ROUTE } from '../../src/widgets/chapters/by-hand/teaching-route.ts';
import { smallPuzzles } from '../support/arbitraries.ts';
import { expectNoneToSpare, expectStepsFollow } from '../support/proofs.ts';
import { bundled, changed, teaching } from '../support/puzzles.ts';

const home = bundled('home');

const factsIn = (candidates) =>
  candidates.flatMap((set, cell) => [
    ...(isSingle(set) ? [{ kind: 'settled', cell, digit: lowest(set) }] : []),
    ...digitsOf(ALL_DIGITS & ~set).map((digit) => ({ kind: 'struck', cell, digit })),
  ]);

describe('a proof', () => {
  test('gives up past its allowance of looks, and is the same within it', () => {
    const [fact] = factsIn(propagate(home).candidates);
    expect(() => prove(home, fact, { mostLooks: 3 })).toThrow(TooManyLooks);
    expect(prove(home, fact, { mostLooks: 100_000 })).toEqual(prove(home, fact));
  });

  test('has clues that are enough with none to spare, and steps that follow', () => {
    const kinds = new Set();
    const strengths = fc.constantFrom(...STRENGTHS);
    fc.assert(
      fc.property(
        smallPuzzles(),
        strengths,
        fc.nat(),
        fc.nat(),
        (puzzle, strength, pick, guess) => {
          const cell = guess % puzzle.cells.length;
          const isGuessed = guess % 3 === 0 && puzzle.cells[cell].given === null;
          const assumptions = isGuessed
            ? [{ cell, digits: ALL_DIGITS & ~only(1 + (pick % 9)) }]
            : [];
          const start = afterStrikes(startingCandidates(puzzle), assumptions);
          const { status, candidates } = propagate(puzzle, { strength, candidates: start });
          const facts = status === 'contradiction' ? [{ kind: status }] : factsIn(candidates);
          const settled = facts.filter(({ kind }) => kind === 'settled');
          for (const fact of [facts, settled].flatMap((some) => some[pick % some.length] ?? [])) {
            const options = { strength, assumptions };
            const proof = prove(puzzle, fact, options);
            expectNoneToSpare(puzzle, fact, proof.groups, options);
            if (fact.kind !== 'contradiction' || strength === 'exact')
              expectStepsFollow(puzzle, fact, proof);
            for (const { sentence } of reasoningFor(puzzle, fact, options).steps)
              expect(plainText(sentence)).toMatch(/^[A-Z\d](?!.*( {2}| [,.]|undefined|NaN)).*\.$/);
            kinds.add(fact.kind);
          }
        },
      ),
      { numRuns: 400 },
    );
    expect(kinds.size).toBe(3);
  });

  const broken = changed(home, '11 across', 12);
  test.each([
    ['the walkthrough', teaching, handStory(teaching, TEACHING_ROUTE)],
    ['a story that fails', broken, propagationStory(broken, tracePropagation(broken), 'round')],
  ])('explains all that %s shows, and never runs ahead of it', (_, puzzle, story) => {
    for (let step = 1; step <= story.lastStep; step++) {
      const { candidates: shown, outcome } = story.frameAt(step);
      const facts = factsIn(shown).filter(({ kind }) => puzzle === teaching || kind === 'settled');
      for (const fact of outcome === 'contradiction' ? [...facts, { kind: outcome }] : facts) {
        const strikes = prove(puzzle, fact, { shown }).steps.flatMap((each) => each.strikes);
        expect(strikes.filter(({ cell, digits }) => shown[cell] & digits)).toEqual([]);
      }
    }
  });

  test('names only the guesses that it needs', () => {
    const puzzle = bundled('two-by-two');
    const blank = { ...puzzle, runs: puzzle.runs.map((run) => ({ ...run, clue: null })) };
    const assumptions = [0, 3].map((cell) => ({ cell, digits: ALL_DIGITS & ~only(cell + 1) }));
    const { premise } = reasoningFor(blank, { kind: 'struck', cell: 1, digit: 4 }, { assumptions });
    expect(plainText(premise)).toBe(
      'Suppose, as the search does here, that the bottom right cell is 4.',
    );
  });
});

describe('why', () => {
  test('tells the steps, and owns up to one that needs no sum', () => {
    const { digit, groups, steps } = why(home, findCell(home, 6, 6));
    expect([digit, groups.map((run) => home.runs[run].clue)]).toEqual([5, [18, 12, 16]]);
    expect(steps.map(({ text }) => text.replaceAll('\u00a0', ' '))).toMatchInlineSnapshot(`
      [
        "16 down (row 6, column 8) is 7 + 9.",
        "With 7 or 9 in its fifth cell, 18 across must be 1 + 2 + 3 + 5 + 7, so its fifth cell is 7 and its third cell is 1, 2, 3 or 5.",
        "16 down (row 6, column 8) has one cell to go, so its bottom cell is 16 − 7 = 9.",
        "Whatever its sum, 30 across already has its 9, so its third cell is not 9.",
        "With no 9 in its bottom cell, 12 down (column 6) must be 5 over 7.",
      ]
    `);
  });

  test('is null for an open cell or a puzzle with no solution, and refuses a stranger', () => {
    const loose = bundled('two-answers');
    expect(
      why(
        loose,
        propagate(loose).candidates.findIndex((set) => !isSingle(set)),
      ),
    ).toBeNull();
    expect(why(changed(home, '11 across', 12), 0)).toBeNull();
    expect(() => why(home, 40)).toThrow('from 0 to 39, not 40');
  });
});
