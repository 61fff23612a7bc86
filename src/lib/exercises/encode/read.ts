import { DIGITS, only } from '../../digits/digit-set.ts';
import type { Cover, CoverProblem, Use } from '../../xcc/problem.ts';
import { listIn, tagOf, wrongKind } from '../wrong-kind.ts';
import type { EncodingCase, Filling } from './cases.ts';

type Mark = readonly [place: number, digit: number];
type Test = (value: unknown) => boolean;

const isName = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);
const isPair = (value: unknown): value is [unknown, unknown] =>
  Array.isArray(value) && value.length === 2;
const isDigit: Test = (value) => DIGITS.includes(value as number);
const below =
  (size: number): Test =>
  (value) =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < size;

function namesIn(list: unknown, kind: string): string[] {
  return listIn(list, isName, `“${kind}” must be a list of item names.`, kind).map(String);
}

function usesIn(items: unknown, option: number): Use[] {
  const wanted = `Option ${option} must have a list of “items”, each a name or a [name, colour] pair.`;
  const part = `options[${option}].items`;
  return listIn(items, (use) => isName(use) || isPair(use), wanted, part).map((use, at): Use => {
    if (isName(use)) return String(use);
    const [name, colour] = listIn(use, isName, wanted, `${part}[${at}]`);
    return [String(name), String(colour)];
  });
}

function pairIn(pair: unknown, tests: [Test, Test], wanted: string, part: string): Mark {
  if (!isPair(pair)) throw wrongKind(wanted, pair, part);
  const at = tests.findIndex((fits, place) => !fits(pair[place]));
  if (at >= 0) throw wrongKind(wanted, pair[at], `${part}[${at}]`);
  return pair as Mark;
}

function queenIn(queen: unknown, size: number, option: number): Mark[] {
  if (queen === undefined) return [];
  const wanted = `The “queen” of option ${option} must be [row, column], each from 0 to ${size - 1}.`;
  const [row, col] = pairIn(queen, [below(size), below(size)], wanted, `options[${option}].queen`);
  return [[row, col + 1]];
}

function writesIn(writes: unknown, size: number, option: number): Mark[] {
  if (writes === undefined) return [];
  const wanted = `The “writes” of option ${option} must be a list of [cell, digit] pairs, with cells from 0 to ${size - 1} and digits from 1 to 9.`;
  const part = `options[${option}].writes`;
  return listIn(writes, isPair, wanted, part).map((mark, at) =>
    pairIn(mark, [below(size), isDigit], wanted, `${part}[${at}]`),
  );
}

type Fields = Record<string, unknown>;
const hasFields = (value: unknown): value is Fields => tagOf(value) === 'Object';

/** What the reader's function returned, as a problem and the way back. An option may put nothing on the board. */
export function readEncoding(
  result: unknown,
  { puzzle, size }: EncodingCase,
): { problem: CoverProblem; decode: (cover: Cover) => Filling } {
  const wanted = 'Return { primary, secondary, options }, each of them a list.';
  if (!hasFields(result)) throw wrongKind(wanted, result);
  const { primary, secondary = [], options } = result;
  if (!Array.isArray(options)) throw wrongKind(wanted, options, 'options');
  const entries = listIn<Fields>(
    options,
    hasFields,
    'Each option must be an object with a list of “items”.',
    'options',
  );
  const marks = entries.map(({ queen, writes }, option) =>
    puzzle ? writesIn(writes, size, option) : queenIn(queen, size, option),
  );
  return {
    problem: {
      primary: namesIn(primary, 'primary'),
      secondary: namesIn(secondary, 'secondary'),
      options: entries.map(({ items }, option) => usesIn(items, option)),
    },
    decode(cover) {
      const filling = Array.from({ length: size }, () => 0);
      for (const [place, digit] of cover.flatMap((option) => marks[option]))
        filling[place] |= only(digit);
      return filling;
    },
  };
}
