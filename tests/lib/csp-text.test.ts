import { expect, test } from 'vitest';
import { attempt } from '../../src/lib/formats/source.ts';
import {
  looksLikeConstraints,
  parseConstraints,
  parsePuzzle,
  PuzzleError,
  solveConstraints,
} from '../../src/lib/index.ts';
import { listed } from '../support/constraint-problems.ts';

const HEAD = 'A B C : 1..3\nV W : red green\n';
const names = (count) => Array.from({ length: count }, (_, index) => `X${index}`);
const meaning = (text) => {
  const { variables, constraints } = parseConstraints(text);
  return [variables, constraints.map(({ expression }) => expression)];
};

test.each([
  ['1 2 5', [1, 2, 5]],
  ['{1, 2, 3};', [1, 2, 3]],
  ['[3, 2, 1]', [3, 2, 1]],
  ['−3 .. -1, 1..2 7,', [-3, -2, -1, 1, 2, 7]],
  ['1…3 # as a word processor has it', [1, 2, 3]],
  ['１..２', [1, 2]],
  ['9am "9:30" “light blue” or 红', ['9am', '9:30', 'light blue', 'or', '红']],
])('the values %s are read', (listing, values) => {
  expect(parseConstraints(`X : ${listing}`).variables).toEqual([{ name: 'X', values }]);
});

test.each([
  ['A ≠ B AND NOT B ≤ C', 'A != B and (not (B <= C))'],
  ['A <> B && !(B == C) || A ≥ 2;', '((A != B) and (not B = C)) or A >= 2'],
  ['not not A = 1 or B = 1', '(not (not A = 1)) or B = 1'],
  ['2 × A − B = –1 // so A is small', '(2 * A) - B = -1'],
  ['-A mod 2 * B = +A - B - C', '((-A) mod 2) * B = (A - B) - C'],
  ['AllDifferent([A, B, C])', 'different(A, B, C)'],
  ['different(A B, C,)', 'different(A, B, C)'],
  [`V = 'red'`, 'V = red'],
])('%s means %s', (typed, plain) => {
  expect(meaning(HEAD + typed)).toEqual(meaning(HEAD + plain));
});

test('a saved file reads as a clean one, and a constraint keeps its own text', () => {
  const saved = '\uFEFF% Week 3\r\n\tA\u00a0≠ B  # first\r\n\r\n// Values\r\nA, B: 1..3\r\n';
  expect(meaning(saved)).toEqual(meaning('A B : 1..3\nA != B'));
  expect(parseConstraints(saved).constraints[0].text).toBe('A\u00a0≠ B');
});

test.each([
  'true',
  'this',
  '__proto__',
  'constructor',
  'OR',
  'NOT',
  'abs',
  'E',
  'Größe',
  'x₁',
  '色',
])('%s can be a name', (name) => {
  const problem = parseConstraints(`${name} : 1..3\n${name} > 2 OR ${name} < 1`);
  expect(solveConstraints(problem).solutions.map(Object.entries)).toEqual([[[name, 3]]]);
});

test('a sum of thousands of terms keeps its signs', () => {
  const terms = Array.from({ length: 9000 }, (_, index) => (index % 3 ? '- A' : '+ B'));
  const problem = parseConstraints(`A B : 1..4\n0 ${terms.join(' ')} = 0`);
  expect(listed(solveConstraints(problem).solutions)).toEqual(['1 2', '2 4']);
});

test.each([
  ['A < B < C', 7, /“A < B” on one line and “B < C” on another/],
  ['A != B != C', 8, /different\(A, B, C\)/],
  ['2A = B', 1, /2\*A/],
  ['2(A + 1) = B', 2, /operator.* is missing/],
  ['A / 2 = B', 3, /div/],
  ['B = A // 2', 7, /division or a comment/],
  ['A % 2 = 0', 3, /mod/],
  ['|A - B| = 1', 1, /abs\(A - B\)/],
  ['A² = 4', 2, /power/],
  ['A = 1 => B = 2', 7, /if A then B/],
  ['A = 1.5', 5, /whole numbers/],
  ['A != B, B != C', 7, /line of its own/],
  ['A = 1 or 2', 7, /whole comparisons/],
  ['A = not B', 5, /before a whole comparison/],
  ['A + 1', 1, /true or false/],
  ['A +', 4, /should follow “\+”/],
  ['A = (B', 5, /never closed/],
  ['A = B)', 6, /closes nothing/],
  ['different()', 11, /name or a number/],
  ['abs(A, B) = 1', 1, /one number/],
  ['max(A, B) = 1', 1, /not a function/],
  ['a = 1', 1, /did you mean “A”/],
  ['V = blue', 5, /neither a variable nor a value/],
  ['V = 1', 1, /compared with a number/],
  ['different(A, V)', 14, /compared with a number/],
  ['V < W', 1, /needs numbers/],
  ['red != green', 1, /no variable is compared/],
  ['A * 99999999 * 99999999 = B', 14, /2\^53/],
  ['X = {1, 2}', 5, /X : 1\.\.9/],
  ['A : 1 2', 1, /already has its values, from line 1/],
  ['X : 1..3 2', 10, /2 is listed twice/],
  ['X : 1 to 9', 7, /mix numbers and words/],
  ['X : 1-9', 6, /two dots/],
  ['X : 1, 3, ..., 9', 11, /two dots/],
  ['X : [1, 9]', 5, /two values or a range/],
  ['X : 1..1,000', 9, /not 1,000/],
  ['X : 9..1', 5, /empty/],
  ['X : 1..', 8, /no end/],
  ['X : 1..1000000000', 5, /10,000 values/],
  ['X : A B', 5, /value here, and a variable on line 1/],
  ['Constraints:', 12, /heading/],
  ['C1: A != B', 7, /remove its label/],
  ['Q1..Q8 : 1..8', 3, /List each/],
  ['2B : 1 2', 1, /starts with a letter/],
])('%s is refused at column %i', (line, column, message) => {
  const error = attempt(() => parseConstraints(HEAD + line));
  expect(error).toBeInstanceOf(PuzzleError);
  expect(error).toMatchObject({ line: 3, column, message: expect.stringMatching(message) });
});

test.each([
  ['nothing', '# to do\n', /no variables/],
  ['brackets', `${HEAD}${'('.repeat(9000)}A`, /200 deep/],
  ['signs', `${HEAD}${'-'.repeat(9000)}A = 1`, /200 deep/],
  ['nots', `${HEAD}${'not '.repeat(9000)}A = 1`, /200 deep/],
  ['variables', `${names(2001)} : 1`, /2,000 variables/],
  ['values', `${names(101)} : 1..10000`, /1,000,000 values/],
  ['combinations', 'A B C : 1..101\nA * B = C', /Line 2.*million combinations/],
  ['bytes', '#'.repeat(1_000_001), /1 MB/],
])('a limit is named: %s', (_, text, message) => {
  expect(() => parseConstraints(text)).toThrow(message);
});

test.each([
  'X : 1..9',
  'X:1 2\nX!=1',
  'X : 1..9\nX + 10',
  'WA NT : red green',
  'A != B\nB != C',
  '# 1 2\n# 3 4\nr1c1 r1c2 : 1..4\ndifferent(r1c1, r1c2)',
])('the Kakuro reader points %j to the sandbox', (text) => {
  expect(() => parsePuzzle(text)).toThrow(/any-problem\.html#sandbox$/);
});

test.each([
  'Title: Monday\nLevel: easy\nDigits: 1..9\n# 4\\ 3\\\n\\4 . .\n\\3 . ?!',
  'rows=2\ncols=2\nBy: me\n12\n34',
  'left right | bulb\nleft bulb:red\nright bulb:red',
  'https://puzz.link/p?type=kakuro&pzl=2/2/',
  '',
])('%j is not taken for a constraint problem', (text) => {
  expect(looksLikeConstraints(text)).toBe(false);
});

test.each(['X, Y ∈ {1, 2}', 'X Y in {1,2}', 'X Y in 1..2'])(
  '%s declares as a colon does',
  (line) => {
    expect(parseConstraints(`${line}\nX < Y`)).toEqual(parseConstraints('X Y : 1 2\nX < Y'));
  },
);
