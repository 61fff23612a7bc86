import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomAnswer } from '../../src/lib/design/draft.ts';
import { seededRandom } from '../../src/lib/design/random.ts';
import { textOfBytes } from '../../src/lib/formats/bytes.ts';
import { readPuzzles } from '../../src/lib/formats/parse.ts';
import { formatPuzzle, parsePuzzle, parsePuzzles, PuzzleError } from '../../src/lib/index.ts';
import { attempt } from '../../src/lib/formats/source.ts';
import { gridOf } from '../../src/lib/puzzle/grid.ts';
import { smallPuzzles } from '../support/arbitraries.ts';
import { teaching } from '../support/puzzles.ts';

const TEXT = '# 7\\ 11\\\n\\3 . .\n\\11 . .\n\\4 . .\n';
const FILLED = '2 3 #\n4 6 9\n# 1 5\n';
const LINK = 'https://puzz.link/p?kakuro/2/3/p7b3b4';
const CAGE = 'cage P sum 8 r1c1 r1c2 r2c1';
const PZPRV3 = 'pzprv3.1\nkakuro\n3\n2\n0 7 11\n3 . .\n11 . .\n4 . .\n2 .\n. .\n. 9\n';
const bytesOf = (name) => readFileSync(new URL(`../formats/${name}`, import.meta.url));

const REFUSALS = {
  'two-filled-grids.txt': /Line 4.*one grid or two/,
  'size-or-row.txt': /Line 1.*a size or a row/,
  'filled-markdown-header.md': /Line 1.*a heading or a row/,
  'workbook.xlsx': /workbook.*paste.*CSV/,
  'wrapped-cage.txt': /Line 6.*names the cell “r2c1”, but is no cage/,
  'short-first-row.csv': /Line 1.*a size or a row/,
  'last-row-with-note.txt': /Line 4.*row.*note/,
  'marked-givens.txt': /Line 2.*“#4” could be a clue or a given/,
};
const cases = String(bytesOf('cases.jsonl'))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$file', ({ file, reads, puzzles, refused }) => {
  const read = () => parsePuzzles(textOfBytes(bytesOf(`cases/${file}`)));
  if (refused) expect(read).toThrow(REFUSALS[file] ?? /notation that we read.*“# 4\\ 6\\”/);
  else if (reads) expect(read()).toEqual([parsePuzzle(reads)]);
  else expect(read()).toHaveLength(puzzles);
});

test.each([
  ['a workbook', [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0]],
  ['a picture', [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0]],
  ['a binary file', [0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0]],
])('%s is told that it is not text, and what to do', (_, bytes) => {
  expect(() => parsePuzzles(textOfBytes(Uint8Array.from(bytes)))).toThrow(
    /not plain text.*workbook.*picture/,
  );
});

describe('the same puzzle', () => {
  test.each([
    '0,0 7,0 11,0\n0,3 . .\n0,11 . .\n0,4 . .',
    'X,"7,0","11,0"\n"0,3",,\n"0,11",,\n"0,4",,',
    '--\\-- 7\\-- 11\\--\n--\\3 . .\n--\\11 . .\n--\\4 . .',
    'XX 7/XX 11/XX\nXX/3 . .\nXX/11 . .\nXX/4 . .',
    `On 3 May, Sam wrote:\n${TEXT.replace(/^(?=.)/gm, '> ')}`,
    '>> 2 1\n>> 4 7\n>> 1 3',
    '# 7| 11|\n|3 . .\n|11 . .\n|4 . .',
    '[X] [7\\] [11\\]\n[\\3] [ ] [ ]\n[\\11] [ ] [ ]\n[\\4] [ ] [ ]',
    '-1/-1 7/-1 11/-1\n-1/3 0/0 0/0\n-1/11 0/0 0/0\n-1/4 0/0 0/0',
    'black 7/ 11/\n/3 white white\n/11 white white\n/4 white white',
    '⬛ 7\\ 11\\\n\\3 ⬜ ⬜\n\\11 ⬜ ⬜\n\\4 ⬜ ⬜',
    '┌──┬──┐\n│ # │7\\│11\\│\n├──┼──┤\n│\\3│ │ │\n│\\11│ │ │\n│\\4│ │ │\n└──┴──┘',
    '| A | B | C |\n|:-:|:-:|:-:|\n| # | 7\\\\ | 11\\\\ |\n| \\\\3 | | |\n| \\\\11 | | |\n| \\\\4 | | |',
    `Kakuro,,\n,,\n${TEXT.replaceAll(' ', ',')},,\nSource,me,`,
    `C:\\puzzles\\2020\\one.txt\n#12\n2026-03-12\n${TEXT}12`,
    `Time 12:30\n3x2\n\n${TEXT.replaceAll('\\', ':')}`,
    TEXT.replace('\n\\11', '\n\n\\11'),
    TEXT.replace('\n', '\n\n'),
    `${LINK}\n${TEXT}`,
    `# from https://puzz.link/p?sudoku/9/9/abc\n${TEXT}`,
    `${LINK}\n10\n:)`,
    'Sunday, no. 12\n2,1\n4,7\n1,3\nBy me, for you',
    '3 x 2 easy\n2 1\n4 7\n1 3\n2 stars',
    'Puzzle 1\n3 2\n21\n47\n13\nThe end',
    '| 2 | 1 |\n|-|-|\n| 4 | 7 |\n| 1 | 3 |',
    '***\n21\n\n47\n\n13',
    `Kakuro 4 3\n${TEXT}`,
    `# a comment\n${TEXT}`,
    '# Puzzle 3\n# # #\n# 2 1\n# 4 7\n# 1 3',
    '---\n-21\n-47\n-13',
    ',,,\n,2,1,\n,4,7,\n,1,3,',
    '21\t\n47\t\n13\t',
    `Kakuro # 3 - easy\n# 5 March\n${TEXT}Answer: 2 1 4 7 1 3`,
    `No cages here, says Nicolas Cagey\n# https://example.org/cage/r1c1\n${TEXT}`,
    `Week 3 - easy\n${TEXT.replaceAll('.', '-')}`,
    `12:30 Sam\n12:31 Jo\n${LINK}`,
  ])('%j', (text) => expect(parsePuzzle(text)).toEqual(teaching));
});

test.each([
  [`${TEXT}\n${TEXT}`.replaceAll('\n', '\n\n'), 2],
  [`One\n${TEXT}Two\n${TEXT}`, 2],
  [`${TEXT}-----\n${TEXT}`, 2],
  [`4 3\n${TEXT}\n4 3\n${TEXT}\n21\n47\n13`, 3],
  [`One\n${FILLED}Two\n${FILLED}`, 2],
  [`${FILLED}\n${LINK}`, 2],
  [PZPRV3 + TEXT.replace('7', '8'), 2],
  [PZPRV3 + FILLED, 2],
])('%j holds %i puzzles', (text, count) => {
  expect(parsePuzzles(text)).toHaveLength(count);
  expect(() => parsePuzzle(text)).toThrow(`${count} puzzles`);
});

test('a black row with no blank line above it stays inside its puzzle, as it is written', () => {
  const puzzle = parsePuzzle(TEXT + TEXT);
  expect(puzzle.rows).toBe(7);
  expect(parsePuzzle(formatPuzzle(puzzle))).toEqual(puzzle);
});

test('cages belong to the grid above them, and skipped lines are listed', () => {
  const { puzzles, skipped } = readPuzzles(`Monday\n${TEXT}cage P sum 3 r1c1\n\n4 3\n${TEXT}Ends`);
  expect(puzzles.map(({ cages }) => cages.length)).toEqual([1, 0]);
  expect(skipped).toEqual([
    { line: 1, text: 'Monday' },
    { line: 8, text: '4 3' },
    { line: 13, text: 'Ends' },
  ]);
});

test.each([
  [`9 9\n${TEXT}`, /Line 1.*looks like a size/],
  ['#,4\\,,#,4\\\n\\4,.,,\\4,.', /one grid or two/],
  ['1 2\n3 4\n\n2 1\n4 7\n1 3', /Line 3.*one grid or two/],
  ['| 1 | 2 |\n|---|---|\n| 2 | 1 |\n| 4 | 7 |\n| 1 | 3 |', /a heading or a row/],
  [',7\\,11\\\n\\3,,\n\\11,,\n\\4,,', /an empty square is black here, but white after a clue/],
  ['# 4\\5 #\n\\4 . #', /Line 1, column 3: the across clue 5 has no white cell/],
  [`1 May 2027\n${FILLED}`, /Line 1.*a title or a row/],
  [`${FILLED}1 May 2027`, /Line 4.*a title or a row/],
  ['0 4 6\n3 0 0\n7 0 0', /notation/],
  ['5x5\n23#\n469\n#15', /is not a square/],
  ['2 3 #\n4 . 9\n# 1 5', /Line 2, column 3/],
  ['2,about 3,#\n4,6,9\n#,1,5', /Line 1, column 3: “about 3” is not a square/],
  ['2;3;#\n4;6;9\n#;1 or 7;5', /Line 3, column 3: “1 or 7” is not a square/],
  ['2 3 #\n4 6 9\n# 1 5 check this', /Line 3.*holds squares/],
  ['2 3 # ok\n4 6 9\n# 1 5', /Line 1.*holds squares/],
  [`${TEXT}\n${TEXT.replace('\\4 . .', '\\4 . o')}`, /Line 9, column 6/],
  [`${TEXT}\n# # #\n# 2 2\n# 4 7\n# 1 3`, /appears twice/],
  [TEXT.replace('\\3', '-3'), /“-3” is not a square/],
  [`${TEXT}last: # . .`, /Line 5.*holds squares/],
  [`${TEXT.replaceAll(' ', ',').replaceAll('.', '')}#,,,last row`, /Line 5.*holds squares/],
  [`# 1 2 first row\n${FILLED}`, /Line 1.*holds squares/],
  ['23#\n469\n#15 last row', /Line 3.*holds squares/],
  ['23\n469\n#15', /Line 1.*2 squares, but the others have 3/],
  ['2\n4,6\n1,5', /Line 1.*a size or a row/],
  [`${TEXT}- ${CAGE}`, /Line 5, column 3.*the word “cage”/],
  [`${TEXT}# ${CAGE}`, /Line 5, column 3.*the word “cage”/],
  [`${TEXT}R1C1 = 2`, /Line 5, column 1.*the cell “R1C1”/],
  [`${LINK} ${CAGE}`, /Line 1.*the word “cage”/],
  [`${LINK}\n# . .`, /Line 2/],
  [`${LINK}\n\n23#\n466\n#15`, /Line 4.*appears twice/],
  [TEXT.replace(/^(?=.)/gm, '- '), /first column could be labels/],
  [`* * *\n${TEXT}`, /first row could be labels/],
  ['0 0 0\n0 *4 2\n0 *1 3', /Line 2.*a clue or a given/],
  ['[2 1]\n[4 7]', /notation/],
  ['(2,1)\n(4,7)', /notation/],
  ['1 2 1 3\n1 2 2 7\n1 2 1 4\n1 2 2 6', /notation/],
  ['3 3\n1 2 7\n1 2 3 4 5\n4\n5 6', /notation/],
  ['r1c1 + r1c2 = 3\nr2c1 + r2c2 = 7', /notation/],
])('%j is refused', (text, cause) => expect(() => parsePuzzles(text)).toThrow(cause));

test.each([`${LINK}\n`, PZPRV3, `${PZPRV3}history:{\n "datas": [[1, 2]]\n}\n`])(
  'a cage line after %j is read',
  (text) => expect(parsePuzzle(text + CAGE)).toEqual(parsePuzzle(TEXT + CAGE)),
);

test('clues in another spelling may be few, or stand among givens', () => {
  for (const text of ['# 7\\ 11\\\n# . .\n# . .\n# . .', '# 6\\ 8\\\n\\3 2 1\n\\11 4 7'])
    expect(parsePuzzle(text.replaceAll('\\', '/'))).toEqual(parsePuzzle(text));
});

test.each([
  '| Lamps\nleft right | bulb\nleft bulb:red\nright bulb:red',
  '// Knuth\n1 2 3 4 5 6 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7',
  '2|tea cake\ntea\ntea cake',
  '1 0 0\n0 1 1',
  '1 0\n0 1',
  formatPuzzle(teaching, 'dlx'),
])('an exact cover problem is pointed to the sandbox (%#)', (text) =>
  expect(() => parsePuzzles(text)).toThrow(/DLX.*exact-cover\.html#sandbox/),
);

const notations = fc
  .record({
    black: fc.constantFrom('#', 'X', '*', '■', '-1', '0', '-', '', 'B', '###'),
    white: fc.constantFrom('.', '_', '0', '-', '', '□', 'o', '?'),
    joiner: fc.constantFrom('\\', '/', ':', '¥', '＼', '~'),
    absent: fc.constantFrom('', '0', '-', '_'),
    acrossFirst: fc.boolean(),
    separator: fc.constantFrom(' ', '   ', '\t', ',', ';', ' | '),
    wrap: fc.constantFrom('$', '$', '"$"', '($)'),
    title: fc.constantFrom('', 'Sunday, no. 12\n', 'Kakuro 12/03/2026\n\n'),
    footer: fc.constantFrom('', '\nSource: a friend', '\n\nPage 3'),
    newline: fc.constantFrom('\n', '\r\n', '\n\n'),
  })
  .filter(
    ({ black, white, separator }) =>
      black !== white && (separator.trim() !== '' || (black !== '' && white !== '')),
  );

/** Puzzles whose structure decides every spelling: no empty line of squares, and a clue for each run. */
const puzzles = smallPuzzles({ extras: false }).filter((puzzle) => {
  const { rows, cols, cells } = puzzle;
  return (
    new Set(cells.map(({ row }) => row)).size === rows &&
    new Set(cells.map(({ col }) => col)).size === cols
  );
});

function fieldsFor(puzzle, { black, white, joiner, absent, acrossFirst, wrap }) {
  return gridOf(puzzle).map((squares) =>
    squares.map((square) => {
      if (square.white) return white;
      if (!square.down && !square.across) return black;
      const halves = [square.down ?? absent, square.across ?? absent];
      return wrap.replace('$', () => (acrossFirst ? halves.reverse() : halves).join(joiner));
    }),
  );
}

function written(fields, { separator, title, footer, newline }) {
  const frame = separator === ' | ' ? '|' : '';
  return title + fields.map((row) => frame + row.join(separator) + frame).join(newline) + footer;
}

test('a respelled puzzle is the same puzzle', async () => {
  await fc.assert(
    fc.property(puzzles, notations, (puzzle, notation) => {
      const text = written(fieldsFor(puzzle, notation), notation);
      expect(formatPuzzle(parsePuzzle(text)), text).toBe(formatPuzzle(puzzle));
    }),
    { numRuns: 3000 },
  );
});

test('a stray blank line between rows changes nothing', async () => {
  await fc.assert(
    fc.property(puzzles, notations, fc.nat(), (puzzle, notation, at) => {
      const plain = { ...notation, title: '', footer: '', newline: '\n' };
      const lines = written(fieldsFor(puzzle, plain), plain).split('\n');
      const text = lines.toSpliced(at % lines.length, 0, '').join('\n');
      expect(parsePuzzles(text), text).toEqual([puzzle]);
    }),
    { numRuns: 1000 },
  );
});

test('damage to one square gives an error, or changes that square alone', async () => {
  const slips = fc.constantFrom(...'# . 5 0 o x - 12 7\\ \\9 3/4 oops ?'.split(' '), '');
  await fc.assert(
    fc.property(puzzles, notations, fc.nat(), fc.nat(), slips, (puzzle, notation, y, x, slip) => {
      const fields = fieldsFor(puzzle, notation);
      // In a single row or column, one square may be all the evidence there is.
      fc.pre(puzzle.rows > 1 && puzzle.cols > 1);
      const [row, col] = [y % fields.length, x % fields[0].length];
      fields[row][col] = slip;
      // A row or column left empty from end to end is padding.
      fc.pre(fields[row].join('') !== '' && fields.some((squares) => squares[col] !== ''));
      const text = written(fields, notation);
      let read;
      try {
        read = parsePuzzle(text);
      } catch (error) {
        expect(error).toBeInstanceOf(PuzzleError);
        return;
      }
      const rest = (one) =>
        gridOf(one).map((squares, at) => (at === row ? squares.toSpliced(col, 1) : squares));
      expect(rest(read), text).toEqual(rest(puzzle));
    }),
    { numRuns: 5000 },
  );
});

test('damage to a filled grid gives an error, or changes that square alone', async () => {
  const slips = fc.constantFrom(...'# . 5 0 o x - 12 ?'.split(' '));
  const spellings = fc.tuple(fc.constantFrom(...'#X.0-*'), fc.constantFrom('', ' ', ',', '\t'));
  await fc.assert(
    fc.property(spellings, fc.nat(2), fc.nat(2), slips, ([black, separator], row, col, slip) => {
      const fields = FILLED.trim()
        .split('\n')
        .map((line) => line.replace('#', black).split(' '));
      const read = () => parsePuzzle(fields.map((squares) => squares.join(separator)).join('\n'));
      expect(read()).toEqual(parsePuzzle(FILLED));
      fields[row][col] = slip;
      let cells;
      try {
        cells = read().cells;
      } catch (error) {
        expect(error).toBeInstanceOf(PuzzleError);
        return;
      }
      const rest = (all) => all.filter((cell) => cell.row !== row + 1 || cell.col !== col + 1);
      expect(rest(cells), fields.join('\n')).toEqual(rest(parsePuzzle(FILLED).cells));
    }),
    { numRuns: 2000 },
  );
});

describe('a decorated or wrapped line gives the same puzzle, or an error', () => {
  const decorations = fc.constantFrom(
    ...['last row', 'ok', '(check this)', '// a note', '<- here', 'row 4', '# note'].flatMap(
      (note) => [`$ ${note}`, `$~${note}`],
    ),
    ...[
      'Row 4: $',
      'Top~$',
      '> $',
      '// $',
      '• $',
      '`$`',
      '"$"',
      '[$]',
      '**$**',
      '<p>$</p>',
      'wrap',
    ],
  );

  /** In a decoration, $ stands for the line and ~ for its separator. */
  function expectSameOrError(lines, separator, decoration, at, cut) {
    const good = attempt(() => parsePuzzles(lines.join('\n')));
    fc.pre(!(good instanceof PuzzleError));
    const line = lines[at % lines.length];
    const breaks = [...line.matchAll(/(?<=\S)[ ,;]+(?=\S)/g)].map(({ index }) => index);
    const end = breaks[cut % breaks.length] ?? line.length;
    const changed =
      decoration === 'wrap'
        ? `${line.slice(0, end)}\n${line.slice(end)}`
        : decoration.replace('~', separator || ' ').replace('$', () => line);
    const text = lines.with(at % lines.length, changed).join('\n');
    const read = attempt(() => parsePuzzles(text));
    const asText = (all) => all.map((puzzle) => formatPuzzle(puzzle));
    if (!(read instanceof PuzzleError)) expect(asText(read), text).toEqual(asText(good));
  }
  const wide = smallPuzzles().filter(({ rows, cols }) => rows > 1 && cols > 2);

  test('in a grid with clues, givens and cages', () =>
    fc.assert(
      fc.property(wide, notations, decorations, fc.nat(), fc.nat(), (puzzle, notation, ...how) => {
        const plain = { ...notation, title: '', footer: '', newline: '\n' };
        const fields = fieldsFor(puzzle, plain);
        for (const { row, col, given } of puzzle.cells) if (given) fields[row][col] = `${given}`;
        // A row that is empty from end to end is padding.
        fc.pre(fields.every((row) => row.join('') !== ''));
        const cages = formatPuzzle(puzzle).match(/^cage.*/gm) ?? [];
        const lines = [...written(fields, plain).split('\n'), ...cages];
        expectSameOrError(lines, notation.separator, ...how);
      }),
      { numRuns: 4000 },
    ));

  test('in a filled grid', async () => {
    const spellings = fc.tuple(
      fc.constantFrom(...'#X.0-*', ''),
      fc.constantFrom('', ' ', ',', '\t'),
    );
    await fc.assert(
      fc.property(wide, spellings, decorations, fc.nat(), fc.nat(), (puzzle, spelling, ...how) => {
        const [black, separator] = spelling;
        fc.pre(black !== '' || separator === ',');
        const answer = randomAnswer(puzzle, seededRandom(1));
        const fields = Array.from({ length: puzzle.rows }, () => Array(puzzle.cols).fill(black));
        puzzle.cells.forEach(({ row, col }, cell) => (fields[row - 1][col - 1] = answer[cell]));
        // With no digit, a row cannot be told from a rule or an ornament.
        fc.pre(fields.every((row) => /[1-9]/.test(row.join(''))));
        expectSameOrError(
          fields.map((row) => row.join(separator)),
          separator,
          ...how,
        );
      }),
      { numRuns: 4000 },
    );
  });
});

test.each([
  ['6 * *\n// 5 2 4', 2],
  ['// | | 6/ | 23/ | 10/|\n| | . | . | .|\n|/9 | . | . | |\n|/11 | . | . | |', 1],
])('a commented row is not read with // as a black square (%#)', (text, line) => {
  expect(() => parsePuzzle(text)).toThrow(`Line ${line}`);
});
