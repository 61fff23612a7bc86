import type { Arc } from '../../csp/network.ts';
import type { Assignment } from '../../csp/problem.ts';
import type { Story } from '../../narration/story/story.ts';
import { counted, inWords, numeral } from '../../narration/words/numbers.ts';
import { capitalised, list, say, type Sentence } from '../../narration/words/sentence.ts';
import type { ArcStep, ArcTrace } from './arc-trace.ts';
import { isSettled, lostBetween, onlyValues, troubleAt, type ProblemFrame } from './frame.ts';
import { arcText, nameOf, reasonFor, valuesOf, type Named } from './words.ts';

export type ArcLine = 'loop' | 'unchanged' | 'wake' | 'empty';

export interface ArcFrame extends ProblemFrame {
  readonly waiting: readonly Arc[];
  readonly woken: readonly Arc[];
  readonly line: ArcLine;
}

/** In characters. More arcs than this would crowd out the reason. */
const LONGEST_LIST = 24;

function rejoining(named: Named, { woken }: ArcStep): Sentence {
  if (woken.length === 0) return [];
  const texts = woken.map((arc) => arcText(named, arc));
  const isShort = texts.join().length <= LONGEST_LIST;
  const arcs = isShort
    ? list(texts.map((text) => text.replaceAll(' ', '\u00a0')))
    : capitalised(counted(woken.length, 'arc'));
  return say` ${arcs} ${woken.length === 1 ? 'rejoins' : 'rejoin'} the queue.`;
}

function stepFrame(
  named: Named,
  assignment: Assignment,
  steps: readonly ArcStep[],
  index: number,
): ArcFrame {
  const step = steps[index];
  const { domains, waiting, woken, revision, split } = step;
  const shown = {
    domains,
    assignment,
    waiting,
    woken,
    struck: lostBetween(steps[index - 1]?.domains ?? domains, domains),
  };
  if (split) {
    const { variable, kept, isSecond } = split;
    const sentence = say`${isSecond ? 'Now suppose' : 'Suppose'} that ${nameOf(named, variable)} is ${valuesOf(kept, 'or')}.${rejoining(named, step)}`;
    return { ...shown, title: 'A split', sentence, focus: [variable], line: 'loop' };
  }
  if (!revision) {
    const sentence = say`Every arc starts in the queue, which makes ${inWords(waiting.length)}.`;
    return { ...shown, title: 'The start', sentence, line: 'loop' };
  }
  const { arc, lost } = revision;
  const trouble = troubleAt(domains, arc);
  return {
    ...shown,
    ...trouble,
    title: arcText(named, arc),
    sentence: say`${reasonFor(named, domains, revision)}${rejoining(named, step)}`,
    focus: [arc.variable],
    arcs: [arc],
    line: trouble.broken ? 'empty' : lost.length > 0 ? 'wake' : 'unchanged',
  };
}

function endFrame(named: Named, assignment: Assignment, { steps, isCapped }: ArcTrace): ArcFrame {
  const { domains, waiting, revision } = steps[steps.length - 1];
  const shown = { domains, assignment, waiting, woken: [], line: 'loop' } as const;
  const revisions = counted(steps.filter((step) => step.revision).length, 'revision');
  const trouble = troubleAt(domains, revision?.arc);
  if (trouble.troubled) {
    const title = steps.some(({ split }) => split) ? 'No solution in this part' : 'No solution';
    const sentence = say`${nameOf(named, trouble.troubled[0])} has no value left, so AC-3 stops.`;
    return { ...shown, ...trouble, title, sentence, outcome: 'contradiction', line: 'empty' };
  }
  if (isCapped)
    return {
      ...shown,
      title: 'Not finished',
      sentence: say`This figure stops at ${numeral(steps.length)} steps.`,
      outcome: 'stalled',
    };
  if (isSettled(domains)) {
    const sentence = say`After ${revisions} the queue is empty, and every variable has one value.`;
    return {
      ...shown,
      assignment: onlyValues(domains),
      title: 'Solved',
      sentence,
      outcome: 'solved',
    };
  }
  const sentence = say`After ${revisions} the queue is empty. To go further, split a domain.`;
  return { ...shown, title: 'Arc consistent', sentence, outcome: 'stalled' };
}

/** Each step of a trace, and then how it ended. */
export function arcStory(named: Named, assignment: Assignment, trace: ArcTrace): Story<ArcFrame> {
  const { steps } = trace;
  return {
    lastStep: steps.length,
    frameAt: (step) =>
      step < steps.length
        ? stepFrame(named, assignment, steps, step)
        : endFrame(named, assignment, trace),
  };
}

const MOST_NAMED = 40;

export function queueText(named: Named, waiting: readonly Arc[]): string {
  const more = waiting.length > MOST_NAMED ? ` and ${waiting.length - MOST_NAMED} more` : '';
  return waiting.length > 0
    ? `Queue: ${waiting
        .slice(0, MOST_NAMED)
        .map((arc) => arcText(named, arc))
        .join('; ')}${more}.`
    : '';
}
