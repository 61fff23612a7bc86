import { COMPARISONS, type Value } from '../../csp/problem.ts';
import { endOf, PuzzleError, quote } from '../source.ts';
import { MAX_VALUES, withCommas } from './limits.ts';
import { isSign, numberOf, touch, type Token } from './tokens.ts';

const RANGE = 'Write a range with two dots between whole numbers, as in “1..9”.';
const TOO_MANY = `a variable may have at most ${withCommas(MAX_VALUES)} values. Give it fewer.`;

function withoutBrackets(tokens: readonly Token[]): readonly Token[] {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (isSign(first, '{') && isSign(last, '}')) return tokens.slice(1, -1);
  if (!isSign(first, '[') || !isSign(last, ']')) return tokens;
  const inside = tokens.slice(1, -1);
  const numbers = inside.filter(({ kind }) => kind === 'number');
  if (numbers.length !== 2 || inside.some((token) => isSign(token, '..', '...'))) return inside;
  throw new PuzzleError(
    'this could be two values or a range. Write “1 9” for two values, or “1..9” for a range.',
    first,
  );
}

function whyNoValue(token: Token): string {
  if (isSign(token, ...COMPARISONS))
    return `${quote(token)} belongs in a constraint, but a line with a colon lists values. If this is a constraint, remove its label and the colon.`;
  if (isSign(token, '..', '...')) return `these dots do not stand between two numbers. ${RANGE}`;
  if (isSign(token, '{', '[', '}', ']', '(', ')'))
    return `${quote(token)} is out of place. Values need no brackets, and stay on one line, as in “X : 1 2 5”.`;
  if (isSign(token, ':', ';'))
    return `${quote(token)} is out of place. Start a new line for other names, and put a value such as "9:30" in quotes.`;
  return `${quote(token)} is not a value. Values are whole numbers or words, and a word with signs in it needs quotes.`;
}

/** What follows a colon: each value in order, with the token that gave it. */
export function readValues(colon: Token, listed: readonly Token[]): Map<Value, Token> {
  const tokens = withoutBrackets(listed);
  const values = new Map<Value, Token>();
  let next = 0;

  function readNumber(): number {
    const [before, first, second] = [tokens[next - 1], tokens[next], tokens[next + 1]];
    if (first?.kind === 'number') {
      if (/^0\d\d$/.test(first.text) && isSign(before, ',') && touch(before, first))
        throw new PuzzleError('a comma parts two values. Write 1000, not 1,000.', before);
      return numberOf(tokens[next++]);
    }
    if (!isSign(first, '-'))
      throw new PuzzleError(`the range has no end. ${RANGE}`, first ?? endOf(before));
    const follows = before !== undefined && before.kind !== 'sign';
    if (second?.kind !== 'number' || (follows && (touch(before, first) || !touch(first, second))))
      throw new PuzzleError(
        `a dash is read only as a minus sign. ${RANGE} Put a word with a dash in quotes.`,
        first,
      );
    next += 2;
    return 0 - numberOf(second);
  }

  function add(value: Value, token: Token): void {
    if (values.has(value))
      throw new PuzzleError(`the value ${value} is listed twice. List each once.`, token);
    if (values.size > 0 && typeof value !== typeof values.keys().next().value)
      throw new PuzzleError(
        `these values mix numbers and words. Use one kind, or put the numbers in quotes. ${RANGE}`,
        token,
      );
    if (values.set(value, token).size > MAX_VALUES) throw new PuzzleError(TOO_MANY, token);
  }

  function readRange(start: Token): void {
    const least = readNumber();
    // After other values, as in “1 3 … 9”, three dots may mean a step.
    const isRange = isSign(tokens[next], '..') || (isSign(tokens[next], '...') && !values.size);
    if (isRange) next++;
    const most = isRange ? readNumber() : least;
    if (most < least)
      throw new PuzzleError(
        `the range ${least}..${most} is empty. Put the smaller number first: ${most}..${least}.`,
        start,
      );
    for (let value = least; value <= most; value++) add(value, start);
  }

  while (next < tokens.length) {
    const token = tokens[next];
    if (isSign(token, ',')) next++;
    else if (token.kind === 'number' || isSign(token, '-')) readRange(token);
    else if (token.kind === 'sign') throw new PuzzleError(whyNoValue(token), token);
    else add(tokens[next++].plain, token);
  }
  if (values.size > 0) return values;
  throw new PuzzleError(
    'no values follow the colon. List them, as in “X : 1..9”, or start the line with # if it is a heading.',
    colon,
  );
}
