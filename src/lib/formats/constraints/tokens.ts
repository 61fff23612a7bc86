import { PuzzleError, quote, type Span } from '../source.ts';

export interface Token extends Span {
  /** A `word` may be a name, a value or an operator such as `and`. A `quoted` one is always a value. */
  readonly kind: 'number' | 'word' | 'quoted' | 'sign';
  /** Its usual spelling, with no quotes. */
  readonly plain: string;
}

export interface Line extends Span {
  readonly tokens: readonly Token[];
  /** What follows `//`, which is also Python's division. */
  readonly afterSlashes?: Span;
}

const SPELLINGS = new Map(
  Object.entries({
    '=': '== ===',
    '!=': '<> ≠ =\u0338 !== /= =/= \\=',
    '<=': '≤ ⩽ ≦ =<',
    '>=': '≥ ⩾ ≧',
    '-': '− – — ‐ ‑ ‒',
    '*': '× · ⋅ ∗',
    and: '&& & ∧ /\\',
    or: '|| ∨ \\/',
    not: '! ¬',
    ',': '、 ،',
    '...': '…',
  }).flatMap(([plain, others]) => others.split(' ').map((other) => [other, plain] as const)),
);

const LETTERS = String.raw`[\p{L}\d_][\p{L}\p{M}\p{Nd}_₀-₉\p{Join_Control}]*`;
const SIGNS = String.raw`<?[-=]>|[=!]==|=/=|[=!<>/\\]=|<>|=<|=\u0338|&&|\|\||\*\*|/\\|\\/|\.{2,3}`;
const TOKEN = new RegExp(
  String.raw`(#|//)|(\d+(?:\.\d+)?(?![\p{L}\d_]))|(${LETTERS})|("[^"]*"|'[^']*'|[“„][^“”]*[“”]|‘[^’]*’)|${SIGNS}|[^\s\p{Cf}]`,
  'gu',
);
const WHOLE_WORD = new RegExp(`^(?!\\d+$)${LETTERS}$`, 'u');

/** Whether this would be read back, with no quotes, as one word. */
export const isWord = (text: string): boolean => WHOLE_WORD.test(text) && text !== 'not';

export const isSign = (token: Token | undefined, ...signs: string[]): boolean =>
  token?.kind === 'sign' && signs.includes(token.plain);

/** Whether nothing stands between two tokens. */
export const touch = (first: Span, second: Span): boolean =>
  first.column + first.text.length === second.column;

export function numberOf(token: Token): number {
  const number = Number(token.plain);
  if (token.plain.includes('.'))
    throw new PuzzleError(
      `${quote(token)} has a decimal point, and only whole numbers are read. Scale them all up, as from 1.5 to 15.`,
      token,
    );
  if (Number.isSafeInteger(number)) return number;
  throw new PuzzleError(`${quote(token)} is too large. Numbers must stay below 2^53.`, token);
}

/** Full-width letters and signs are made plain one for one. NFKC would move columns, and turn X² into X2. */
const narrowed = (text: string): string =>
  text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));

function lineOf(whole: string, line: number): Line {
  const tokens: Token[] = [];
  const source = /^\s*%/.test(whole) ? '' : narrowed(whole);
  let afterSlashes: Span | undefined;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const [text, column] = [match[0], match.index + 1];
    if (text === '//') afterSlashes = { text: source.slice(column + 1), line, column };
    if (match[1]) break;
    const kind = match[2] ? 'number' : match[3] ? 'word' : match[4] ? 'quoted' : 'sign';
    const bare = kind === 'quoted' ? text.slice(1, -1) : text;
    const plain = kind === 'sign' ? (SPELLINGS.get(text) ?? text) : bare.normalize();
    tokens.push({ kind, plain, text, line, column });
  }
  while (isSign(tokens.at(-1), ',', ';', '.')) tokens.pop();
  const [column, last] = [tokens[0]?.column ?? 1, tokens.at(-1)];
  const text = last ? whole.slice(column - 1, last.column - 1 + last.text.length) : '';
  return { text, line, column, tokens, afterSlashes };
}

/** The lines that say something, each without its comment and any closing comma, semicolon or stop. */
export function tokenLines(text: string): Line[] {
  return text
    .replace(/^\uFEFF/, '')
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((whole, index) => lineOf(whole, index + 1))
    .filter(({ tokens }) => tokens.length > 0);
}
