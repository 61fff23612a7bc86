import { digitsOf } from '../../digits/digit-set.ts';
import { cellName, groupName, setList, signOf } from '../../narration/words/names.ts';
import { articleFor, inWords, strong } from '../../narration/words/numbers.ts';
import { capitalised, join, list, say, type Sentence } from '../../narration/words/sentence.ts';
import { groupAt, groupsThrough } from '../../puzzle/model.ts';
import type { Clause, Literal } from '../../sat/formula.ts';
import { statementOf, type Encoded } from './encoded.ts';

/** A longer clause makes no sentence that anyone would read. */
const LONGEST_SAID = 4;

/** “is 6”, “not 2+3+5”: for a label whose picture shows the place. */
export function labelOf(encoding: Encoded, literal: Literal): string {
  const statement = statementOf(encoding, literal);
  return `${literal > 0 ? 'is' : 'not'} ${'cell' in statement ? statement.digit : digitsOf(statement.set).join(signOf(groupAt(encoding.puzzle, statement.group)))}`;
}

/** “¬x₃₀”. */
export function symbolOf(literal: Literal): string {
  return `${literal > 0 ? '' : '¬'}x${String(Math.abs(literal)).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)])}`;
}

export const symbolsOf = (clause: Clause): string => `(${clause.map(symbolOf).join(' ∨ ')})`;

function groupsOf(encoding: Encoded, literal: Literal): number[] {
  const statement = statementOf(encoding, literal);
  return 'cell' in statement ? groupsThrough(encoding.puzzle, statement.cell) : [statement.group];
}

/** A cell, where its run has been named already. */
function cellWithin({ puzzle }: Encoded, cell: number, group: number): Sentence {
  return cellName(puzzle, cell, groupAt(puzzle, group)).map((part) => ({
    ...part,
    text: part.text.replace(/^its/, 'the'),
  }));
}

/** “the top left cell” on a tiny board, and otherwise “the top cell of 10 down”. */
export function placeOf(encoding: Encoded, cell: number): Sentence {
  const { puzzle } = encoding;
  const [across] = groupsThrough(puzzle, cell);
  const isNamedAlone = cellName(puzzle, cell, puzzle.runs[across])[0].text.startsWith('the');
  return isNamedAlone
    ? cellName(puzzle, cell)
    : say`${cellWithin(encoding, cell, across)} of ${groupName(puzzle, across)}`;
}

/** What a literal says. `within` is a group that the sentence has named already. */
export function saying(encoding: Encoded, literal: Literal, within?: number): Sentence {
  const { puzzle } = encoding;
  const statement = statementOf(encoding, literal);
  const verb = literal > 0 ? 'is' : 'is not';
  if ('cell' in statement) {
    const { cell, digit } = statement;
    return say`${within === undefined ? placeOf(encoding, cell) : cellWithin(encoding, cell, within)} ${verb} ${strong(digit)}`;
  }
  const { group, set } = statement;
  return say`${within === undefined ? groupName(puzzle, group) : 'the set'} ${verb} ${setList(groupAt(puzzle, group), [set])}`;
}

/** Literals joined by one word. Where they all lie in one run, it is named once. */
export function sayingAll(
  encoding: Encoded,
  literals: readonly Literal[],
  word: 'and' | 'or',
): Sentence {
  const sorted = literals.toSorted((a, b) => Math.abs(a) - Math.abs(b));
  const shared = groupsOf(encoding, sorted[0]).find((group) =>
    sorted.every((literal) => groupsOf(encoding, literal).includes(group)),
  );
  const within = sorted.length > 1 ? shared : undefined;
  const parts = sorted.map((literal) => saying(encoding, literal, within));
  const said =
    word === 'and'
      ? list(parts)
      : parts.reduce((sofar, part) => say`${sofar}, ${strong('or')} ${part}`);
  return within === undefined ? said : say`in ${groupName(encoding.puzzle, within)}, ${said}`;
}

/** A clause as a sentence. */
export function clauseSentence(encoding: Encoded, clause: Clause): Sentence {
  if (clause.length <= LONGEST_SAID) return capitalised(say`${sayingAll(encoding, clause, 'or')}.`);
  return capitalised(
    say`${saying(encoding, clause[0])}, ${strong('or')} one of ${inWords(clause.length - 1)} other things is true.`,
  );
}

/** What is wrong when a clause of the encoding is false, as words to follow “but”. Null for a learned one. */
export function troubleWith(encoding: Encoded, index: number): Sentence | null {
  const { puzzle, origins, clauses } = encoding;
  if (!(index in origins)) return null;
  const { kind, group } = origins[index];
  const run = group === undefined ? [] : groupName(puzzle, group);
  const [first] = clauses[index]
    .map((literal) => statementOf(encoding, literal))
    .filter((statement) => 'cell' in statement);
  if (!first) return say`${run} has no set left`;
  const [cell, digit] = [
    placeOf(encoding, first.cell),
    say`${articleFor(first.digit)} ${strong(first.digit)}`,
  ];
  return {
    'some-digit': say`${cell} has no digit left`,
    'one-digit': say`${cell} must be two digits at once`,
    given: say`${cell} cannot keep its given digit`,
    'no-repeat': say`${run} gets ${digit} twice`,
    'some-set': say`${run} has no set left`,
    'needs-set': say`${run} gets ${digit}, and has no set left that holds one`,
    'needs-digit': say`${run} needs ${digit}, and has nowhere to put it`,
    'no-other': say`${run} gets ${digit}, which its set does not hold`,
  }[kind];
}

/** The same in two or three words, for a label. */
export function troubleLabel(encoding: Encoded, index: number): string {
  if (!(index in encoding.origins)) return 'a lesson fails';
  const [digit] = encoding.clauses[index]
    .map((literal) => statementOf(encoding, literal))
    .flatMap((statement) => ('cell' in statement ? statement.digit : []));
  return {
    'some-digit': 'no digit left',
    'one-digit': 'two digits',
    given: `no given ${digit}`,
    'no-repeat': `${digit} twice`,
    'some-set': 'no set left',
    'needs-set': `no set for ${digit}`,
    'needs-digit': `nowhere for ${digit}`,
    'no-other': `${digit} not in set`,
  }[encoding.origins[index].kind];
}

/** “guess 2”, “guesses 2 and 3”: those after one level and before another. Empty if there are none. */
export function guessesBetween(low: number, high: number): Sentence {
  const levels = Array.from({ length: Math.max(0, high - low - 1) }, (_, index) => low + 1 + index);
  if (levels.length === 0) return [];
  return join([
    levels.length === 1 ? 'guess' : 'guesses',
    levels.length > 3 ? say`${levels[0]} to ${high - 1}` : list(levels),
  ]);
}

export const levelName = (level: number): string =>
  level === 0 ? 'the start' : `guess\u00a0${level}`;
