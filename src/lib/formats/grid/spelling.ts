import { PuzzleError, type Span } from '../source.ts';

/** Spellings that need no proof, though a grid's structure can overrule them. */
export const USUAL_WHITE = /^(\.|_*|[-–—])$/;
export const USUAL_BLACK = /^(#+|x+|\.{3,}|[■█]+)$/i;

/** A missing half may be padded to the width of a clue, as in `--\23`. */
const ABSENT = /^(_*|-1|([-–—.#xX*?])\2?)$/;
const JOINED =
  /^(?:\d+ *([^\p{L}\d\s]) *(?:\d*|-1|[-_.#xX*]{1,2})|(?:-1|[-_.#xX*]{1,2})? *([^\p{L}\d\s]) *\d+)$/u;

export function isDigit(field: string): boolean {
  return field.length === 1 && field >= '1' && field <= '9';
}

/** Two different letters, or a letter with a value, as in `w=3`. */
export function isWord(field: string): boolean {
  return /(\p{L})\p{M}*(?!\1)[\p{L}=]/u.test(field);
}

/** The commonest item, or the earliest of several. */
export function commonest<Item>(items: Iterable<Item>): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).at(0)?.[0];
}

/** What joins the halves of a clue: the mark that most different fields put beside a number. */
export function joinerOf(fields: readonly string[]): string {
  const marks = [...new Set(fields)].flatMap(
    (field) => JOINED.exec(field)?.slice(1).join('') ?? [],
  );
  const mark = commonest(marks);
  return mark && marks.indexOf(mark) < marks.lastIndexOf(mark) ? mark : '\\';
}

/** The number between two places: 0 if the half is absent, and -1 if it is not a half at all. */
function halfIn(field: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = field.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9 || at - start > 8) {
      const half = field.slice(start, end).trim();
      return /^\d{1,9}$/.test(half) ? Number(half) : ABSENT.test(half) ? 0 : -1;
    }
    value = value * 10 + digit;
  }
  return value;
}

/** A clue square's halves as written, with 0 for an absent one. */
export function halvesOf(field: string, joiner: string): [number, number] | undefined {
  const at = field.indexOf(joiner);
  if (at < 0) return undefined;
  const first = halfIn(field, 0, at);
  // Markdown and program code double a backslash.
  const second = halfIn(field, at + (field[at + 1] === joiner ? 2 : 1), field.length);
  return first < 0 || second < 0 ? undefined : [first, second];
}

export class UnknownNotation extends PuzzleError {
  constructor(where: Span) {
    super(
      'there is no puzzle here in a notation that we read. Write one row a line, with # for black, . for white and down\\across for clues, as in “# 4\\ 6\\”, “\\3 . .”, “\\7 . .”. A grid filled with digits or a puzz.link address will also do.',
      where,
    );
  }
}
