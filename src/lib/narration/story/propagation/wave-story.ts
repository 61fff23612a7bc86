import { diagnose } from '../../../explain/clash.ts';
import { afterStrikes, candidatesOfAnswer } from '../../../propagate/candidates.ts';
import type { Puzzle } from '../../../puzzle/model.ts';
import type { Strength } from '../../../propagate/strength.ts';
import type { Verdict } from '../../../search/verdict.ts';
import { baselineOf } from '../../../wave/baseline.ts';
import { outcomeOf, type Outcome } from '../../../wave/outcome.ts';
import { waveFrom, type Wave } from '../../../wave/wave.ts';
import { describeClash } from '../../words/clashes.ts';
import type { Sentence } from '../../words/sentence.ts';
import {
  describeEdits,
  describeHolding,
  describeOutcome,
  describeTally,
} from '../../words/waves.ts';
import { propagationStory } from './propagation-story.ts';
import type { Frame } from '../story.ts';

export interface WaveFrame extends Frame {
  /** A second sentence, which may name digits. */
  readonly detail?: Sentence;
}

function restingPicture(wave: Wave, outcome: Outcome): Omit<WaveFrame, 'title' | 'sentence'> {
  const { puzzle, trace, end } = wave;
  switch (outcome.kind) {
    case 'contradiction': {
      const { trail } = outcome;
      const strikes = trail.flatMap((finding) => finding.strikes);
      const sheet = { puzzle, candidates: afterStrikes(trace.start, strikes) };
      const clash = diagnose(sheet, trail[trail.length - 1].group);
      return {
        candidates: sheet.candidates,
        detail: describeClash(sheet, clash),
        outcome: 'contradiction',
      };
    }
    case 'solution': {
      const changed = outcome.changes?.length;
      return {
        candidates: candidatesOfAnswer(outcome.answer),
        detail: changed ? describeTally(changed, puzzle.cells.length) : undefined,
        outcome: 'solved',
      };
    }
    default:
      return { candidates: end, outcome: 'stalled' };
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
  const title = describeEdits(baseline.puzzle, wave);
  const held: Frame = {
    title,
    sentence: describeHolding(wave),
    candidates: wave.trace.start,
    groups: wave.heldBack.length > 0 ? wave.sources : [],
  };
  const story = propagationStory(puzzle, wave.trace, wave.pace, held);

  const endings = new Map<Verdict | undefined, Ending>();
  function ending(verdict?: Verdict): Ending {
    const known = endings.get(verdict);
    if (known) return known;
    const outcome = outcomeOf(wave, baseline?.answer, verdict);
    const words = { title, sentence: describeOutcome(wave, outcome), groups: wave.sources };
    const made = { outcome, frame: { ...words, ...restingPicture(wave, outcome) } };
    endings.set(verdict, made);
    return made;
  }
  return {
    wave,
    moving: { ...held, sentence: describeHolding(wave, true) },
    lastStep: story.lastStep,
    frameAt: (step, verdict) =>
      step < story.lastStep ? story.frameAt(step) : ending(verdict).frame,
    ending,
  };
}
