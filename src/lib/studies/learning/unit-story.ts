import { storyOf, type Frame, type Story } from '../../narration/story/story.ts';
import { counted } from '../../narration/words/numbers.ts';
import { capitalised, say } from '../../narration/words/sentence.ts';
import { isSettled, startingCandidates } from '../../propagate/candidates.ts';
import type { Clause, Literal } from '../../sat/formula.ts';
import { Propagator } from '../../sat/propagator.ts';
import type { Fact } from '../../sat/trail.ts';
import { candidatesIn, digitsIn, statementOf, type Encoded } from './encoded.ts';
import { unitSentence } from './unit-words.ts';
import { troubleWith } from './words.ts';

export interface UnitFrame extends Frame {
  /** A cell's last candidate is not yet its digit until a clause says so. */
  readonly written?: readonly (number | null)[];
  /** The clause at work, the literal that it forces, and how many more clauses do the like in this step. */
  readonly clause?: {
    readonly literals: Clause;
    readonly forced?: Literal;
    readonly others: number;
  };
}

/** Facts in a row that one rule forces for one reason are one step. */
function alikeRuns(encoding: Encoded, facts: readonly Fact[]): Fact[][] {
  function keyOf({ literal, reason }: Fact): string {
    const { kind, group } = encoding.origins[reason as number];
    const statement = statementOf(encoding, literal);
    const [cause] = encoding.clauses[reason as number].filter((other) => other !== literal);
    // A digit with no set is struck for the same reason whichever digit it is.
    return literal > 0
      ? String(literal)
      : [kind, group, 'cell' in statement, kind !== 'needs-set' && cause].join();
  }
  const runs: Fact[][] = [];
  facts.forEach((fact, index) =>
    index > 0 && keyOf(fact) === keyOf(facts[index - 1])
      ? runs[runs.length - 1].push(fact)
      : runs.push([fact]),
  );
  return runs;
}

function stepFrame(
  encoding: Encoded,
  before: readonly Literal[],
  facts: readonly Fact[],
): UnitFrame {
  const literals = facts.map(({ literal }) => literal);
  const known = [...before, ...literals];
  const reason = facts[0].reason as number;
  const { group } = encoding.origins[reason];
  const [earlier, candidates] = [candidatesIn(encoding, before), candidatesIn(encoding, known)];
  const about = literals
    .map((literal) => statementOf(encoding, literal))
    .filter((statement) => 'cell' in statement);
  return {
    title: 'A unit clause',
    sentence: unitSentence(encoding, literals, reason),
    candidates,
    struck:
      literals[0] > 0
        ? []
        : candidates
            .map((digits, cell) => ({ cell, digits: earlier[cell] & ~digits }))
            .filter(({ digits }) => digits),
    groups: group === undefined ? [] : [group],
    cells:
      literals[0] > 0 || group === undefined ? [...new Set(about.map(({ cell }) => cell))] : [],
    written: digitsIn(encoding, known),
    clause: { literals: encoding.clauses[reason], forced: literals[0], others: facts.length - 1 },
  };
}

/** Unit propagation on a puzzle's clauses. */
export function unitStory(encoding: Encoded): Story<UnitFrame> {
  const { puzzle, clauses, variables, origins } = encoding;
  const propagator = new Propagator(encoding);
  const conflict = propagator.start();
  const { facts } = propagator.trail;
  const literals = facts.map(({ literal }) => literal);
  const runs = alikeRuns(encoding, facts);

  function ending(): UnitFrame {
    const candidates = candidatesIn(encoding, literals);
    if (conflict !== null) {
      const { group } = origins[conflict];
      const sentence = say`Every literal of this clause is false: ${troubleWith(encoding, conflict) ?? ''}.`;
      return {
        title: 'A conflict',
        sentence,
        candidates,
        groups: group === undefined ? [] : [group],
        outcome: 'contradiction',
        clause: { literals: clauses[conflict], others: 0 },
      };
    }
    return isSettled(candidates)
      ? {
          title: 'Solved',
          sentence: say`One rule has settled all ${variables} variables.`,
          candidates,
          outcome: 'solved',
        }
      : {
          title: 'Stalled',
          sentence: say`No clause is down to one literal, and ${counted(variables - facts.length, 'variable is', 'variables are')} still open.`,
          candidates,
          outcome: 'stalled',
        };
  }
  const opening = capitalised(
    say`${counted(variables, 'variable')} and ${counted(clauses.length, 'clause')}, with nothing known yet.`,
  );
  return storyOf<UnitFrame>([
    () => ({ title: 'The start', sentence: opening, candidates: startingCandidates(puzzle) }),
    ...runs.map((run) => () => stepFrame(encoding, literals.slice(0, facts.indexOf(run[0])), run)),
    ending,
  ]);
}
