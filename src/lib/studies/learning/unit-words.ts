import { isSingle, lowest, setOf, type DigitSet } from '../../digits/digit-set.ts';
import { groupName, setList } from '../../narration/words/names.ts';
import { articleFor, digitList, inWords, strong } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';
import { groupAt } from '../../puzzle/model.ts';
import type { Literal } from '../../sat/formula.ts';
import { statementOf, type Encoded } from './encoded.ts';
import { placeOf, saying } from './words.ts';

const MOST_SETS_NAMED = 2;

function digitsNamed(encoding: Encoded, literals: readonly Literal[]): DigitSet {
  return setOf(
    literals
      .map((literal) => statementOf(encoding, literal))
      .flatMap((each) => ('cell' in each ? each.digit : [])),
  );
}

/**
 * What some literals say together. They are one that is true, or several that strike digits or sets.
 * Whatever the sentence has just `named` becomes “it” or “them”.
 */
function conclusionOf(
  encoding: Encoded,
  literals: readonly Literal[],
  named?: 'subject' | 'digits',
): Sentence {
  const subject = named === 'subject' ? 'it' : undefined;
  const { puzzle } = encoding;
  const verb = literals[0] > 0 ? 'is' : 'is not';
  const statements = literals.map((literal) => statementOf(encoding, literal));
  const sets = statements.filter((statement) => 'group' in statement);
  if (sets.length > 0) {
    const { group } = sets[0];
    if (sets.length > MOST_SETS_NAMED)
      return say`${inWords(sets.length)} sets of ${groupName(puzzle, group)} are ruled out`;
    return say`${subject ?? groupName(puzzle, group)} ${verb} ${setList(
      groupAt(puzzle, group),
      sets.map(({ set }) => set),
    )}`;
  }
  const about = statements.filter((statement) => 'cell' in statement);
  const cells = [...new Set(about.map(({ cell }) => cell))];
  const digits = digitsNamed(encoding, literals);
  if (cells.length === 1)
    return say`${subject ?? placeOf(encoding, cells[0])} ${verb} ${digitList(digits, 'or')}`;
  return say`strike ${named === 'digits' ? (isSingle(digits) ? 'it' : 'them') : digitList(digits)} from ${inWords(cells.length)} of its cells`;
}

/** Why a clause forces the first of these literals, and others like it the rest. */
export function unitSentence(
  encoding: Encoded,
  literals: readonly Literal[],
  reason: number,
): Sentence {
  const { kind, group } = encoding.origins[reason];
  const [forced] = literals;
  const others = encoding.clauses[reason].filter((literal) => literal !== forced);
  const run = group === undefined ? [] : groupName(encoding.puzzle, group);
  const digit = lowest(digitsNamed(encoding, encoding.clauses[reason]));
  const one = say`${articleFor(digit)} ${strong(digit)}`;
  const cause = (): Sentence => saying(encoding, -others[0]);
  const because: Readonly<Record<typeof kind, () => Sentence>> = {
    given: () => say`that digit is given`,
    'some-digit': () => say`every other digit is struck`,
    'one-digit': cause,
    'no-repeat': () => say`${run} has ${one} already`,
    'some-set': () => say`${run} has only one set${others.length === 0 ? '' : ' left'}`,
    'needs-set': () =>
      forced > 0
        ? say`${cause()}, and only one set left holds ${one}`
        : say`no set left to ${run} holds ${digitList(digitsNamed(encoding, literals), 'or')}`,
    'needs-digit': () =>
      forced > 0
        ? say`${cause()}, and has only one place for ${one}`
        : say`${run} has no place for ${one}`,
    'no-other': cause,
  };
  const isNamed =
    kind === 'one-digit' || kind === 'some-set' || (kind === 'needs-digit' && forced < 0);
  return capitalised(
    say`${because[kind]()}, so ${conclusionOf(encoding, literals, isNamed ? 'subject' : kind === 'no-other' ? undefined : 'digits')}.`,
  );
}
