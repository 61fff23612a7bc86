import { expect, test } from 'vitest';
import { formatPuzzle, parsePuzzle } from '../../src/lib/index.ts';
import { bundled } from '../support/puzzles.ts';
import { run, SEVERAL, STAIRCASE } from './command.ts';

const WITH_GIVEN = SEVERAL.replace('.', '1');

test.each(['text', 'puzzlink', 'filled'])('%s reads back as the same puzzle', (format) => {
  const { status, stdout, stderr } = run(['convert', STAIRCASE, '--format', format]);
  expect([status, stderr, parsePuzzle(stdout)]).toEqual([0, '', bundled('staircase')]);
});

test.each([
  ['filled', SEVERAL, /standard input: .*exactly one solution\. Several solutions/],
  ['puzzlink', WITH_GIVEN, /standard input: .*given/],
])('what %s cannot hold is refused, and the rest is converted', (format, text, message) => {
  const { status, stdout, stderr } = run(['convert', '-', STAIRCASE, '--format', format], text);
  expect([status, parsePuzzle(stdout)]).toEqual([1, bundled('staircase')]);
  expect(stderr).toMatch(message);
});

test('a filled grid says what it leaves out', () => {
  expect(run(['convert', '-', '--format', 'filled'], WITH_GIVEN)).toMatchObject({
    status: 0,
    stdout: '1 2\n2 1\n',
    stderr: expect.stringMatching(/not givens/),
  });
});

test('DIMACS is written, and pointed to the sandbox if it is given back', () => {
  const { status, stdout } = run(['convert', STAIRCASE, '--format', 'dimacs']);
  expect([status, stdout]).toEqual([0, formatPuzzle(bundled('staircase'), 'dimacs')]);
  expect(run(['solve', '-'], `c X : 1..3\nc X != 2\n${stdout}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/DIMACS.*learning\.html#sandbox/),
  });
});
