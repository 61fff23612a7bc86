import { describe, expect, it } from 'vitest';
import { digitsOf, isSingle, lowest } from '../../src/lib/digits/digit-set.ts';
import { checkEncoding } from '../../src/lib/exercises/encode/check.ts';
import { ENCODE } from '../../src/lib/exercises/encode/exercise.ts';
import { describeFinding, queensIn } from '../../src/lib/exercises/encode/words.ts';
import { PRELUDE } from '../../src/lib/exercises/exercise.ts';
import { checkGuess, nodesOf } from '../../src/lib/exercises/guess/check.ts';
import { GUESS } from '../../src/lib/exercises/guess/exercise.ts';
import { plainRuns } from '../../src/lib/exercises/plain-runs.ts';
import { checkSets } from '../../src/lib/exercises/sets/check.ts';
import { SETS } from '../../src/lib/exercises/sets/exercise.ts';
import { describeSquare } from '../../src/lib/exercises/sets/words.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { isSolution } from '../../src/lib/puzzle/check.ts';

const compiled = (code, name) => new Function(`${PRELUDE}\n${code}\nreturn ${name};`)();
const changed = (code, ...edits) =>
  edits.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replaceAll(from, to);
  }, code);

describe('the sets of a clue', () => {
  const [{ start, answer }] = SETS.parts;
  const faultsOf = (code) => checkSets(compiled(code, 'sets')).squares.filter(({ fault }) => fault);

  it('passes the worked answer on every square', () => {
    const { squares } = checkSets(compiled(answer, 'sets'));
    expect(squares.filter(({ fault }) => !fault)).toHaveLength(9 * 45);
  });

  it.each([
    [start, 6, 3, 'leaves out 1 + 2 + 3'],
    [changed(answer, ['d + 1', 'd']), 2, 2, 'lists 1 + 1, which repeats a digit'],
    [changed(answer, ['d <= 9', 'd < 9']), 9, 1, 'leaves out 9'],
    [changed(answer, ['from = 1', 'from = 0']), 1, 2, '0 is not a digit'],
    [changed(answer, ['d <= 9', 'd <= clue']), 10, 1, '10 is not a digit'],
    [changed(answer, ['clue === 0', 'clue >= 0']), 2, 1, 'lists 1, which makes 1'],
    [changed(answer, ['length === 0', 'clue <= 0']), 1, 2, 'which has one digit'],
    [
      changed(answer, ['d + 1))', '1)) if (!rest.includes(d))']),
      3,
      2,
      'lists 2 + 1 when it already has',
    ],
  ])('catches wrong answer %#', (code, sum, length, words) => {
    const square = faultsOf(code).find(({ clue }) => clue.sum === sum && clue.length === length);
    expect(plainText(describeSquare(square)).replaceAll('\u00a0', ' ')).toContain(words);
    const listed = compiled(code, 'sets')(sum, length).map(String);
    expect(listed.includes(String(square.fault.digits))).toBe(square.fault.kind !== 'missing');
  });

  it('names the shape that it wants', () => {
    expect(() => checkSets(() => [1, 2])).toThrow('a list of sets');
  });
});

describe('choosing where to guess', () => {
  const [fewest, better] = GUESS.parts;

  it('grows our own trees from the first worked answer', () => {
    const { fault, races } = checkGuess(compiled(fewest.answer, 'choose'), 'fewest');
    expect(fault).toBeNull();
    expect(races).toHaveLength(24);
    for (const { yours, ours } of races) expect(yours).toEqual(ours);
  });

  it('is beaten by the second', () => {
    const { fault, races } = checkGuess(compiled(better.answer, 'choose'), 'better');
    expect(fault).toBeNull();
    expect(races.every(({ yours }) => yours.finished && yours.solutions === 1)).toBe(true);
    expect(nodesOf(races, 'yours')).toBeLessThan(nodesOf(races, 'ours'));
  });

  it.each([
    ['more', fewest.start],
    ['more', changed(fewest.answer, ['[0]', '.at(-1)'])],
    ['more', changed(fewest.answer, ['.length - cells[b].length', '[0] - cells[b][0]'])],
    ['settled', changed(fewest.answer, ['> 1', '> 0'])],
    ['absent', changed(fewest.start, ['> 1', '=== 2'])],
  ])('catches wrong answer %#: %s', (kind, code) => {
    const choose = compiled(code, 'choose');
    const { fault } = checkGuess(choose, 'fewest');
    const cells = fault.candidates.map(digitsOf);
    const chosen = cells[choose(cells, plainRuns(fault.puzzle))];
    const least = cells[fault.fewest].length;
    expect(fault.kind).toBe(kind);
    expect(chosen).toBe(cells[fault.chosen]);
    expect(least).toBeGreaterThan(1);
    expect(chosen === undefined || chosen.length === 1 || chosen.length > least).toBe(true);
  });

  it('names the shape that it wants', () => {
    expect(() => checkGuess((cells) => cells[0], 'fewest')).toThrow('the index of a cell');
  });
});

describe('encoding as exact cover', () => {
  const [queens, kakuro] = ENCODE.parts;
  const findingOf = (code, part) => checkEncoding(compiled(code, part), part).finding;

  function solves({ puzzle, filling }) {
    if (!filling.every(isSingle)) return false;
    if (puzzle) return isSolution(puzzle, filling.map(lowest));
    return [0, 1, -1].every(
      (slope) =>
        new Set(queensIn(filling).map(({ row, col }) => col + slope * row)).size === filling.length,
    );
  }

  it('passes the worked answers', () => {
    expect(findingOf(queens.answer, 'queens')).toMatchObject({ kind: 'match', solutions: 92 });
    expect(findingOf(kakuro.answer, 'kakuro').kind).toBe('match');
  });

  const [q, k] = [queens.answer, kakuro.answer];
  it.each([
    ['queens', 'extra', queens.start, 'share a diagonal'],
    ['queens', 'extra', changed(q, [", 'fall' + (r - c)", '']), 'share a diagonal'],
    ['queens', 'missing', changed(q, ['secondary.push', 'primary.push']), 'none of your'],
    ['queens', 'missing', changed(q, ['(r - c)', 'Math.abs(r - c)']), 'none of your'],
    ['queens', 'missing', changed(q, ['let c = 0', 'let c = r']), 'none of your'],
    ['queens', 'extra', changed(q, [", 'col' + i", ''], [", 'col' + c", '']), 'share a column'],
    ['queens', 'twice', changed(q, ['items });', 'items }, { queen: [c, r], items });']), 'twice'],
    ['kakuro', 'extra', kakuro.start, 'it writes'],
    ['kakuro', 'missing', changed(k, ["['cell' + cell, digits[i]]", "'cell' + cell"]), 'none of'],
    ['kakuro', 'extra', changed(k, ['+ cell, digits[i]]', "+ cell, 'used']"]), 'it writes'],
    ['kakuro', 'extra', changed(k, ['!rest.includes(d)', 'true']), 'repeats a digit'],
    ['kakuro', 'missing', changed(k, ['!rest.includes(d)', 'rest.every((e) => e > d)']), 'none of'],
    ['kakuro', 'extra', changed(k, ['clue === 0', 'clue >= 0']), 'adds up to'],
  ])('catches wrong answer %#: %s, %s', (part, kind, code, words) => {
    const finding = findingOf(code, part);
    expect(finding.kind).toBe(kind);
    expect(solves(finding)).toBe(kind !== 'extra');
    expect(plainText(describeFinding(finding))).toContain(words);
  });

  it.each([
    [undefined, 'Return { primary'],
    [{ primary: ['a'], options: [['a']] }, 'options[0] is a list of one item'],
    [{ primary: ['a'], options: [{ items: ['b'] }] }, 'unknown item “b”'],
    [{ primary: ['a'], options: [{ items: ['a'], queen: [1, 1] }] }, 'from 0 to 0'],
  ])('names what is wrong with the shape %#', (result, words) => {
    expect(() => checkEncoding(() => result, 'queens')).toThrow(words);
  });

  it('gives up on a search that would not end', () => {
    const names = (letter, length) => Array.from({ length }, (_, index) => letter + index);
    const [primary, secondary] = [names('pigeon', 21), names('hole', 20)];
    const options = primary.flatMap((pigeon) =>
      secondary.map((hole) => ({ items: [pigeon, hole] })),
    );
    expect(() => checkEncoding(() => ({ primary, secondary, options }), 'queens')).toThrow(
      'stopped',
    );
  });
});
