import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allClues, setsOfClue } from '../../src/lib/digits/clue.ts';
import { has, setOf, sizeOf, unionOf } from '../../src/lib/digits/digit-set.ts';
import {
  arrangementsOf,
  growMatching,
  isMatching,
  linesOf,
  supportedBySet,
  within,
} from '../../src/lib/explain/support.ts';
import {
  pushStory,
  trialScene,
} from '../../src/lib/narration/story/propagation/matching-scenes.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { combinationsFilter } from '../../src/lib/propagate/combinations.ts';
import { exactFilter } from '../../src/lib/propagate/exact.ts';
import { loosestClue, revisionCosts } from '../../src/lib/studies/exact-rule/revision-cost.ts';
import { FIGURES } from '../../src/widgets/chapters/exact-rule/figures.ts';

const thin = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 7 }).map(setOf);
const runs = fc.constantFrom(...allClues()).chain((clue) =>
  fc.record({
    sets: fc.constant(setsOfClue(clue)),
    cells: fc.array(thin, { minLength: clue.length, maxLength: clue.length }),
  }),
);

function filtered(filter, cells, sets) {
  const left = Uint16Array.from(cells);
  return filter(left, cells.length, sets) ? [...left] : cells.map(() => 0);
}

const digitsBetween = (crowd, cells, set) => unionOf(crowd.cells.map((cell) => cells[cell] & set));

test('the lines that the figures keep are the candidates that the exact filter keeps', () => {
  fc.assert(
    fc.property(runs, ({ sets, cells }) => {
      const bySet = sets.map((set) => supportedBySet(cells, set));
      const kept = cells.map((_, cell) => unionOf(bySet.map((supported) => supported[cell])));
      expect(kept).toEqual(filtered(exactFilter, cells, sets));
    }),
    { numRuns: 2000 },
  );
});

test('each trial shows an arrangement that uses its line, or a true crowd, whatever was tried before', () => {
  fc.assert(
    fc.property(runs, ({ sets: [set], cells }) => {
      const { jam } = growMatching(cells, set);
      expect(jam === null).toBe(arrangementsOf(cells, set).length > 0);
      if (jam) {
        expect(digitsBetween(jam, cells, set)).toBe(jam.digits);
        expect(sizeOf(jam.digits)).toBe(jam.cells.length - 1);
        return;
      }
      const kept = filtered(exactFilter, cells, [set]);
      let before = null;
      for (const line of linesOf(within(cells, set))) {
        const { held, crowd } = trialScene(cells, set, line, before);
        expect(isMatching(cells, held) && setOf(held)).toBe(set);
        expect(held[line.cell] === line.digit).toBe(has(kept[line.cell], line.digit));
        expect(!crowd).toBe(has(kept[line.cell], line.digit));
        if (crowd) {
          expect(digitsBetween(crowd, cells, set)).toBe(crowd.digits);
          expect(sizeOf(crowd.digits)).toBe(crowd.cells.length);
          expect(crowd.cells).not.toContain(line.cell);
          expect(has(crowd.digits, line.digit)).toBe(true);
        }
        before = held;
      }
    }),
    { numRuns: 500 },
  );
});

test('the chapter’s run has two candidates that only the exact rule strikes', () => {
  const { set, cells } = FIGURES.support.props();
  expect(filtered(combinationsFilter, cells, [set])).toEqual(cells);
  const kept = supportedBySet(cells, set);
  expect(linesOf(cells.map((digits, cell) => digits & ~kept[cell]))).toEqual([
    { cell: 1, digit: 2 },
    { cell: 3, digit: 2 },
  ]);
  expect(plainText(trialScene(cells, set, { cell: 3, digit: 2 }).sentence)).toBe(
    'If D takes the 2, A must move. But A and C have only 1 and 2 between them, and they need both.',
  );
  expect(plainText(pushStory(cells, set).frameAt(5).sentence)).toBe(
    'The 3 is free, so B moves to it. Now A takes the 2 and C takes the 1. One more cell has a digit.',
  );
});

test('the crowds are of the sizes named, and a 6 in A breaks up the last', () => {
  const { set, runs: presets } = FIGURES.crowd.props();
  const sizes = presets.map((run) => trialScene(run.cells, set, run).crowd.cells.length);
  expect(sizes).toEqual([2, 3, 4]);
  const opened = presets[2].cells.with(0, setOf([1, 2, 6]));
  expect(supportedBySet(opened, set)).toEqual(opened);
});

test('costs are counted on the clue with the most sets', () => {
  for (const clue of allClues())
    expect(setsOfClue(clue).length).toBeLessThanOrEqual(
      setsOfClue(loosestClue(clue.length)).length,
    );
  expect(revisionCosts(loosestClue(4))).toMatchObject({
    sets: 12,
    arrangements: 288,
    listing: 1152,
  });
});
