import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { withGiven, withSquareFlipped } from '../../src/lib/puzzle/edit.ts';
import { decodeLink, encodeLink } from '../../src/widgets/kit/link/codec.ts';
import { readLink } from '../../src/widgets/kit/saved/read-link.ts';
import { savedFrom, sheetWith, workFrom } from '../../src/widgets/kit/saved/work.ts';
import { teaching } from '../support/puzzles.ts';

// These two stand for what readers have stored. They must open in every release, so never edit them.
const LINK_V1 =
  'v1.eJyrVirJLMlJVbJS8s3MS1XSUSooraoC85UVzGNiFAwNY2Ji8mJijBX0FPRADENDGMsEwlCqBQC86hNX';
const SAVED_V1 = {
  version: 1,
  title: 'Mine',
  puzzle: '# 7\\ 11\\\n\\3 . .\n\\11 . .\n\\4 . .\n',
  entries: [2, 0, 0, 0, 0, 0],
  marks: [0, 3, 0, 0, 0, 0],
  savedAt: 1,
};

test('a format 1 link and format 1 saved work open whole', async () => {
  expect(await readLink(LINK_V1)).toEqual({ title: 'Mine', puzzle: teaching });
  const work = workFrom(SAVED_V1);
  expect(work).toEqual({
    title: 'Mine',
    sheet: {
      puzzle: teaching,
      position: { entries: [2, null, null, null, null, null], marks: SAVED_V1.marks },
    },
  });
  expect(workFrom(JSON.parse(JSON.stringify(savedFrom(work))))).toEqual(work);
});

test('a link that is cut anywhere, or has any character changed, is refused or unharmed', async () => {
  const data = { title: 'π <b>', puzzle: SAVED_V1.puzzle };
  const link = await encodeLink(data);
  expect(await decodeLink(link)).toEqual({ version: 1, data });
  for (let at = 0; at < link.length; at++) {
    await expect(decodeLink(link.slice(0, at))).rejects.toThrow(/damaged/);
    const altered = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
    expect((await decodeLink(altered).catch(() => ({ data }))).data).toEqual(data);
  }
});

test('later formats, damaged records and links that unpack hugely are refused with the cause', async () => {
  await expect(decodeLink('v2.abc')).rejects.toThrow(/format 2/);
  await expect(
    decodeLink(`v1.${deflateSync(JSON.stringify({ a: 'a'.repeat(3e6) })).toString('base64url')}`),
  ).rejects.toThrow(/damaged/);
  expect(() => workFrom({ ...SAVED_V1, version: 2 })).toThrow(/format 2/);
  expect(() => workFrom({ ...SAVED_V1, entries: [1] })).toThrow(/do not fit/);
});

test('the player’s digits stay in their squares when the grid is edited', () => {
  const { sheet } = workFrom({ ...SAVED_V1, entries: [2, 1, 4, 0, 0, 3] });
  expect(
    sheetWith(sheet, withSquareFlipped(teaching, { row: 1, col: 1 }, false)).position.entries,
  ).toEqual([1, 4, null, null, 3]);
  expect(sheetWith(sheet, withGiven(teaching, 3, 7)).position.entries).toEqual([
    2,
    1,
    4,
    7,
    null,
    3,
  ]);
});
