import { scopeOf, type Assignment } from '../../csp/problem.ts';
import { storyOf, type Story } from '../../narration/story/story.ts';
import { counted } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';
import {
  isSettled,
  lostBetween,
  onlyValues,
  troubleAt,
  type ProblemFrame,
  type Scene,
} from './frame.ts';
import { endOf, type LookingAhead, type Wave } from './wave.ts';
import { guessOf, nameOf, namesOf, reasonFor, ruleOf, type Named } from './words.ts';

const sizeOf = (domains: Scene['domains']): number =>
  domains.reduce((sum, { length }) => sum + length, 0);

/** A variable that was given its value still shows it, so it cannot be said to have none. */
function wipeOut(named: Named, assignment: Assignment, variable: number): Sentence {
  const value = assignment[variable];
  return value === undefined
    ? say`leaves ${nameOf(named, variable)} no value`
    : say`rules out ${guessOf(named, { variable, value })}`;
}

function beatFrame(
  named: Named,
  assignment: Assignment,
  { start, beats }: Wave,
  beat: number,
): ProblemFrame {
  const { strikes, domains } = beats[beat];
  const struck = lostBetween(beats[beat - 1]?.domains ?? start, domains);
  const focus = [...new Set(strikes.map(({ arc }) => arc.variable))];
  return {
    title: 'Propagating',
    sentence:
      strikes.length === 1
        ? reasonFor(named, domains, strikes[0])
        : say`The news travels on, and strikes ${counted(sizeOf(struck), 'value')} from ${namesOf(named, focus)}.`,
    ...{ domains, assignment, struck, focus },
    arcs: strikes.map(({ arc }) => arc),
    ...troubleAt(domains, strikes.at(-1)?.arc),
  };
}

function restingScene(
  assignment: Assignment,
  wave: Wave,
): Scene & Required<Pick<ProblemFrame, 'outcome'>> {
  const domains = endOf(wave);
  const trouble = troubleAt(domains, wave.beats.at(-1)?.strikes.at(-1)?.arc);
  const struck = lostBetween(wave.start, domains);
  if (trouble.broken) return { domains, assignment, struck, ...trouble, outcome: 'contradiction' };
  if (isSettled(domains)) return { domains, assignment: onlyValues(domains), outcome: 'solved' };
  return { domains, assignment, struck, outcome: 'stalled' };
}

/** A wave, from the sentence that says what set it off to the picture that it rests on. */
export function waveStory(
  named: Named,
  assignment: Assignment,
  wave: Wave,
  opening: Pick<ProblemFrame, 'sentence' | 'focus'>,
): Story<ProblemFrame> {
  function resting(): ProblemFrame {
    const scene = restingScene(assignment, wave);
    const { outcome, troubled = [], domains } = scene;
    if (outcome === 'contradiction')
      return {
        ...scene,
        title: 'No solution',
        sentence: say`Propagation ${wipeOut(named, assignment, troubled[0])}.`,
      };
    if (outcome === 'solved')
      return { ...scene, title: 'Solved', sentence: say`Every variable is down to one value.` };
    const open = counted(domains.filter(({ length }) => length > 1).length, 'variable');
    return {
      ...scene,
      title: 'Arc consistent',
      sentence: say`Nothing more can be struck, which leaves ${open} open.`,
    };
  }
  return storyOf([
    () => ({ title: 'A change', domains: wave.start, assignment, ...opening }),
    ...wave.beats.map((_, beat) => () => beatFrame(named, assignment, wave, beat)),
    resting,
  ]);
}

/** The picture on which forward checking stops. */
export function forwardScene(assignment: Assignment, { start, failure }: LookingAhead): Scene {
  return { domains: start, assignment, ...troubleAt(start, failure?.arc) };
}

function comparison(named: Named, looking: LookingAhead, end: Scene): Sentence {
  const { failure, start } = looking;
  if (failure)
    return say`Both see the dead end: ${ruleOf(named, failure.arc.constraint)} ${wipeOut(named, end.assignment, failure.arc.variable)}.`;
  if (end.troubled)
    return say`Forward checking sees no fault, but arc consistency ${wipeOut(named, end.assignment, end.troubled[0])}.`;
  const more = sizeOf(start) - sizeOf(end.domains);
  if (more === 0) return say`Here arc consistency strikes no more than forward checking does.`;
  return say`Arc consistency strikes ${counted(more, 'value')} that forward checking leaves, and finds no fault.`;
}

/** Arc consistency, going on from where forward checking stops. */
export function lookAheadStory(
  named: Named,
  assignment: Assignment,
  looking: LookingAhead,
): Story<ProblemFrame> {
  const forward = forwardScene(assignment, looking);
  const end = looking.failure ? forward : restingScene(assignment, looking);
  const ending = (): ProblemFrame => ({
    ...end,
    outcome: undefined,
    title: 'Compared',
    sentence: comparison(named, looking, end),
  });
  if (looking.beats.length === 0) return storyOf([ending]);
  const sentence = say`Both have struck whatever clashes with an assigned variable. Forward checking stops there.`;
  return storyOf([
    () => ({ ...forward, title: 'Forward checking', sentence }),
    ...looking.beats.map((_, beat) => () => beatFrame(named, assignment, looking, beat)),
    ending,
  ]);
}

/** What the graph is, or what the part that the reader points at stands for. */
export function introduction(
  named: Named,
  pointedAt: { readonly variable: number | null; readonly constraint: number | null },
): Sentence {
  const { variables, constraints } = named.problem;
  const { variable: pointed, constraint } = pointedAt;
  if (constraint !== null && constraint in constraints)
    return say`The constraint ${ruleOf(named, constraint)} ties ${namesOf(named, scopeOf(constraints[constraint].expression))}.`;
  if (pointed === null || !(pointed in variables))
    return capitalised(
      say`${counted(variables.length, 'variable')}, tied by ${counted(constraints.length, 'constraint')}.`,
    );
  const scopes = constraints
    .map(({ expression }) => scopeOf(expression))
    .filter((scope) => scope.includes(pointed));
  const neighbours = [...new Set(scopes.flat())].filter((other) => other !== pointed);
  if (neighbours.length === 0) return say`${nameOf(named, pointed)} is tied to no other variable.`;
  return say`${nameOf(named, pointed)} is in ${counted(scopes.length, 'constraint')}, with ${namesOf(named, neighbours)}.`;
}
