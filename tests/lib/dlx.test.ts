import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  findCovers,
  parseCoverProblem,
  PuzzleError,
  type CoverProblem,
} from '../../src/lib/index.ts';
import { withNewItem, withoutItem, withSquarePressed } from '../../src/lib/formats/edit-dlx.ts';
import { COLOURS, formatCoverProblem } from '../../src/lib/formats/write-dlx.ts';
import { pentominoes, queens } from '../../src/lib/studies/exact-cover/classic-covers.ts';
import { countCovers } from '../../src/lib/xcc/count.ts';

const LAMPS = '| Lamps\nleft right | bulb\n\nleft bulb:red\nright   bulb:red\nright bulb:blue\n';

test('text is read however it was saved', () => {
  const problem = parseCoverProblem(LAMPS);
  expect(findCovers(problem)).toEqual({ covers: [[0, 1]], finished: true });
  for (const text of [
    `\uFEFF${LAMPS.replaceAll('\n', '\r\n')}`,
    LAMPS.trimEnd().replaceAll(' ', '\t'),
    LAMPS.replace(/^/gm, '  '),
    `// Two lamps\n${LAMPS.replaceAll('\n', ' // a note\n')}`,
  ])
    expect(parseCoverProblem(text)).toEqual(problem);
});

test.each([
  ['| only a comment', 1, 1, 'no items'],
  ['a b | a', 1, 7, '“a” is declared twice'],
  ['a | b | c', 1, 7, 'second bar'],
  ['a b|c', 1, 3, 'needs a space'],
  ['cake 2|tea', 1, 6, 'multiplicity.*DLX3'],
  ['1:3|tea cake', 1, 1, 'multiplicity.*DLX3'],
  ['a b # items\na\nb', 1, 5, 'comment with //'],
  ['1 0 0\n0 1', 2, 4, 'has 3 columns, and this one has 2'],
  ['1 0 0\n0 2 1', 2, 3, 'only 0 and 1, not “2”'],
  ['a b c\n1 0 0\n0 1 1', 1, 1, 'matrix follows'],
  ['a | b:c', 1, 5, 'has a colon'],
  ['a b\n\n| note\na B', 4, 3, '“B” is not one of the items on line 1'],
  ['a | x\na x:1 x:1', 2, 7, '“x” twice'],
  ['a b\nb a:1', 2, 3, 'primary item'],
  ['a | x\na | x', 2, 3, 'cannot have a bar'],
  ['a | x\na x: 1', 2, 5, 'needs a colour'],
  ['a | x\na x :1', 2, 5, 'needs an item'],
  ['a | x y\na x:1,y:2', 2, 5, 'colon or a bar'],
])('%j is refused at line %i, column %i', (text, line, column, cause) => {
  const read = () => parseCoverProblem(text);
  expect(read).toThrow(PuzzleError);
  expect(read).toThrow(new RegExp(`^Line ${line}, column ${column}: .*${cause}`));
});

test.each([
  '1 0 0\n0 1 1',
  '1,0,0\r\n0, 1, 1,\r\n',
  '100\n011',
  '"1","0","0"\n,,\n"0","1","1"',
  '// Two\n1\t0\t0 // one\n\n0\t1\t1',
])('%j is a matrix', (text) =>
  expect(parseCoverProblem(text)).toEqual({
    primary: ['a', 'b', 'c'],
    secondary: [],
    options: [['a'], ['b', 'c']],
  }),
);

test.each([
  ['1 0\n0 1', ['a', 'b']],
  ['0 1\n0\n1', ['0', '1']],
  ['0 1 |\n1 0', ['0', '1']],
  ['00 01\n01 00', ['00', '01']],
  ['0,0 0,1\n0,1 0,0', ['0,0', '0,1']],
])('%j has the items %j', (text, items) => expect(parseCoverProblem(text).primary).toEqual(items));

test('items named 0 and 1 never turn into a matrix when they are written or edited', () => {
  const problem = { primary: ['0', '1'], secondary: [], options: [['0', '1']] };
  for (const text of [
    formatCoverProblem(problem),
    withSquarePressed('0 1 // names\n0', 0, '1'),
    withoutItem('0 1 2\n0 1 2', '2'),
  ])
    expect(parseCoverProblem(text)).toEqual(problem);
});

test('an edit of a 0/1 matrix keeps it one, until it needs names', () => {
  const text = '// Mine\n1 0 0 // first\n0 1 1\n';
  expect(withSquarePressed(text, 0, 'a')).toBe('// Mine\n0 0 0 // first\n0 1 1\n');
  expect(withSquarePressed(text, 2, 'b')).toBe(`${text}0 1 0\n`);
  expect(withNewItem(text, 'primary')).toBe('// Mine\n1 0 0 0 // first\n0 1 1 0\n');
  expect(withoutItem(text, 'b')).toBe('// Mine\n1 0 // first\n0 1\n');
  expect(withNewItem(text, 'secondary')).toBe('// Mine\na b c | d\na // first\nb c\n');
});

test('an option with no primary item is dropped with a warning', () => {
  const warnings: string[] = [];
  const { options } = parseCoverProblem('a | x\nx\na', { onWarning: (w) => warnings.push(w) });
  expect(options).toEqual([['a']]);
  expect(warnings).toEqual([expect.stringMatching(/^Line 2: .*no primary item/)]);
});

test('a problem within the limits is written and read back unchanged', () => {
  for (const problem of [queens(8), pentominoes(3, 20), parseCoverProblem('a | x\na x:h\na x')])
    expect(parseCoverProblem(formatCoverProblem(problem))).toEqual(problem);
});

test('any names and colours are written within the limits, and keep their covers', () => {
  const word = fc.oneof(
    fc.string({ maxLength: 12 }),
    fc.constantFrom('i1', 'i2', '|', 'é', 'A', '//', '#'),
  );
  const problems = fc.uniqueArray(word, { minLength: 5, maxLength: 5 }).chain((names) => {
    const [primary, secondary] = [names.slice(0, 3), names.slice(3)];
    const colour = fc.constantFrom(undefined, 'A', 'B', 'long one', ':', '');
    const option = fc
      .tuple(fc.subarray(primary, { minLength: 1 }), fc.subarray(secondary), colour, colour)
      .map(([needs, others, ...colours]) => [
        ...needs,
        ...others.map((item, at) =>
          colours[at] === undefined ? item : ([item, colours[at]] as const),
        ),
      ]);
    return fc.array(option).map((options) => ({ primary, secondary, options }));
  });
  fc.assert(
    fc.property(problems, (problem) => {
      const text = formatCoverProblem(problem);
      for (const token of text.trim().split(/\s/))
        expect(token).toMatch(/^(\||[!-9;-{}~]{1,8}(:[!-~])?)$/);
      expect(findCovers(parseCoverProblem(text))).toEqual(findCovers(problem));
      expect(formatCoverProblem(parseCoverProblem(text))).toBe(text);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('colours are numbered afresh for each item, until one item has too many', () => {
  const coloured = (count: number): CoverProblem => ({
    primary: ['a'],
    secondary: ['x', 'y'],
    options: Array.from({ length: count }, (_, n) => ['a', ['x', `x${n}`], ['y', `y${n}`]]),
  });
  expect(formatCoverProblem(coloured(COLOURS.length))).toContain('\na x:B y:B\n');
  expect(() => formatCoverProblem(coloured(COLOURS.length + 1))).toThrow('“x” has 93 colours');
  expect(() => formatCoverProblem({ primary: [], secondary: [], options: [] })).toThrow('primary');
});

test('an edit of the matrix leaves the rest of the text as it was typed', () => {
  const lines: string[] = [];
  for (let text = LAMPS; lines.length < 4; lines.push(text.split('\n')[3]))
    text = withSquarePressed(text, 0, 'bulb');
  expect(lines).toEqual(['left bulb:blue', 'left bulb:A', 'left', 'left bulb']);
  expect(withSquarePressed(withSquarePressed(LAMPS, 3, 'left'), 3, 'left')).toBe(LAMPS);
  expect(withNewItem(LAMPS, 'primary')).toBe(LAMPS.replace('right |', 'right a |'));
  expect(withoutItem(LAMPS, 'bulb')).toBe('| Lamps\nleft right\n\nleft\nright\nright\n');
});

test('findCovers keeps to its limit and budget, and names what is wrong with its input', () => {
  expect(findCovers(queens(8), { limit: 3 }).covers).toHaveLength(3);
  expect(findCovers(queens(8), { budget: 5 })).toEqual({ covers: [], finished: false });
  const loosely = findCovers as (...given: unknown[]) => unknown;
  expect(() => loosely(LAMPS)).toThrow('“primary” must be a list');
  expect(() => loosely({ ...queens(1), options: [['r1', ['a1', 1]]] })).toThrow('Option 0 must');
  expect(() => loosely({ ...queens(1), options: [['z']] })).toThrow('unknown item “z”');
  expect(() => loosely(queens(1), 2)).toThrow('must be an object');
  expect(() => loosely(queens(1), { limit: NaN })).toThrow('The limit must');
  expect(() => loosely(queens(1), { budget: -1 })).toThrow('The budget must');
});

test('a count says when its budget ran out', () => {
  expect(countCovers(queens(8))).toMatchObject({ covers: 92, finished: true });
  expect(countCovers(queens(20), undefined, 1000)).toMatchObject({ nodes: 1000, finished: false });
});
