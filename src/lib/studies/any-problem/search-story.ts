import { isSolution, type SearchNode } from '../../csp/backtrack.ts';
import type { Strategy } from '../../csp/ordering.ts';
import { scopeOf, type Domains } from '../../csp/problem.ts';
import { counted, numeral } from '../../narration/words/numbers.ts';
import { say, type Sentence } from '../../narration/words/sentence.ts';
import { lostBetween, type ProblemFrame, type Scene } from './frame.ts';
import { pathOf, type SearchTrace } from './search-trace.ts';
import { guessOf, nameOf, namesOf, ruleOf, type Named } from './words.ts';

export const STRATEGY_WORDS: {
  readonly [Name in keyof Strategy]: Readonly<Record<Strategy[Name], string>>;
} = {
  inference: { none: 'No inference', forward: 'Forward checking', arc: 'Arc consistency' },
  variableOrder: { given: 'As given', mrv: 'MRV', 'mrv-degree': 'MRV, then degree' },
  valueOrder: { given: 'As given', 'least-constraining': 'Least constraining' },
};

/** “Forward checking, MRV”. An order that is as given goes unsaid. */
export function strategyText({ inference, variableOrder, valueOrder }: Strategy): string {
  return [
    STRATEGY_WORDS.inference[inference],
    ...{ given: [], mrv: ['MRV'], 'mrv-degree': ['MRV', 'degree'] }[variableOrder],
    ...(valueOrder === 'given' ? [] : ['LCV']),
  ].join(', ');
}

export type SearchLine = 'visit' | 'assign' | 'fail' | 'solution';

export interface SearchFrame extends ProblemFrame {
  readonly line: SearchLine;
}

/** The variables other than this one that have lost something. */
const losersOf = (struck: Domains): number[] =>
  [...struck.keys()].filter((variable) => struck[variable].length > 0);

export function nodeScene({ problem }: Named, node: SearchNode, parent?: SearchNode): Scene {
  const { domains, assignment, guess, failure } = node;
  const lost = lostBetween(parent?.domains ?? domains, domains);
  const scene = {
    domains,
    assignment,
    struck: guess ? lost.with(guess.variable, []) : lost,
    focus: guess && [guess.variable],
  };
  if (!failure) return scene;
  const scope = scopeOf(problem.constraints[failure.constraint].expression);
  return {
    ...scene,
    broken: [failure.constraint],
    troubled: failure.variable === undefined ? scope : [failure.variable],
  };
}

/** What comes of an assignment, as the rest of a sentence that begins with it. */
export function resultOf(
  named: Named,
  { guess, failure, assignment }: SearchNode,
  { struck = [] }: Scene,
): Sentence {
  if (!failure) {
    const losers = losersOf(struck);
    return losers.length > 0 ? say`, which strikes values from ${namesOf(named, losers)}.` : say`.`;
  }
  const { variable, constraint } = failure;
  if (variable === undefined || variable === guess?.variable || assignment[variable] !== undefined)
    return say`, but that breaks ${ruleOf(named, constraint)}.`;
  return say`, but that leaves ${nameOf(named, variable)} no value.`;
}

function nodeFrame(named: Named, nodes: readonly SearchNode[], index: number): SearchFrame {
  const node = nodes[index];
  const scene = nodeScene(named, node, pathOf(nodes, index).at(-2));
  if (!node.guess) {
    const sentence = node.failure
      ? say`Even before a guess, ${ruleOf(named, node.failure.constraint)} cannot be met.`
      : say`No guess has been made yet.`;
    return { ...scene, title: 'The root', sentence, line: node.failure ? 'fail' : 'visit' };
  }
  const guess = guessOf(named, node.guess);
  if (isSolution(node))
    return {
      ...scene,
      title: 'A solution',
      sentence: say`With ${guess}, every variable has a value.`,
      outcome: 'solved',
      line: 'solution',
    };
  const opening = nodes[index - 1].depth > node.depth ? 'Back up, and try' : 'Try';
  return {
    ...scene,
    title: `Node ${index + 1}`,
    sentence: say`${opening} ${guess}${resultOf(named, node, scene)}`,
    line: node.failure ? 'fail' : 'assign',
  };
}

/** A step is a node. Past its last, a search says how it ended. */
export function searchFrame(
  named: Named,
  { nodes, isCapped }: SearchTrace,
  step: number,
): SearchFrame {
  if (step < nodes.length) return nodeFrame(named, nodes, step);
  const solutions = nodes.filter(isSolution);
  const last = solutions.at(-1) ?? nodes[0];
  const scene = { domains: last.domains, assignment: last.assignment };
  const effort = `${numeral(nodes.length)} ${nodes.length === 1 ? 'node' : 'nodes'} and ${counted(nodes.filter(({ failure }) => failure).length, 'dead end')}`;
  if (isCapped)
    return {
      ...scene,
      title: 'Not finished',
      sentence: say`This figure stops a search after ${effort}.`,
      outcome: 'stalled',
      line: 'visit',
    };
  if (solutions.length === 0)
    return {
      ...scene,
      title: 'No solution',
      sentence: say`It took ${effort} to be sure.`,
      outcome: 'contradiction',
      line: 'fail',
    };
  const found = solutions.length === 1 ? 'It' : `Finding ${counted(solutions.length, 'solution')}`;
  return {
    ...scene,
    title: 'Solved',
    sentence: say`${found} took ${effort}.`,
    outcome: 'solved',
    line: 'solution',
  };
}
