import { COMPARISONS, type Expression, type Operator } from '../../csp/problem.ts';
import { PuzzleError, quote } from '../source.ts';
import { whyUnknown } from './advice.ts';
import type { Declarations } from './declarations.ts';
import { MAX_DEPTH } from './limits.ts';
import { TOO_DEEP } from './outline.ts';
import { numberOf, type Token } from './tokens.ts';

/** An expression, with what is needed to check its use. */
export interface Term {
  readonly expression: Expression;
  readonly kind: 'number' | 'word' | 'truth';
  /** The most that it can come to, either side of zero. */
  readonly size: number;
  readonly depth: number;
  /** Its only token, or its operator. */
  readonly token: Token;
}

export function termOf(token: Token, { names, words }: Declarations): Term {
  const leaf = (expression: Expression, kind: Term['kind'], size: number): Term => ({
    expression,
    kind,
    size,
    depth: 0,
    token,
  });
  if (token.kind === 'number') {
    const value = numberOf(token);
    return leaf({ value }, 'number', Math.max(value, 1));
  }
  const declared = token.kind === 'word' && names.get(token.plain);
  if (declared) return leaf({ variable: declared.index }, declared.kind, declared.size);
  if (words.has(token.plain)) return leaf({ value: token.plain }, 'word', 1);
  if (token.kind === 'word')
    throw new PuzzleError(whyUnknown(token, [...names.keys(), ...words]), token);
  throw new PuzzleError(
    `no variable has the value ${token.text}. Check its spelling. A name or a number takes no quotes.`,
    token,
  );
}

const described = ({ expression, token }: Term): string =>
  `${quote(token)} ${'variable' in expression ? 'has words for values' : 'is a word'}`;

function checkOperands(operator: Operator, operands: readonly Term[], token: Token): void {
  const joinsTruths = operator === 'and' || operator === 'or' || operator === 'not';
  const misfit = operands.find(({ kind }) => (kind === 'truth') !== joinsTruths);
  if (misfit && joinsTruths)
    throw new PuzzleError(
      `${quote(token)} needs whole comparisons, as in “${operator === 'not' ? 'not X = 1' : `X = 1 ${operator} X = 2`}”, and here it has a ${misfit.kind}.`,
      token,
    );
  if (misfit) {
    const advice = !COMPARISONS.includes(operator as never)
      ? 'To count one, give it a variable of 0..1.'
      : operator === '!='
        ? 'Write “different(A, B, C)” if all must differ, or “A != B and B != C”.'
        : `Comparisons do not chain: write “A ${misfit.token.text} B” on one line and “B ${token.text} C” on another.`;
    throw new PuzzleError(`${quote(token)} cannot take a comparison. ${advice}`, token);
  }
  const word = operands.find(({ kind }) => kind === 'word');
  if (!word) return;
  if (operator !== '=' && operator !== '!=' && operator !== 'different')
    throw new PuzzleError(
      `${described(word)}, and ${quote(token)} needs numbers. Compare words with = or !=, or number the values.`,
      word.token,
    );
  if (operands.some(({ kind }) => kind === 'number'))
    throw new PuzzleError(
      `${described(word)}, and cannot be compared with a number. Use words on both sides, or numbers.`,
      word.token,
    );
  if (operands.every((each) => 'value' in each.expression && each.token.kind === 'word'))
    throw new PuzzleError(
      `${quote(word.token)} is a value, and no variable is compared with it. Variables go before the colon, as in “A B : red green”.`,
      word.token,
    );
}

function sizeOf(operator: Operator, [first, second]: readonly Term[]): number {
  if (operator === '*') return first.size * second.size;
  // A comparison of sums is worked out as their difference.
  const adds = operator === '+' || operator === '-' || COMPARISONS.includes(operator as never);
  return adds ? first.size + second.size : first.size;
}

const ARITHMETIC: readonly Operator[] = ['+', '-', '*', 'div', 'mod', 'negate', 'abs'];

/** Applies an operator, or says why it cannot be. */
export function applied(operator: Operator, operands: readonly Term[], token: Token): Term {
  checkOperands(operator, operands, token);
  const size = sizeOf(operator, operands);
  if (size > Number.MAX_SAFE_INTEGER)
    throw new PuzzleError(
      'this could pass 2^53, beyond which arithmetic is not exact. Use smaller numbers.',
      token,
    );
  const depth = 1 + operands.reduce((most, operand) => Math.max(most, operand.depth), 0);
  if (depth > MAX_DEPTH) throw new PuzzleError(TOO_DEEP, token);
  const [{ expression: first }] = operands;
  const expression: Expression =
    operator === 'negate' && 'value' in first
      ? { value: 0 - Number(first.value) }
      : { operator, operands: operands.map((operand) => operand.expression) };
  return {
    expression,
    kind: ARITHMETIC.includes(operator) ? 'number' : 'truth',
    size,
    depth,
    token,
  };
}
