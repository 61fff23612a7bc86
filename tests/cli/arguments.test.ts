import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { readArguments } from '../../src/cli/arguments.ts';
import { COMMANDS } from '../../src/cli/commands.ts';
import { run } from './command.ts';

const read = (line) => readArguments(line.split(' ').filter(Boolean));

test.each([
  ['', { name: 'serve' }],
  ['--port 0 --host', { name: 'serve', options: { port: '0', host: '0.0.0.0' } }],
  ['--rows 5 generate', { name: 'generate', options: { rows: '5' } }],
  ['solve a --json - -- --b', { options: { json: true }, inputs: ['a', '-', '--b'] }],
])('“%s” is understood', (line, request) => expect(read(line)).toMatchObject(request));

test.each([
  ['solve a --rows 5', '--rows does not apply to solve, which takes --json, --budget.'],
  ['--json', '--json does not apply to serve'],
  ['generate --colour', '--colour does not apply to generate'],
  ['solve a --json=no', '--json takes no value'],
  ['convert a --format', '--format needs a value'],
  ['generate --rows --cols 5', '--rows needs a value'],
  ['generate 8', 'takes only options, not “8”'],
  ['solve', 'solve needs a puzzle'],
  ['solve - -', 'only once'],
  ['constructor', /no command “constructor”.\nUsage/],
])('“%s” is refused', (line, message) => expect(() => read(line)).toThrow(message));

test.each(Object.entries(COMMANDS))('help lists %s and its flags', (name, { flags }) => {
  expect(read('-h').text).toContain(`cross-sums ${name}`);
  expect(read(`${name} --help`).text.match(/(?<=--)[\w-]+/g)).toEqual(Object.keys(flags));
});

test('--version prints the version of the package', () => {
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each([
  [['generate', '--rows', '1'], '', /2 to 20 rows and columns, not 1×1/],
  [['generate', '--rows', '3', '--max-clue', '5'], '', /at least 6, so its clues cannot stop at 5/],
  [['generate', '--cols', 'six'], '', /--cols takes a whole number/],
  [['generate', '--level', 'fiendish'], '', /easy, medium, hard/],
  [
    ['convert', '-', '--format', 'pdf'],
    '',
    /text, filled, puzzlink, constraints, minizinc, dlx or dimacs/,
  ],
  [['solve', '-'], '# 4\\ 3\\\n\\4 . .\n\\3 . ?!', /standard input: Line 3, column 6/],
  [['serve', '--port', 'eighty'], '', /--port takes a number/],
])('%j fails with a message', (args, input, message) => {
  expect(run(args, input)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
