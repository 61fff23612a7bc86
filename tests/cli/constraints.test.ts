import { expect, test } from 'vitest';
import { jsonLines, run, STAIRCASE } from './command.ts';

const PAIR = 'X Y : 1..3\nC : red\nX + 2 = Y\n';

test('solve tells a constraint problem from a Kakuro', () => {
  const { status, stdout } = run(['solve', '-', STAIRCASE], PAIR);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Variables: 3, constraints: 1\nExactly one solution\.\n\nX = 1\nY = 3\nC = red\n\n==> .*\nSize/,
  );
});

test.each([
  ['none', [], `${PAIR}X > Y`, []],
  ['several', [], 'X : 1..3', [{ X: 1 }, { X: 2 }]],
  ['unfinished', ['--budget', '2'], 'X : 1..3', [{ X: 1 }]],
])('the verdict can be %s', (verdict, flags, text, solutions) => {
  expect(jsonLines(run(['solve', '-', '--json', ...flags], text).stdout)).toMatchObject([
    { source: '-', verdict, solutions },
  ]);
});

test('a Kakuro converts to constraints, and those to MiniZinc', () => {
  const { stdout } = run(['convert', STAIRCASE, '--format', 'constraints']);
  expect(run(['convert', '-', '--format', 'minizinc'], stdout).stdout).toMatch(/^var .*: r2c2;$/m);
});

test.each([
  [['solve', '-'], `${PAIR}X < Z`, /standard input: Line 4, column 5: “Z” is neither/],
  [['explain', '-'], PAIR, /constraint problem, and this command needs a Kakuro/],
  [['convert', '-', '--format', 'dlx'], PAIR, /--format dlx needs a Kakuro/],
])('%j fails with a message', (args, text, message) => {
  expect(run(args, text)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
