import { MAX_FORMULA, type Clause, type Formula, type Literal } from '../sat/formula.ts';
import { COUNTING, HEADER_EXAMPLE, readHeader, WEIGHTED, type Header } from './dimacs-header.ts';
import { beforeEnding, dimacsLinesOf, numbersIn } from './dimacs-text.ts';
import { endOf, PuzzleError, quote, START, trim, words, type Span } from './source.ts';

const HEADER = /^\s*p(\s|$)/i;

/** Lines of other formats that are built on this one, and what they hold. */
const OTHER_LINES: readonly (readonly [RegExp, string])[] = [
  [
    /^\s*x[\s\d-][^a-z]*\s0$/,
    'an exclusive or, which we do not read. Write it as clauses: “x 1 2 0” is “1 2 0” and “-1 -2 0”.',
  ],
  [/^\s*h\s+-?\d/, `one of a file’s ${WEIGHTED}`],
  [/^\s*k\s+\d|\d\s+[<>]=\s*\d+$/, `one of a file’s ${COUNTING}`],
  [
    /^\s*[ae]\s[\d\s]*0$/,
    'a quantifier or an assumption, which we do not read. Remove it to ask if the clauses alone can hold.',
  ],
  [/^\s*(s\s+(UN)?SAT|v\s+-?\d)/, 'a solver’s answer. Give the formula that it was asked about.'],
];

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}

function otherFormat(line: Span): PuzzleError | undefined {
  const other = OTHER_LINES.find(([pattern]) => pattern.test(line.text));
  return other && new PuzzleError(`this line is ${other[1]}`, trim(line));
}

function notLiteral(word: Span, line: Span, { promise }: Header): PuzzleError {
  if (HEADER.test(line.text))
    return new PuzzleError(
      `this is a second header, after the one on line ${promise.line}. Give one formula at a time.`,
      word,
    );
  const cause = /^[-+]0+$/.test(word.text)
    ? 'is no literal, as variables count from 1. End a clause with a plain 0.'
    : 'is not a whole number. A clause reads like “1 -2 0”, and a comment starts with “c”.';
  return otherFormat(line) ?? new PuzzleError(`${quote(word)} ${cause}`, word);
}

function outOfRange(word: Span, { variables, promise }: Header): PuzzleError {
  return new PuzzleError(
    `${quote(word)} is out of range, as the header on line ${promise.line} has ${counted(variables, 'variable')}. Mend the literal, or raise that number.`,
    word,
  );
}

function readClauses(lines: Iterable<Span>, header: Header): Clause[] {
  const clauses: Clause[] = [];
  let open: Literal[] = [];
  /** The first and last lines to stop in the middle of a clause. */
  let firstOpen: Span | undefined;
  let lastOpen = START;
  /** The 0 of the first clause that the header did not promise. */
  let surplus: Span | undefined;
  for (const line of lines) {
    const numbers = numbersIn(line);
    for (let place = 0; place < numbers.length; place++) {
      const literal = numbers[place];
      if (Number.isNaN(literal)) throw notLiteral(words(line)[place], line, header);
      if (Math.abs(literal) > header.variables)
        throw otherFormat(line) ?? outOfRange(words(line)[place], header);
      if (literal !== 0) {
        open.push(literal);
        continue;
      }
      // A copy has none of the spare room that a list grows with.
      if (clauses.push(open.slice()) > header.clauses) surplus ??= words(line)[place];
      if (clauses.length > MAX_FORMULA.clauses)
        throw new PuzzleError(
          `this is over the limit of ${counted(MAX_FORMULA.clauses, 'clause')}.`,
          words(line)[place],
        );
      open = [];
    }
    if (open.length > 0) [firstOpen, lastOpen] = [firstOpen ?? line, line];
  }

  const count = clauses.length + Math.sign(open.length);
  const differ = `the header promises ${counted(header.clauses, 'clause')}, and the text has ${counted(count, 'clause')}`;
  if (count < header.clauses && firstOpen && !(open.length > 0 && firstOpen === lastOpen))
    throw new PuzzleError(
      `a 0 may be missing here: ${differ}. End each clause with 0, or mend the header.`,
      endOf(firstOpen),
    );
  if (open.length > 0)
    throw new PuzzleError(
      'the last clause does not end with 0. Add the 0, or the rest of the file if it was cut short.',
      endOf(lastOpen),
    );
  if (surplus)
    throw new PuzzleError(
      `${differ}, so this 0 ends one too many. ${clauses.some((clause) => clause.length === 0) ? 'A 0 by itself is an empty clause. ' : ''}Remove what is extra, or mend the header on line ${header.promise.line}.`,
      surplus,
    );
  if (count < header.clauses)
    throw new PuzzleError(`${differ}. Add what is missing, or mend this number.`, header.promise);
  return clauses;
}

/** Reads DIMACS CNF, with its clauses as they were written, or throws a `PuzzleError` with the line, column and cause. */
export function parseDimacs(text: string): Formula {
  if (typeof text !== 'string') throw new TypeError('The DIMACS text must be a string.');
  const lines = dimacsLinesOf(text);
  const first: Span = lines.next().value ?? START;
  if (!HEADER.test(first.text))
    throw (
      otherFormat(first) ??
      new PuzzleError(
        `the header is missing. Before any clause, write a line like ${HEADER_EXAMPLE}. A comment starts with “c”.`,
        trim(first),
      )
    );
  const header = readHeader(first);
  return { variables: header.variables, clauses: readClauses(beforeEnding(lines), header) };
}
