import { unionOf } from '../../digits/digit-set.ts';
import { fixpointFrame } from '../../narration/story/propagation/propagation-story.ts';
import type { WaveScript } from '../../narration/story/propagation/wave-story.ts';
import { storyOf, type Frame, type Story } from '../../narration/story/story.ts';
import { groupName } from '../../narration/words/names.ts';
import { counted, digitList } from '../../narration/words/numbers.ts';
import { say } from '../../narration/words/sentence.ts';
import {
  afterStrikes,
  countStruck,
  startingCandidates,
  type Candidates,
} from '../../propagate/candidates.ts';
import { strikesOfRevision } from '../../propagate/revise.ts';
import { queueAfter, type Trace } from '../../propagate/trace.ts';
import { groupAt, type Puzzle } from '../../puzzle/model.ts';
import { waveOfTrace } from '../../wave/wave.ts';
import { hasSum } from './trace.ts';

/** For as long as the wave plays, when its ending is still to be seen. */
const WAVE_WORDS: Pick<Frame, 'title' | 'sentence'> = {
  title: 'Your rule at work',
  sentence: say`It revises run after run. Each strike wakes the runs through that cell.`,
};

/** The puzzle before the rule has been run on it. */
export function unrunStory(puzzle: Puzzle): Story {
  const candidates = startingCandidates(puzzle);
  return storyOf([() => ({ ...WAVE_WORDS, candidates })]);
}

/** Tells what the reader's rule did. The chapters' stories say why, which only our own rules can know. */
export function ruleStory(puzzle: Puzzle, trace: Trace): Story {
  const { start, revisions, status } = trace;
  const after = (done: number): Candidates =>
    afterStrikes(
      start,
      revisions.slice(0, done).flatMap(({ strikes }) => strikes),
    );

  function revisionFrame(index: number): Frame {
    const { group, strikes, woken, failed } = revisions[index];
    const [before, name] = [after(index), groupName(puzzle, group)];
    const safe = strikesOfRevision(puzzle, before, group, 'exact');
    const picture = { candidates: afterStrikes(before, strikes), struck: strikes, groups: [group] };
    if (failed)
      return {
        ...picture,
        title: 'Contradiction',
        sentence: safe
          ? say`Your rule leaves no way to fill ${name}, though there was one. It is unsafe.`
          : say`There is no way to fill ${name}. Either the puzzle has no solution, or an earlier strike was unsafe.`,
        queue: { waiting: [], woken: [] },
        outcome: 'contradiction',
      };
    const needed = unionOf(
      strikes.map(({ cell, digits }) =>
        safe ? digits & ~(safe.find((strike) => strike.cell === cell)?.digits ?? 0) : 0,
      ),
    );
    const who = hasSum(groupAt(puzzle, group)) ? 'Your rule' : 'There is no sum here, so our rule';
    const what = strikes.length > 0 ? counted(countStruck(strikes), 'digit') : 'nothing';
    const warning = needed ? say` It was not safe to strike ${digitList(needed)}.` : '';
    return {
      ...picture,
      title: `Revision ${index + 1}`,
      sentence: say`${who} strikes ${what} from ${name}.${warning}`,
      queue: { waiting: queueAfter(trace, index + 1), woken },
    };
  }

  const opening = (): Frame => ({
    title: 'The start',
    sentence: say`Every run is waiting for your rule. A strike wakes both runs through its cell.`,
    candidates: start,
    queue: { waiting: trace.firstQueue, woken: [] },
  });
  const ending = (): Frame => ({
    ...fixpointFrame({ puzzle, candidates: after(revisions.length) }, revisions.length),
    queue: { waiting: [], woken: [] },
  });
  return storyOf([
    opening,
    ...revisions.map((_, index) => () => revisionFrame(index)),
    ...(status === 'solved' || status === 'stalled' ? [ending] : []),
  ]);
}

/** The same as a wave, with a step for each of its beats. */
export function ruleScript(puzzle: Puzzle, trace: Trace): WaveScript {
  const wave = waveOfTrace(puzzle, trace);
  const story = ruleStory(puzzle, trace);
  const ends = wave.beats.map((beat) => trace.revisions.indexOf(beat[beat.length - 1]) + 1);
  const steps = [...new Set([0, ...ends, story.lastStep])].filter((step) => step <= story.lastStep);
  return {
    wave,
    moving: { ...WAVE_WORDS, candidates: trace.start },
    lastStep: steps.length - 1,
    frameAt: (step) => story.frameAt(steps[step]),
  };
}
