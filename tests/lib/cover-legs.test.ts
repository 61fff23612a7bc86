import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { legStory } from '../../src/lib/narration/story/cover/cover-story.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { queens } from '../../src/lib/studies/exact-cover/classic-covers.ts';
import { sandboxNaming } from '../../src/lib/studies/exact-cover/cover-naming.ts';
import { findCovers } from '../../src/lib/xcc/algorithm-c.ts';
import { recordLeg } from '../../src/lib/xcc/leg.ts';
import { coverProblems } from '../support/cover-problems.ts';

function lastFrame(problem, leg) {
  const story = legStory(problem, sandboxNaming(problem, null), leg);
  return story.frameAt(story.lastStep);
}

test('the legs end at each cover in turn, and between them hold every option taken', () => {
  const check = (problem) => {
    const { covers, nodes } = findCovers(problem);
    const legs = Array.from({ length: covers.length + 1 }, (_, at) => recordLeg(problem, at + 1));
    const endings = legs.map((leg) => lastFrame(problem, leg).standing.chosen);
    expect(endings).toEqual([...covers, []]);
    const takings = legs.flatMap(({ steps }) => steps).filter(({ option }) => option !== null);
    expect(takings).toHaveLength(nodes);
    expect(recordLeg(problem, covers.length + 9)).toEqual(legs.at(-1));
  };
  fc.assert(fc.property(coverProblems, check), { numRuns: 40, examples: [[queens(6)]] });
});

test('a leg too long to keep still reaches its cover, and one out of budget says so', () => {
  const problem = queens(8);
  const [whole, short] = [recordLeg(problem, 1), recordLeg(problem, 1, Infinity, 5)];
  expect(short.steps).toEqual(whole.steps.slice(0, 5));
  const { standing, sentence } = lastFrame(problem, short);
  expect(standing.chosen).toEqual(whole.ending);
  expect(plainText(sentence)).toContain(`skips ${whole.steps.length - 5} steps`);
  expect(plainText(lastFrame(problem, recordLeg(problem, 92, 200)).sentence)).toMatch(
    /cut short after 200 tries, with .* covers found\. There may be more/,
  );
});
