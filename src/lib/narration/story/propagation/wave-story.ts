import { candidatesOfAnswer } from '../../../propagate/candidates.ts';
import type { Puzzle } from '../../../puzzle/model.ts';
import type { Strength } from '../../../propagate/strength.ts';
import type { Verdict } from '../../../search/verdict.ts';
import { baselineOf } from '../../../wave/baseline.ts';
import { outcomeOf, type Outcome } from '../../../wave/outcome.ts';
import { waveFrom, type Wave } from '../../../wave/wave.ts';
import { plainText, say, type Sentence } from '../../words/sentence.ts';
import { describeBreak, describeEdits, describeOutcome, describeStart } from '../../words/waves.ts';
import { propagationStory } from './propagation-story.ts';
import type { Frame } from '../story.ts';

export interface WaveFrame extends Frame {
  /** What to say where the digits are hidden, if the sentence names some. */
  readonly withoutDigits?: Sentence;
}

function restingFrame(wave: Wave, outcome: Outcome, verdict?: Verdict): Omit<WaveFrame, 'title'> {
  const sentence = describeOutcome(wave, outcome, verdict);
  switch (outcome.kind) {
    case 'contradiction':
      return {
        sentence: describeBreak(wave, outcome.failed, outcome.links.length > 0),
        withoutDigits: sentence,
        candidates: wave.end,
        outcome: 'contradiction',
      };
    case 'solution':
      return { sentence, candidates: candidatesOfAnswer(outcome.answer), outcome: 'solved' };
    default:
      return { sentence, candidates: wave.end, outcome: 'stalled' };
  }
}

/** How a wave ends. The verdict is needed only where it stalls, and may be still to come. */
export interface Ending {
  readonly outcome: Outcome;
  readonly frame: WaveFrame;
}

/** All that there is to show and say of one wave. */
export interface WaveScript {
  readonly wave: Wave;
  /** While it is in motion. */
  readonly moving: Frame;
  readonly lastStep: number;
  /** A step for each beat, between the picture in which it is held and the one that it rests on. */
  readonly frameAt: (step: number, verdict?: Verdict) => WaveFrame;
  /** Left out by a wave that leaves no picture of its own. */
  readonly ending?: (verdict?: Verdict) => Ending;
}

interface Change {
  readonly puzzle: Puzzle;
  /** The forms that it had before, oldest first. */
  readonly earlier: readonly Puzzle[];
  readonly strength: Strength;
}

/** Undefined if no clue has changed. */
export function scriptOf({ puzzle, earlier, strength }: Change): WaveScript | undefined {
  const baseline = baselineOf(earlier, puzzle);
  if (!baseline) return undefined;
  const wave = waveFrom(puzzle, baseline.changed, strength);
  const edits = describeEdits(baseline.puzzle, wave);
  const held: Frame = {
    title: 'A change of clue',
    sentence: say`${edits}. ${describeStart(wave)} What will happen?`,
    candidates: wave.trace.start,
    groups: wave.heldBack.length > 0 ? wave.sources : [],
  };
  const story = propagationStory(puzzle, wave.trace, wave.pace, held);

  const endings = new Map<Verdict | undefined, Ending>();
  function ending(verdict?: Verdict): Ending {
    const known = endings.get(verdict);
    if (known) return known;
    const outcome = outcomeOf(wave, baseline?.answer, verdict);
    const resting = restingFrame(wave, outcome, verdict);
    const made = { outcome, frame: { ...resting, title: plainText(edits), groups: wave.sources } };
    endings.set(verdict, made);
    return made;
  }
  return {
    wave,
    moving: { ...held, sentence: say`${edits}. Watch the change pass from run to run.` },
    lastStep: story.lastStep,
    frameAt: (step, verdict) =>
      step < story.lastStep ? story.frameAt(step) : ending(verdict).frame,
    ending,
  };
}
