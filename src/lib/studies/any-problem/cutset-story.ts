import type { SearchNode } from '../../csp/backtrack.ts';
import type { Assignment, Domains } from '../../csp/problem.ts';
import { storyOf, type Story } from '../../narration/story/story.ts';
import { counted, numeral } from '../../narration/words/numbers.ts';
import { say, type Sentence } from '../../narration/words/sentence.ts';
import type { CutsetStep, CutsetTrace } from './cutset-trace.ts';
import { lostBetween, onlyValues, startingScene, troubleAt, type ProblemFrame } from './frame.ts';
import { nodeScene, resultOf } from './search-story.ts';
import { pathOf } from './search-trace.ts';
import { guessOf, nameOf, namesOf, partnerOf, reasonFor, ruleOf, type Named } from './words.ts';

export type CutsetLine = 'up' | 'empty' | 'down';

export interface CutsetFrame extends ProblemFrame {
  readonly line?: CutsetLine;
}

const domainsAt = (step: CutsetStep): Domains =>
  'node' in step ? step.node.domains : step.domains;
const nodesIn = (steps: readonly CutsetStep[]): SearchNode[] =>
  steps.flatMap((step) => ('node' in step ? [step.node] : []));

function assignmentAfter(steps: readonly CutsetStep[]): Assignment {
  return steps.reduce<Assignment>((assignment, step) => {
    if ('node' in step) return step.node.assignment;
    return 'variable' in step.pass
      ? assignment.with(step.pass.variable, step.domains[step.pass.variable][0])
      : assignment;
  }, []);
}

function openingOf(named: Named, { away, tangle, trees }: CutsetTrace): Sentence {
  const shape =
    tangle.length > 0
      ? say`a loop is still left among ${namesOf(named, tangle)}`
      : say`no loop is left: only ${counted(trees, 'tree')}`;
  if (away.length > 0) return say`With ${namesOf(named, away)} taken away, ${shape}.`;
  return tangle.length > 0
    ? say`There are loops among ${namesOf(named, tangle)}.`
    : say`This graph has no loop, so nothing need be taken away.`;
}

/** The frame for the last of these steps. */
function stepFrame(named: Named, steps: readonly CutsetStep[]): CutsetFrame {
  const step = steps[steps.length - 1];
  if ('node' in step) {
    const nodes = nodesIn(steps);
    const scene = nodeScene(named, step.node, pathOf(nodes, nodes.length - 1).at(-2));
    const sentence = step.node.guess
      ? say`Try ${guessOf(named, step.node.guess)}${resultOf(named, step.node, scene)}`
      : [];
    return { ...scene, title: 'The cutset', sentence };
  }
  const { pass, domains } = step;
  const scene = { domains, assignment: assignmentAfter(steps), arcs: pass.arc && [pass.arc] };
  if ('lost' in pass) {
    const trouble = troubleAt(domains, pass.arc);
    const struck = lostBetween(domainsAt(steps[steps.length - 2]), domains);
    const sentence = say`From the leaves in: ${uncapitalised(reasonFor(named, domains, pass))}`;
    return {
      ...scene,
      ...trouble,
      struck,
      focus: [pass.arc.variable],
      title: 'Inwards',
      sentence,
      line: trouble.broken ? 'empty' : 'up',
    };
  }
  const { variable, arc } = pass;
  const guess = guessOf(named, { variable, value: domains[variable][0] });
  const parent = arc && partnerOf(named, arc);
  const sentence = arc
    ? say`From the root out: ${guess}, its first value that goes with ${parent === undefined ? ruleOf(named, arc.constraint) : nameOf(named, parent)}.`
    : say`Any value left to a root is safe, so take ${guess}.`;
  return { ...scene, focus: [variable], title: 'Outwards', sentence, line: 'down' };
}

function uncapitalised([first, ...rest]: Sentence): Sentence {
  return first.type === 'text'
    ? [{ ...first, text: first.text.replace(/^./, (letter) => letter.toLowerCase()) }, ...rest]
    : [first, ...rest];
}

function endFrame(named: Named, { steps, ending, away }: CutsetTrace): CutsetFrame {
  const start = startingScene(named.problem);
  if (ending === 'capped')
    return {
      ...start,
      title: 'Not finished',
      sentence: say`A cutset of ${counted(away.length, 'variable')} still needs a search, and this figure stops at ${numeral(steps.length)} steps.`,
      outcome: 'stalled',
    };
  if (ending === 'none')
    return {
      ...start,
      title: 'No solution',
      sentence:
        away.length > 0
          ? say`Every way to fill in ${namesOf(named, away)} has failed.`
          : say`A domain was left empty.`,
      outcome: 'contradiction',
    };
  const domains = domainsAt(steps[steps.length - 1]);
  const tries = nodesIn(steps).length - 1;
  const sentence =
    tries > away.length
      ? say`The cutset took ${counted(tries, 'try', 'tries')}, but within the trees nothing was taken back.`
      : say`No value was ever taken back.`;
  return { domains, assignment: onlyValues(domains), title: 'Solved', sentence, outcome: 'solved' };
}

/** What is left when the cutset is taken away, and then the two passes over it. */
export function cutsetStory(named: Named, trace: CutsetTrace): Story<CutsetFrame> {
  const { steps, tangle } = trace;
  const opening = (): CutsetFrame => ({
    ...startingScene(named.problem),
    title: 'The shape',
    sentence: openingOf(named, trace),
    focus: tangle,
  });
  if (tangle.length > 0) return storyOf([opening]);
  // The first step is the root, which the opening stands for.
  const frames = steps
    .slice(1)
    .map((_, index) => () => stepFrame(named, steps.slice(0, index + 2)));
  return storyOf([opening, ...frames, () => endFrame(named, trace)]);
}
