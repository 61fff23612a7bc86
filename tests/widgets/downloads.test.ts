import { expect, test } from 'vitest';
import { fileName } from '../../src/widgets/kit/download.ts';
import { xmlText } from '../../src/widgets/hosts/pictures/xml-text.ts';

test.each([
  ['Puzzle 3.2', 'Puzzle 3.2.kakuro'],
  ['For Mr.Jones', 'For Mr.Jones.kakuro'],
  ['friday.kakuro', 'friday.kakuro'],
  ['Puzzle 2 of week.TXT', 'Puzzle 2 of week.kakuro'],
  ['Week 3/4: why?', 'Week 3 4 why.kakuro'],
  ['../.hidden\u0001\u202E', 'hidden.kakuro'],
  ['π と 数', 'π と 数.kakuro'],
  [' ... ', 'Untitled.kakuro'],
  ['🧩'.repeat(100), `${'🧩'.repeat(37)}.kakuro`],
])('the title %j names a file', (title, name) => expect(fileName(title, 'kakuro')).toBe(name));

test('details follow the title', () => {
  expect(fileName('mine.txt', 'svg', ['Board', 'black and white'])).toBe(
    'mine (Board, black and white).svg',
  );
});

test('only what XML forbids is replaced', () => {
  expect(xmlText('\0\u000B\u001F\uD83E\uFFFE\uFFFF')).toBe('\uFFFD'.repeat(6));
  expect(xmlText('a\t\n<&>é🧩')).toBe('a\t\n<&>é🧩');
});
