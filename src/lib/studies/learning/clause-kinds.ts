import { CLAUSE_KINDS, type ClauseKind } from '../../encode/clauses.ts';
import { counted, numeral } from '../../narration/words/numbers.ts';
import type { Clause, Literal } from '../../sat/formula.ts';
import type { Encoded } from './encoded.ts';

/** Every variable's truth, as a bit: variable v is bit v − 1. It suits only a tiny formula. */
export type Switches = number;

export const isTrue = (switches: Switches, literal: Literal): boolean =>
  Boolean((switches >> (Math.abs(literal) - 1)) & 1) === literal > 0;

/** The kinds of clause that a puzzle with no givens has. */
export const KINDS = CLAUSE_KINDS.filter((kind) => kind !== 'given');

/** The clauses of the first so many kinds, by their indices, earliest kind first. */
export function clausesUpTo({ origins }: Encoded, kinds: number): number[] {
  return KINDS.slice(0, kinds).flatMap((kind) =>
    [...origins.keys()].filter((index) => origins[index].kind === kind),
  );
}

/** What is left once so many kinds of clause have been written. */
export interface Stage {
  readonly survivors: number;
  /** A setting that only the latest kind catches, or a solution if there is none. */
  readonly example: Switches;
}

function bitsOf(clause: Clause, sign: 1 | -1): Switches {
  return clause
    .filter((literal) => Math.sign(literal) === sign)
    .reduce((bits, literal) => bits | (1 << (Math.abs(literal) - 1)), 0);
}

/** Tries every setting of the variables. */
export function stagesOf(encoding: Encoded): Stage[] {
  const tests = clausesUpTo(encoding, KINDS.length).map((index) => ({
    kind: KINDS.indexOf(encoding.origins[index].kind as (typeof KINDS)[number]),
    on: bitsOf(encoding.clauses[index], 1),
    off: bitsOf(encoding.clauses[index], -1),
  }));
  // By how many kinds a setting passes.
  const counts: number[] = Array.from({ length: KINDS.length + 1 }, () => 0);
  const firsts: Switches[] = [];
  for (let switches = 0; switches < 2 ** encoding.variables; switches++) {
    const passed =
      tests.find(({ on, off }) => (switches & on) === 0 && (switches & off) === off)?.kind ??
      KINDS.length;
    counts[passed]++;
    firsts[passed] ??= switches;
  }
  return counts.map((_, kinds) => ({
    survivors: counts.slice(kinds).reduce((sum, count) => sum + count),
    example: firsts[kinds - 1] ?? firsts[KINDS.length],
  }));
}

const RULES: Readonly<Record<Exclude<ClauseKind, 'given'>, string>> = {
  'some-digit': 'A cell holds some digit',
  'one-digit': 'A cell does not hold two digits',
  'no-repeat': 'No digit is twice in the run',
  'some-set': 'The run uses one of its sets',
  'needs-set': 'A digit needs a set that holds it',
  'needs-digit': 'A set needs each of its digits',
  'no-other': 'A set forbids every other digit',
};

export function describeStage(encoding: Encoded, stages: readonly Stage[], kinds: number): string {
  const { survivors } = stages[kinds];
  if (kinds === 0)
    return `With no clauses, the ${encoding.variables} variables can be set in ${numeral(survivors)} ways.`;
  const clauses = counted(
    clausesUpTo(encoding, kinds).length - clausesUpTo(encoding, kinds - 1).length,
    'clause',
  );
  const effect =
    survivors < stages[kinds - 1].survivors
      ? `leaves ${numeral(survivors)} ways`
      : `still leaves ${numeral(survivors)} ways`;
  return `${RULES[KINDS[kinds - 1]]}. That takes ${clauses}, and ${effect} to set the variables.`;
}
