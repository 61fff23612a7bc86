import { COMPARISONS } from '../../csp/problem.ts';
import { endOf, PuzzleError, quote } from '../source.ts';
import { adviceOn } from './advice.ts';
import type { Declarations } from './declarations.ts';
import { MAX_DEPTH } from './limits.ts';
import { isSign, type Line, type Token } from './tokens.ts';

/**
 * A constraint's shape in JavaScript's own operators, with `x` for each operand. jsep's tables are
 * shared by everyone who imports it, so we leave them alone, and it never sees a reader's names.
 */
export interface Outline {
  readonly shape: string;
  /** The operands, operators and functions, in order. */
  readonly parts: readonly Token[];
}

/** Each operator's stand-in binds as tightly as it does. */
const STAND_INS = new Map<string, string>([
  ['or', '||'],
  ['and', '&&'],
  ...COMPARISONS.map((comparison) => [comparison, '<'] as const),
  ...['+', '-'].map((operator) => [operator, '+'] as const),
  ...['*', 'div', 'mod'].map((operator) => [operator, '*'] as const),
]);
/** A prefix in JavaScript binds tightest, so `not` becomes an infix that lies between `&&` and `<`. */
const NOT = 'x|';

export const TOO_DEEP = `this nests more than ${MAX_DEPTH} deep. Split it into several constraints.`;

function functionNamed(token: Token): string {
  if (/^abs$/i.test(token.plain)) return 'abs';
  if (/^(all_?)?(diff(erent)?|distinct)$/i.test(token.plain)) return 'different';
  throw new PuzzleError(
    `${quote(token)} is not a function: there are only “abs” and “different”. To multiply, write *. To give a name its values, write a line such as “X : 1..9”.`,
    token,
  );
}

/** Other languages put a list in brackets of its own, as in `alldifferent([A, B])`. */
function withoutListBrackets(tokens: readonly Token[]): readonly Token[] {
  const isList = isSign(tokens[1], '(') && isSign(tokens[2], '[', '{');
  return isList && isSign(tokens.at(-2), ']', '}')
    ? tokens.toSpliced(-2, 1).toSpliced(2, 1)
    : tokens;
}

function whyNoOperator(before: Token, token: Token): string {
  if (isSign(token, ')')) return 'this bracket closes nothing. Remove it, or add “(” before it.';
  if (token.kind === 'sign' && !isSign(token, '(', 'not'))
    return `${quote(token)} is not an operator. There are + - * div mod, = != < <= > >=, and, or and not.`;
  return `an operator, such as * or =, is missing between ${quote(before)} and ${quote(token)}. If this line gives values, it needs a colon, as in “X : 1 2 3”. If it is a remark, start it with #.`;
}

/** Checks that operands and operators take turns, and that brackets pair off. */
export function outlineOf(line: Line, { names, words }: Declarations): Outline {
  const tokens = withoutListBrackets(line.tokens);
  const parts: Token[] = [];
  let signs = 0;
  const open: { bracket: Token; isList: boolean; depth: number }[] = [];
  const shape: string[] = [];

  function put(standIn: string, token: Token, plain: string = token.plain): void {
    shape.push(standIn);
    parts.push(plain === token.plain ? token : { ...token, plain });
  }

  /** Returns whether an operand is still wanted. A word such as OR is a name here, if it was declared. */
  function readOperand(token: Token, after?: Token): boolean {
    const { kind, plain } = token;
    const isKnown = kind === 'word' && (names.has(plain) || words.has(plain));
    if (isSign(token, '(')) {
      const depth = (open.at(-1)?.depth ?? 0) + signs + 1;
      open.push({ bracket: token, isList: shape.at(-1) === 'x', depth });
      shape.push('(');
    } else if (isSign(token, '-', '+')) put('-', token);
    else if (isSign(token, 'not') || (kind === 'word' && !isKnown && /^not$/i.test(plain))) {
      if (/[-+*<]/.test(shape.at(-1) ?? ''))
        throw new PuzzleError('“not” goes before a whole comparison, as in “not A = B”.', token);
      put(NOT, token, 'not');
    } else if (kind === 'sign') {
      const wanted = `a name or a number should come before ${quote(token)}.`;
      throw new PuzzleError((plain !== ',' && adviceOn(token)) || wanted, token);
    } else if (kind === 'word' && isSign(after, '(')) put('x', token, functionNamed(token));
    else {
      put('x', token);
      return false;
    }
    return true;
  }

  function readOperator(token: Token, after: Token | undefined, before: Token): boolean {
    const plain = token.kind === 'quoted' ? '' : token.plain.toLowerCase();
    const standIn = STAND_INS.get(plain);
    const isList = open.at(-1)?.isList;
    if (standIn) put(standIn, token, plain);
    else if (plain === ',' && isList) shape.push(isSign(after, ')') ? '' : ',');
    else if (plain === ')' && open.pop()) shape.push(')');
    else if (isList && before.kind === 'word' && token.kind === 'word') {
      shape.push(',');
      return readOperand(token, after);
    } else throw new PuzzleError(adviceOn(token) ?? whyNoOperator(before, token), token);
    return standIn !== undefined || (plain === ',' && !isSign(after, ')'));
  }

  let wantsOperand = true;
  for (const [index, token] of tokens.entries()) {
    const read: typeof readOperator = wantsOperand ? readOperand : readOperator;
    wantsOperand = read(token, tokens[index + 1], tokens[index - 1]);
    signs = shape.at(-1) === '-' ? signs + 1 : 0;
    if ((open.at(-1)?.depth ?? 0) + signs > MAX_DEPTH) throw new PuzzleError(TOO_DEEP, token);
  }
  const unclosed = open.at(-1)?.bracket;
  if (unclosed)
    throw new PuzzleError('this bracket is never closed. Add “)” on the same line.', unclosed);
  if (!wantsOperand) return { shape: shape.join(''), parts };
  throw new PuzzleError(
    `a name or a number should follow ${quote(tokens[tokens.length - 1])}, on the same line.`,
    endOf(line),
  );
}
