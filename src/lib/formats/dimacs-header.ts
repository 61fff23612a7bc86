import { MAX_FORMULA } from '../sat/formula.ts';
import { endOf, PuzzleError, quote, words, type Span } from './source.ts';

export interface Header {
  readonly variables: number;
  readonly clauses: number;
  /** Where the number of clauses stands. */
  readonly promise: Span;
}

export const HEADER_EXAMPLE = '“p cnf 3 2”, for 3 variables and 2 clauses';

export const WEIGHTED =
  'weighted clauses, for MaxSAT, which we do not read. To ask if they can all hold, take the weight off the front of each, under a header that starts “p cnf”.';
export const COUNTING =
  'limits on how many literals hold, which we do not read. Write each limit as clauses, under a header that starts “p cnf”.';
const GRAPH =
  'a graph, and not clauses. Write your question about it as clauses, under a header that starts “p cnf”.';

/** What the other kinds of DIMACS file hold. */
const OTHER_KINDS = new Map([
  ['wcnf', WEIGHTED],
  ['cnf+', COUNTING],
  ['knf', COUNTING],
  ['edge', GRAPH],
  ['edges', GRAPH],
  ['col', GRAPH],
]);

function readCount(word: Span, what: keyof typeof MAX_FORMULA): number {
  if (!/^\d+$/.test(word.text))
    throw new PuzzleError(
      `the number of ${what} should stand here. A header reads like ${HEADER_EXAMPLE}.`,
      word,
    );
  if (Number(word.text) > MAX_FORMULA[what])
    throw new PuzzleError(
      `${quote(word)} is over the limit of ${MAX_FORMULA[what].toLocaleString('en-GB')} ${what}. Give this formula to a full solver, such as CaDiCaL.`,
      word,
    );
  return Number(word.text);
}

/** Reads a line whose first word is `p`. */
export function readHeader(line: Span): Header {
  const end = endOf(line);
  const [, kind = end, variables = end, clauses = end, extra] = words(line);
  const other = OTHER_KINDS.get(kind.text.toLowerCase());
  if (other) throw new PuzzleError(`a “p ${kind.text}” file holds ${other}`, kind);
  if (kind.text.toLowerCase() !== 'cnf')
    throw new PuzzleError(
      `“cnf” should stand here${kind.text && `, not ${quote(kind)}`}. We read only clauses, under a header like ${HEADER_EXAMPLE}.`,
      kind,
    );
  const header = {
    variables: readCount(variables, 'variables'),
    clauses: readCount(clauses, 'clauses'),
    promise: clauses,
  };
  if (!extra) return header;
  throw new PuzzleError(
    `${quote(extra)} follows the header’s two numbers. Remove it, or start the clauses on a new line.`,
    extra,
  );
}
