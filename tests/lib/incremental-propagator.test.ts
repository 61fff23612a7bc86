import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { IncrementalPropagator } from '../../src/lib/design/incremental-propagator.ts';
import { randomAnswer, Workbench } from '../../src/lib/design/draft.ts';
import { randomLayout } from '../../src/lib/design/layout.ts';
import { seededRandom } from '../../src/lib/design/random.ts';
import { sharpen } from '../../src/lib/design/repair.ts';
import { countCandidates } from '../../src/lib/propagate/candidates.ts';
import { propagate } from '../../src/lib/propagate/propagate.ts';
import { STRENGTHS } from '../../src/lib/propagate/strength.ts';
import { cluedFrom } from '../../src/lib/puzzle/clues.ts';
import { withGiven } from '../../src/lib/puzzle/edit.ts';

test.each(STRENGTHS)(
  'after each change, kept or dropped, %s gives what it would afresh',
  (strength) => {
    for (let seed = 1; seed <= 6; seed++) {
      const random = seededRandom(seed);
      const plain = randomLayout(7, 7, random);
      let answer = randomAnswer(plain, random);
      const cages = [
        { kind: 'product', clue: 1, cells: plain.runs[0].cells.slice(0, 2) },
        { kind: 'sum', clue: 1, cells: plain.runs[3].cells.slice(0, 2) },
      ] as const;
      const layout = seed % 2 ? plain : withGiven({ ...plain, cages }, 9, answer[9]);
      const [bench, propagator] = [
        new Workbench(layout, strength),
        new IncrementalPropagator(layout, strength),
      ];
      answer = sharpen(bench, answer, [...answer.keys()], random);
      bench.doubtIn(answer);

      for (let change = 0; change < 300; change++) {
        const cell = random.below(answer.length);
        const next =
          change % 20 === 0
            ? sharpen(bench, answer, bench.neighbours[cell], random)
            : (bench.changed(answer, cell, random) ?? answer);
        const { candidates } = propagate(cluedFrom(layout, next), { strength });
        expect(propagator.tryOut(next)).toEqual(candidates);
        expect(bench.spareIn(next)).toBe(countCandidates(candidates) - answer.length);
        if (random.fraction() < 0.8) continue;
        answer = next;
        expect(propagator.keep(answer)).toEqual(candidates);
        bench.doubtIn(answer);
      }
    }
  },
);

test('whole numbers are drawn as the library draws them, so seeds keep their puzzles', () => {
  const [random, generator] = [seededRandom(7), xoroshiro128plus(7)];
  generator.jump();
  for (let round = 0; round < 200; round++)
    for (const count of [1, 2, 3, 9, 181, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 1])
      expect(random.below(count)).toBe(uniformInt(generator, 0, count - 1));
});
