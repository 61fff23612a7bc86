import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inquire } from '../../src/lib/diagnose/inquiry.ts';
import { randomAnswer } from '../../src/lib/design/draft.ts';
import { seededRandom } from '../../src/lib/design/random.ts';
import { parsePuzzle } from '../../src/lib/formats/parse.ts';
import { scriptOf } from '../../src/lib/narration/story/propagation/wave-story.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { propagate } from '../../src/lib/propagate/propagate.ts';
import { valueIn, withClue } from '../../src/lib/puzzle/clues.ts';
import { findRun } from '../../src/lib/puzzle/lookup.ts';
import { verdictOf } from '../../src/lib/search/verdict.ts';
import { isLoop, pathsBetween } from '../../src/lib/wave/paths.ts';

const puzzleNamed = (name) =>
  parsePuzzle(readFileSync(`src/content/puzzles/${name}.kakuro`, 'utf8'));
const home = puzzleNamed('home');
const nudged = (puzzle, run, by) => withClue(puzzle, run, puzzle.runs[run].clue + by);

function played(earlier, puzzle, strength = 'exact') {
  const { wave, ending, lastStep, frameAt } = scriptOf({ earlier, puzzle, strength });
  const verdict = verdictOf(puzzle);
  return {
    wave,
    ...ending(verdict),
    story: { lastStep, frameAt: (step) => frameAt(step, verdict) },
  };
}

describe('every change by one on the home board', () => {
  const all = [...home.runs.keys()].flatMap((run) =>
    [1, -1].map((by) => played([home], nudged(home, run, by))),
  );

  test('travels, unless no digits make the new clue', () => {
    const lengths = all
      .filter(({ wave }) => propagate(wave.puzzle).revisions > wave.sources[0] + 1)
      .map(({ wave }) => wave.beats.length);
    expect(lengths.length).toBeGreaterThan(40);
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(3);
  });

  test('leaves a trail that fails, with no run to spare', () => {
    const failing = all.filter(({ outcome }) => outcome.kind === 'contradiction');
    expect(failing.length).toBeGreaterThan(20);
    for (const { wave, outcome } of failing) {
      const { replay } = inquire(wave.puzzle, { kind: 'contradiction' }, 'exact');
      const looks = outcome.trail.map(({ group }) => ({ group, cells: home.runs[group].cells }));
      const follow = (kept) => replay(wave.trace.start, [...home.runs.keys()], kept);
      expect(follow(looks)).not.toBeNull();
      expect(looks.map(({ group }) => group)).toContain(wave.sources[0]);
      for (const index of looks.keys()) expect(follow(looks.toSpliced(index, 1))).toBeNull();
    }
  });

  test('draws one unbroken path, from the changed clue into the run that fails', () => {
    const paths = all.filter(({ outcome }) => outcome.links?.length > 0);
    expect(paths.length).toBeGreaterThan(15);
    for (const { wave, outcome } of paths) {
      const { links, failed } = outcome;
      expect(links[0]).toMatchObject({ group: wave.sources[0], from: null });
      expect(links.slice(1).map(({ from }) => from)).toEqual(
        links.slice(0, -1).map(({ to }) => to),
      );
      expect(new Set(links.map(({ to }) => to)).size).toBe(links.length);
      expect(home.runs[failed].cells).toContain(links.at(-1).to);
      for (const { group, from, to } of links)
        for (const cell of [from, to]) expect([null, ...home.runs[group].cells]).toContain(cell);
    }
  });

  test('never puts back a candidate that an earlier step struck', () => {
    for (const { story } of all) {
      const [before, last] = [1, 0].map((back) => story.frameAt(story.lastStep - back).candidates);
      expect(last.filter((digits, cell) => digits & ~before[cell])).toEqual([]);
    }
  });

  test('is never called solved, and has words for each step', () => {
    for (const { outcome, story } of all) {
      expect(['contradiction', 'stalled']).toContain(outcome.kind);
      for (let step = 0; step <= story.lastStep; step++)
        expect(plainText(story.frameAt(step).sentence)).toMatch(/^[A-Z0-9].*[.?]$/);
    }
  });
});

test('a mend is measured against the last puzzle that had a solution', () => {
  const broken = nudged(home, findRun(home, '11 across'), 1);
  const { outcome, frame } = played([home, broken], nudged(broken, findRun(home, '9 down'), 1));
  const places = outcome.paths[0].cells.map(
    (cell) => `${home.cells[cell].row}${home.cells[cell].col}`,
  );
  expect(outcome.paths).toHaveLength(1);
  expect(places).toEqual(['62', '52', '53', '43', '45', '35', '36']);
  expect(plainText(frame.sentence)).toMatch(
    /^An extra 1 goes in at 12 across and comes out at 10 down\./,
  );
});

test('erased clues can leave cells that swap', () => {
  const teaching = puzzleNamed('two-by-two');
  const { outcome } = played([teaching], withClue(withClue(teaching, 0, null), 2, null));
  expect(outcome.kind).toBe('several');
});

test('paths and loops add up to the difference between any two fillings', () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 30; trial++) {
    const [before, after] = [randomAnswer(home, random), randomAnswer(home, random)];
    const rebuilt = [...before];
    for (const path of pathsBetween(home, before, after, [trial % home.runs.length])) {
      path.cells.forEach((cell, index) => {
        rebuilt[cell] += index % 2 ? -path.amount : path.amount;
        for (const run of path.runs.slice(index, index + 2))
          expect(home.runs[run].cells).toContain(cell);
      });
      for (const run of isLoop(path) ? [] : [path.runs[0], path.runs.at(-1)])
        expect(valueIn(home.runs[run], after)).not.toBe(valueIn(home.runs[run], before));
    }
    expect(rebuilt).toEqual(after);
  }
});
