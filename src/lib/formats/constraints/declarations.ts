import { MAX_VARIABLES } from '../../csp/check.ts';
import type { Value, Variable } from '../../csp/problem.ts';
import { PuzzleError, quote } from '../source.ts';
import { MAX_VALUES_IN_ALL, withCommas } from './limits.ts';
import { isSign, type Line, type Token } from './tokens.ts';
import { readValues } from './values.ts';

interface Declared {
  readonly index: number;
  readonly line: number;
  readonly kind: 'number' | 'word';
  /** The most that one of its numbers is, either side of zero. */
  readonly size: number;
}

export interface Declarations {
  readonly variables: readonly Variable[];
  readonly names: ReadonlyMap<string, Declared>;
  /** Every word that is a value of something. */
  readonly words: ReadonlySet<string>;
}

/** Exam papers write “X ∈ {1, 2}” or “X in 1..9”. But `in` may be a name too. */
function standsForColon(token: Token, index: number, tokens: readonly Token[]): boolean {
  if (token.kind === 'word' && token.plain === 'in' && index > 0)
    return (
      isSign(tokens[index + 1], '{') ||
      tokens.slice(index + 2, index + 4).some((next) => isSign(next, '..'))
    );
  return isSign(token, '∈');
}

function colonOf({ tokens }: Line): number {
  const colon = tokens.findIndex((token) => isSign(token, ':'));
  return colon < 0 ? tokens.findIndex(standsForColon) : colon;
}

export const isDeclaration = (line: Line): boolean => colonOf(line) >= 0;

function whyNoName(token: Token): string | undefined {
  if (isSign(token, '..', '...')) return 'names cannot be a range. List each, as in “Q1 Q2 Q3”.';
  if (isSign(token, '('))
    return 'write a list of allowed pairs as “(X = 1 and Y = 2) or (X = 2 and Y = 3)”.';
  if (token.plain === 'not') return '“not” is an operator, so it cannot be a name. Choose another.';
  if (token.kind === 'word' && !/^\d/.test(token.plain)) return undefined;
  return `${quote(token)} stands before a colon, but is not a name. A name starts with a letter, and has only letters, digits and _.`;
}

function readNames(line: Line): Token[] {
  const names = line.tokens.slice(0, colonOf(line)).filter((token) => !isSign(token, ','));
  if (names.length === 0)
    throw new PuzzleError('a name should come before the colon, as in “X : 1..9”.', line);
  for (const name of names) {
    const fault = whyNoName(name);
    if (fault) throw new PuzzleError(fault, name);
  }
  return names;
}

/** Reads the lines that give names their values. */
export function readDeclarations(lines: readonly Line[]): Declarations {
  const variables: Variable[] = [];
  const names = new Map<string, Declared>();
  const wordTokens: Token[] = [];
  let valuesInAll = 0;
  for (const line of lines) {
    const [listed, colon] = [readNames(line), colonOf(line)];
    const read = readValues(line.tokens[colon], line.tokens.slice(colon + 1));
    const values: Value[] = [...read.keys()];
    const kind = typeof values[0] === 'number' ? 'number' : 'word';
    const size = values.reduce<number>((most, value) => Math.max(most, Math.abs(+value) || 0), 1);
    if (kind === 'word') wordTokens.push(...read.values());
    for (const name of listed) {
      const earlier = names.get(name.plain);
      if (earlier)
        throw new PuzzleError(
          `${quote(name)} already has its values, from line ${earlier.line}. Name it once, and narrow it with a constraint.`,
          name,
        );
      names.set(name.plain, { index: variables.length, line: line.line, kind, size });
      variables.push({ name: name.plain, values });
      valuesInAll += values.length;
      if (variables.length > MAX_VARIABLES || valuesInAll > MAX_VALUES_IN_ALL)
        throw new PuzzleError(
          `a problem may have at most ${withCommas(MAX_VARIABLES)} variables, with ${withCommas(MAX_VALUES_IN_ALL)} values between them.`,
          name,
        );
    }
  }
  const clash = wordTokens.find(({ kind, plain }) => kind === 'word' && names.has(plain));
  if (clash)
    throw new PuzzleError(
      `${quote(clash)} is a value here, and a variable on line ${names.get(clash.plain)?.line}. Rename one, or put the value in quotes wherever it stands. If this line is a heading, start it with #.`,
      clash,
    );
  return { variables, names, words: new Set(wordTokens.map(({ plain }) => plain)) };
}
