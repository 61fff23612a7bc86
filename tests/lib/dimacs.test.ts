import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { textOfBytes } from '../../src/lib/formats/bytes.ts';
import { formatPuzzle, parseDimacs, parsePuzzles, PuzzleError } from '../../src/lib/index.ts';
import { teaching } from '../support/puzzles.ts';

const PLAIN = 'p cnf 3 2\n1 -2 0\n2 3 0\n';

test.each([
  PLAIN,
  `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`,
  PLAIN.replaceAll('\n', '\r'),
  PLAIN.replaceAll(' ', '\u00A0').replace('-', '−'),
  'c SATLIB\nc\np cnf 3  2 \n 1 -2 0\n2 3 0\n%\n0\n\n',
  'p cnf 3 2\n1\n-2\n0 2 3\n0',
  '\n\tp\tcnf\t3\t2\n\n1\t-2   0 +2 3 0  ',
  'c---\nP CNF 3 2 c header\n1\n  comment 7 0\n-2 0 c 9 0\n2 3 0\nc p cnf 1 1',
])('%j is read', (text) =>
  expect(JSON.stringify(parseDimacs(text))).toBe('{"variables":3,"clauses":[[1,-2],[2,3]]}'),
);

test('odd clauses are kept as they were written', () => {
  expect(parseDimacs('p cnf 0 0')).toEqual({ variables: 0, clauses: [] });
  expect(parseDimacs('p cnf 9 3\n0\n1 1 0\n2 -2 0').clauses).toEqual([[], [1, 1], [2, -2]]);
});

test.each(
  [
    ['', '1:1', /header is missing/],
    ['c one\r\n 1 2 0', '2:2', /header is missing/],
    ['p 3 2', '1:3', /“cnf” should stand here, not “3”/],
    ['p cnf 3', '1:8', /number of clauses should stand here/],
    ['p cnf -3 2', '1:7', /number of variables should stand here/],
    ['p cnf 3 1 1 2 0', '1:11', /start the clauses on a new line/],
    [PLAIN + PLAIN, '4:1', /second header, after the one on line 1/],
    ['p cnf 3 1\n1\t-4 0', '2:3', /“-4” is out of range.*3 variables/],
    [`p cnf 3 1\n${'9'.repeat(400)} 0`, '2:1', /out of range/],
    ['p cnf 3 2\n1 -2 0\n2 3\n', '3:4', /last clause does not end with 0/],
    ['p cnf 3 3\n1 0\n1 -2\n2 3 0', '3:5', /0 may be missing here.*3 clauses.*has 2/],
    ['p cnf 3 2\n1 -2\n2 3', '2:5', /0 may be missing here/],
    ['p cnf 3 3\n1 0', '1:9', /promises 3 clauses, and the text has 1 clause\./],
    ['p cnf 3 1', '1:9', /promises 1 clause, and the text has 0/],
    ['p cnf 3 1\n1 0\n2 0\n3 0', '3:3', /has 3 clauses, so this 0 ends one too many/],
    [`${PLAIN}0`, '4:1', /0 by itself is an empty clause/],
    ['p cnf 3 2\n1 0\n%\n2 0', '4:1', /after the “%” on line 3/],
    ['p cnf 3 1\n1 2.0 0', '2:3', /“2.0” is not a whole number/],
    ['p cnf 3 1\n1, 2 0', '2:1', /“1,” is not a whole number/],
    ['p cnf 3 1\n1 - 2 0', '2:3', /“-” is not a whole number/],
    ['p cnf 3 1\nx1 x2 0', '2:1', /“x1” is not a whole number/],
    ['p cnf 3 1\n1 -0', '2:3', /variables count from 1/],
    ['p wcnf 3 1 10\n10 1 0', '1:3', /MaxSAT.*take the weight off/],
    ['c new style\nh 1 2 0', '2:1', /MaxSAT/],
    ['p edge 3 1\ne 1 2', '1:3', /a graph/],
    ['p cnf+ 3 1\n1 2 3 <= 1', '1:3', /how many literals/],
    ['p cnf 3 1\n1 2 3 <= 1', '2:1', /how many literals/],
    ['p cnf 3 1\nx1 -2 0', '2:1', /exclusive or/],
    ['p cnf 3 1\ne 1 2 0\n1 0', '2:1', /quantifier/],
    ['s SATISFIABLE\nv 1 0', '1:1', /solver’s answer/],
    [textOfBytes(gzipSync(PLAIN)), '1:1', /compressed.*gunzip/],
    ['p\0 \0c\0', '1:1', /not plain text/],
    ['p cnf 2000000000 1\n1 0', '1:7', /limit of 250,000 variables/],
    ['p cnf 1 2000000000\n1 0', '1:9', /limit of 1,500,000 clauses/],
    [' '.repeat(25_000_001), '1:1', /limit of 25 MB/],
  ].map(([text, place, message]) => [message, place, () => parseDimacs(text)]),
)('%s is said at %s', (message, place, read) => {
  expect(read).toThrow(PuzzleError);
  expect(read).toThrow(`Line ${place.replace(':', ', column ')}: `);
  expect(read).toThrow(message);
});

test.each(
  [
    ['a short one', PLAIN],
    ['our own', formatPuzzle(teaching, 'dimacs')],
    ['one over the limit for a Kakuro', PLAIN + '1 2 0\n'.repeat(200_000)],
  ].map(([name, text]) => [name, () => parsePuzzles(text)]),
)('the Kakuro reader points %s to the sandbox', (_, read) =>
  expect(read).toThrow(/DIMACS.*learning\.html#sandbox$/),
);
