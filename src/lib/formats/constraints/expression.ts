import jsep from 'jsep';
import type { Expression, Operator } from '../../csp/problem.ts';
import { PuzzleError } from '../source.ts';
import type { Declarations } from './declarations.ts';
import { outlineOf } from './outline.ts';
import { applied, termOf, type Term } from './terms.ts';
import type { Line, Token } from './tokens.ts';

/** An operand of a chain such as `A + B - C`, with the operator before it. */
interface Link {
  readonly token: Token;
  readonly term: Term;
}

const LONGEST_PLAIN_CHAIN = 32;

function joined([first, ...rest]: readonly Link[]): Term {
  return rest.reduce(
    (left, { token, term }) => applied(token.plain as Operator, [left, term], token),
    first.term,
  );
}

/** Halving keeps a sum of thousands of terms shallow. What follows a minus is bracketed, so its signs turn. */
function balanced(links: readonly Link[], isTurned: boolean): Term {
  if (links.length === 1) return links[0].term;
  const middle = links.length >> 1;
  const { token } = links[middle];
  const halves = [
    balanced(links.slice(0, middle), isTurned),
    balanced(links.slice(middle), token.plain === '-'),
  ];
  const turned = token.plain === '-' ? '+' : '-';
  return applied(isTurned ? turned : (token.plain as Operator), halves, token);
}

/** The operands of a run of one operator. jsep nests them to the left, too deep for recursion. */
function chainOf(node: jsep.BinaryExpression): jsep.Expression[] {
  const operands: jsep.Expression[] = [];
  let left: jsep.Expression = node;
  while (left.type === 'BinaryExpression' && left.operator === node.operator) {
    operands.push(left.right as jsep.Expression);
    left = left.left as jsep.Expression;
  }
  return [left, ...operands.reverse()];
}

/** Reads a line that must be true. */
export function readExpression(line: Line, declarations: Declarations): Expression {
  const { shape, parts } = outlineOf(line, declarations);
  // Walking the tree from left to right meets the parts in their order.
  let next = 0;

  function readChain(node: jsep.BinaryExpression): Term {
    const operands = chainOf(node);
    if (node.operator === '|') {
      const nots = parts.slice(next, (next += operands.length - 1));
      return nots.reduceRight((term, not) => applied('not', [term], not), read(node.right));
    }
    const links = operands.map((operand, index) => ({
      token: parts[index === 0 ? next : next++],
      term: read(operand),
    }));
    const canRegroup = node.operator !== '*' && node.operator !== '<';
    return canRegroup && links.length > LONGEST_PLAIN_CHAIN
      ? balanced(links, false)
      : joined(links);
  }

  function read(node: jsep.Expression): Term {
    if (node.type === 'BinaryExpression') return readChain(node as jsep.BinaryExpression);
    const token = parts[next++];
    if (node.type === 'Identifier') return termOf(token, declarations);
    if (node.type === 'UnaryExpression') {
      const operand = read((node as jsep.UnaryExpression).argument);
      return token.plain === '+' ? operand : applied('negate', [operand], token);
    }
    const operands = (node as jsep.CallExpression).arguments.map(read);
    if (token.plain === 'abs' && operands.length > 1)
      throw new PuzzleError('“abs” takes one number, as in “abs(A - B)”.', token);
    return applied(token.plain as Operator, operands, token);
  }

  const { expression, kind } = read(jsep(shape));
  if (kind === 'truth') return expression;
  throw new PuzzleError(
    `this line is a ${kind}, and a constraint must be true or false. Compare it with something, as in “X + 1 = Y”.`,
    line,
  );
}
