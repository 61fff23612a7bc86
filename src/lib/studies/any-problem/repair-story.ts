import type { Story } from '../../narration/story/story.ts';
import { counted, strong } from '../../narration/words/numbers.ts';
import { capitalised, say } from '../../narration/words/sentence.ts';
import type { ProblemFrame, Scene } from './frame.ts';
import type { RepairStep, RepairTrace } from './repair-trace.ts';
import { nameOf, valueText, type Named } from './words.ts';

export type RepairLine = 'loop' | 'move';

export interface RepairFrame extends ProblemFrame, Pick<RepairStep, 'move'> {
  readonly line: RepairLine;
}

const sceneOf = ({ assignment, broken, troubled }: RepairStep): Scene => ({
  domains: assignment.map((value) => [value]),
  ...{ assignment, broken, troubled },
});

function stepFrame(named: Named, step: RepairStep): RepairFrame {
  const { move, assignment, broken } = step;
  if (!move) {
    const sentence = say`Every variable starts on a random value, which breaks ${counted(broken.length, 'constraint')}.`;
    return { ...sceneOf(step), title: 'The start', sentence, line: 'loop' };
  }
  const { variable, before, scores } = move;
  const [name, value] = [nameOf(named, variable), assignment[variable]];
  const { values } = named.problem.variables[variable];
  const [had, has] = [before, value].map((each) =>
    counted(scores[values.indexOf(each)], 'conflict'),
  );
  const sentence =
    value === before
      ? say`${name} has ${had}, but would have no fewer anywhere else, and stays.`
      : say`${name} had ${had} at ${strong(valueText(before))}. It moves to ${strong(valueText(value))}, where it has ${has}${had === has ? ' too' : ''}.`;
  return { ...sceneOf(step), title: 'A move', sentence, focus: [variable], move, line: 'move' };
}

function endFrame({ steps, ending }: RepairTrace): RepairFrame {
  const last = steps[steps.length - 1];
  const [moves, broken] = [
    counted(steps.length - 1, 'move'),
    counted(last.broken.length, 'constraint is', 'constraints are'),
  ];
  if (ending === 'solved')
    return {
      ...sceneOf(last),
      title: 'Solved',
      sentence: say`After ${moves}, nothing is in conflict.`,
      outcome: 'solved',
      line: 'loop',
    };
  const [title, sentence] =
    ending === 'stuck'
      ? [
          'Stuck',
          say`${capitalised(broken)} broken, and any move of a variable in conflict would make things worse.`,
        ]
      : [
          'Not finished',
          say`After ${moves}, ${broken} still broken. That does not show that there is no solution.`,
        ];
  return { ...sceneOf(last), title, sentence, outcome: 'stalled', line: 'loop' };
}

export function repairStory(named: Named, trace: RepairTrace): Story<RepairFrame> {
  const { steps } = trace;
  return {
    lastStep: steps.length,
    frameAt: (step) => (step < steps.length ? stepFrame(named, steps[step]) : endFrame(trace)),
  };
}
