import { describeStranded, type Naming } from '../../words/covers.ts';
import { counted, inWords, numeral } from '../../words/numbers.ts';
import { capitalised, say, type Sentence } from '../../words/sentence.ts';
import { chosenAfter, QUICK_BUDGET, recordLeg, type Leg } from '../../../xcc/leg.ts';
import type { CoverProblem } from '../../../xcc/problem.ts';
import { standingOf, type Standing } from '../../../xcc/standing.ts';
import type { Frame, Story } from '../story.ts';

/** One position of an exact cover problem, and what to say of it. */
export interface CoverFrame extends Pick<Frame, 'title' | 'sentence' | 'outcome'> {
  readonly standing: Standing;
  /** The option that the words are about. */
  readonly option?: number;
  /** The item that they are about. */
  readonly item?: string;
}

/** For a figure that has no problem to step through. */
export const NO_STORY: Story<null> = { lastStep: 0, frameAt: () => null };

export function allCovered({ secondary }: CoverProblem): string {
  return `Every ${secondary.length > 0 ? 'primary ' : ''}item is now covered exactly once.`;
}

const coverTitle = (number: number): string =>
  number === 1 ? 'An exact cover' : `Cover ${numeral(number)}`;

function stepFrame(problem: CoverProblem, naming: Naming, leg: Leg, step: number): CoverFrame {
  const { item: index, options, undone } = leg.steps[step - 1];
  const [item, chosen] = [problem.primary[index], chosenAfter(leg, step)];
  const standing = standingOf(problem, chosen);
  if (options === 0) {
    return {
      title: 'Dead end',
      sentence: describeStranded(naming, [item]),
      standing,
      item,
      outcome: 'contradiction',
    };
  }
  const option = chosen[chosen.length - 1];
  const taking = naming.taking(option, standingOf(problem, chosen.slice(0, -1)), item);
  const name = naming.item(item);
  let [title, lead]: [string, Sentence] = ['Forced', say`Only one option could cover ${name}.`];
  if (options > 1)
    [title, lead] = [
      'A guess',
      say`No item had fewer options than ${name}, with ${inWords(options)}. Try the first.`,
    ];
  if (undone > 0)
    [title, lead] = [
      'Back up',
      say`Give back ${counted(undone, 'option')}, and try the next one for ${name}.`,
    ];
  const isCovered = standing.openOptions.size === 0;
  return {
    title: isCovered ? coverTitle(leg.number) : title,
    sentence: say`${lead} ${taking}${isCovered ? ` ${allCovered(problem)}` : ''}`,
    standing,
    option,
    item,
    outcome: isCovered ? 'solved' : undefined,
  };
}

function startFrame(problem: CoverProblem, { number, from }: Leg): CoverFrame {
  const standing = standingOf(problem, from);
  if (number > 1) {
    const sentence = say`Note this cover down, and back up to look for another.`;
    return { title: coverTitle(number - 1), sentence, standing, outcome: 'solved' };
  }
  return {
    title: 'The start',
    sentence: capitalised(
      say`${counted(problem.primary.length, 'item')} to cover, and ${counted(problem.options.length, 'option')} to do it with.`,
    ),
    standing,
  };
}

/** For a leg that has no cover as its last recorded step. */
function endFrame(problem: CoverProblem, { number, ending, skipped, tries }: Leg): CoverFrame {
  const gap = skipped > 0 ? `That skips ${counted(skipped, 'step')}, too many to record. ` : '';
  if (typeof ending !== 'string') {
    const sentence = say`${gap}${allCovered(problem)}`;
    const standing = standingOf(problem, ending);
    return { title: coverTitle(number), sentence, standing, outcome: 'solved' };
  }
  const standing = standingOf(problem, []);
  const found = counted(number - 1, 'cover');
  if (ending === 'out of budget') {
    const sentence = say`${gap}The search is cut short after ${numeral(tries)} tries, with ${found} found. There may be ${number > 1 ? 'more' : 'some'}.`;
    return { title: 'Cut short', sentence, standing };
  }
  if (number > 1) {
    const sentence = say`${gap}Every option has been given back, and none is left to try. The search has found ${found}, and there is no other.`;
    return { title: 'Finished', sentence, standing };
  }
  const sentence = say`${gap}Every way forward has ended in a dead end, so there is no cover.`;
  return { title: 'No cover', sentence, standing, outcome: 'contradiction' };
}

/** For a cover that is still being looked for. */
export function unsearchedFrame(problem: CoverProblem, number: number): CoverFrame {
  const sentence = say`The search has not reached cover ${numeral(number)} yet.`;
  return { title: 'Searching', sentence, standing: standingOf(problem, []) };
}

/** Algorithm C's search from one cover to the next, one option a step. */
export function legStory(problem: CoverProblem, naming: Naming, leg: Leg): Story<CoverFrame> {
  const { steps, ending, skipped } = leg;
  return {
    lastStep: steps.length + (typeof ending === 'string' || skipped > 0 ? 1 : 0),
    frameAt(step) {
      if (step === 0) return startFrame(problem, leg);
      return step > steps.length ? endFrame(problem, leg) : stepFrame(problem, naming, leg, step);
    },
  };
}

/** The search for a first cover, as far as a page can follow it unaided. */
export function coverStory(problem: CoverProblem, naming: Naming): Story<CoverFrame> {
  return legStory(problem, naming, recordLeg(problem, 1, QUICK_BUDGET));
}
