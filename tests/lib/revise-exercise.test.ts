import { describe, expect, test } from 'vitest';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import { digitsOf } from '../../src/lib/digits/digit-set.ts';
import { PRELUDE } from '../../src/lib/exercises/exercise.ts';
import { checkRule } from '../../src/lib/exercises/revise/check.ts';
import { REVISE } from '../../src/lib/exercises/revise/exercise.ts';
import { ruleStory } from '../../src/lib/exercises/revise/story.ts';
import { traceRule } from '../../src/lib/exercises/revise/trace.ts';
import { describeFault, describeStanding } from '../../src/lib/exercises/revise/words.ts';
import { stepsInWords } from '../../src/lib/narration/story/story.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { propagate } from '../../src/lib/propagate/propagate.ts';

const compiled = (code) => new Function(`${PRELUDE}\n${code}\nreturn revise;`)();
const answers = Object.fromEntries(REVISE.parts.map(({ id, answer }) => [id, answer]));

function altered(part, from, to) {
  expect(answers[part]).toContain(from);
  return compiled(answers[part].replace(from, to));
}

function fillings([first, ...rest], clue, used = []) {
  if (!first) return clue === 0 ? [used] : [];
  return first.flatMap((d) => (used.includes(d) ? [] : fillings(rest, clue - d, [...used, d])));
}

describe('the check of a rule', () => {
  test.each(REVISE.parts)('finds no fault in the worked answer for $id', ({ id, answer }) => {
    expect(checkRule(compiled(answer), id)).toMatchObject({ fault: null, cases: 1000 });
  });

  test('places rules among ours', () => {
    const standing = (id) => describeStanding(checkRule(compiled(answers[id]), id).struck);
    expect(standing('placed')).toMatch(/: fewer than the union rule/);
    expect(standing('sets')).toMatch(/as many as the union rule/);
    expect(standing('exact')).toMatch(/as many as the exact rule/);
  });

  test.each([
    ['placed', 'unsafe', 'others.filter((o)', 'cells.filter((o)'],
    ['placed', 'unsafe', 'o.length === 1', 'o.length <= 2'],
    ['placed', 'weak', 'j !== i', 'j < i'],
    ['placed', 'weak', '.flat()', ''],
    ['bounds', 'unsafe', 'least <= clue', 'least < clue'],
    ['bounds', 'unsafe', 'most >= clue', 'most > clue'],
    ['bounds', 'unsafe', 'sum(others.map((o) => Math.min', 'sum(cells.map((o) => Math.min'],
    ['bounds', 'weak', 'clue && d', 'clue || d'],
    ['bounds', 'weak', 'Math.max(...o)', '9'],
    ['sets', 'unsafe', 'Math.min(9, total)', '8'],
    ['sets', 'weak', 'length - 1, d + 1))', 'length - 1, d))'],
    ['sets', 'weak', 'placed.every', '!placed.length || placed.some'],
    ['exact', 'unsafe', 'of good)', 'of good.slice(0, 1))'],
    ['exact', 'weak', ' && !used.includes(d)', ''],
  ])('at %s, shows a rule to be %s with “%s” as “%s”', (part, kind, from, to) => {
    const rule = altered(part, from, to);
    const { fault } = checkRule(rule, part);
    expect(fault.kind).toBe(kind);
    const { run, cell, digit } = fault;
    const cells = run.cells.map(digitsOf);
    const using = fillings(cells, run.clue).filter((filling) => filling[cell] === digit);
    expect(cells[cell]).toContain(digit);
    expect(rule(cells, run.clue)[cell].includes(digit)).toBe(kind === 'weak');
    if (kind === 'unsafe') expect(using).toContainEqual(fault.arrangement);
    else expect(using).toEqual([]);
    expect(cells.flat().length).toBeLessThanOrEqual(6);
  });

  test.each([
    ['placed', REVISE.parts[0].start, /is placed in another cell/],
    ['bounds', answers.placed, /the other cell adds at (least|most)/],
    ['sets', answers.bounds, /in no set that makes/],
    ['exact', answers.sets, /adds? at|no different digits/],
  ])('says why the code before is too weak for %s', (part, code, reason) => {
    const { fault } = checkRule(compiled(code), part);
    expect(plainText(describeFault(fault, part))).toMatch(reason);
  });
});

describe('a rule on a puzzle', () => {
  test.each(['newspaper', 'pentomino-warm-up'])('reaches our fixpoint on %s', (name) => {
    const puzzle = puzzleNamed(name);
    const story = ruleStory(puzzle, traceRule(compiled(answers.exact), puzzle));
    expect(story.frameAt(story.lastStep).candidates).toEqual(propagate(puzzle).candidates);
    expect(stepsInWords(story).join()).not.toContain('safe');
  });

  test('is told when a strike was unsafe', () => {
    const puzzle = puzzleNamed('teaching');
    const trace = traceRule(altered('bounds', 'least <= clue', 'least < clue'), puzzle);
    expect(stepsInWords(ruleStory(puzzle, trace)).join()).toContain('It is unsafe');
  });
});
