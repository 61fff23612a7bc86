import type { JSX } from 'preact';
import type { Story } from '../../../lib/narration/story/story.ts';
import {
  heldFrame,
  restingFrame,
  waveStory,
  type WaveFrame,
} from '../../../lib/narration/story/propagation/wave-story.ts';
import { describeHolding } from '../../../lib/narration/words/waves.ts';
import type { Strength } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { baselineOf } from '../../../lib/wave/baseline.ts';
import { outcomeOf, type Outcome } from '../../../lib/wave/outcome.ts';
import { waveFrom, type Wave } from '../../../lib/wave/wave.ts';
import type { BoardView } from '../board/Board.tsx';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { Stepper } from '../figure/Stepper.tsx';
import { prefersNoMotion } from '../motion/preferences.ts';
import { Narration } from '../text/Narration.tsx';
import { Words } from '../text/Words.tsx';
import type { LaunchFrame } from './launch.ts';
import { PulseLayer } from './PulseLayer.tsx';
import { RestLayer } from './RestLayer.tsx';
import type { WaveOptions } from './useWave.ts';
import './wave.css';

export { launchOf } from './launch.ts';

interface Ending {
  readonly outcome: Outcome;
  readonly frame: WaveFrame;
}

export interface Prepared {
  readonly wave: Wave;
  readonly held: WaveFrame;
  /** Not worked out until the wave is under way, so that it starts sooner. */
  readonly ending: (verdict: Verdict | undefined) => Ending;
  readonly story: (verdict: Verdict | undefined) => Story<WaveFrame>;
}

export interface Showing {
  readonly key: number;
  readonly isDue: boolean;
  /** Undefined once the wave is under way. */
  readonly stage: LaunchFrame | undefined;
  readonly hasPlayed: boolean;
  /** The resting picture has a frame to itself, before the mends and the notice. */
  readonly isLanding: boolean;
  readonly end: () => void;
  readonly again: () => void;
}

export interface Waving {
  /** For the figure's stepper, while the reader steps through the wave. */
  readonly story: Story<WaveFrame> | undefined;
  readonly frame: WaveFrame;
  /** The same frame as the board should have it, under the layer. */
  readonly view: BoardView;
  readonly layer: JSX.Element | undefined;
  readonly words: JSX.Element;
  readonly isPlaying: boolean;
  readonly isStarting: boolean;
  /** Whether how it ends is still to be seen. */
  readonly isAwaited: boolean;
  /** A press of the clicker, for a figure whose state does not hold the wave. False if it has no use for it. */
  readonly click: (isForward: boolean) => boolean;
}

function latest<Input, Result>(work: (input: Input) => Result): (input: Input) => Result {
  let known: { input: Input; result: Result } | undefined;
  return (input) => {
    if (!known || known.input !== input) known = { input, result: work(input) };
    return known.result;
  };
}

export function prepare(
  earlier: readonly Puzzle[],
  puzzle: Puzzle,
  strength: Strength,
): Prepared | undefined {
  const baseline = baselineOf(earlier, puzzle);
  if (!baseline) return undefined;
  const wave = waveFrom(puzzle, baseline.changed, strength);
  const held = heldFrame(baseline.puzzle, wave);
  const ending = latest((verdict: Verdict | undefined) => {
    const outcome = outcomeOf(wave, baseline.answer, verdict);
    return { outcome, frame: restingFrame(baseline.puzzle, wave, outcome) };
  });
  const story = latest((verdict: Verdict | undefined) =>
    waveStory(wave, held, () => ending(verdict).frame),
  );
  return { wave, held, ending, story };
}

/** All that is loaded only once a clue is about to change. */
export function waving(prepared: Prepared, options: WaveOptions, showing: Showing): Waving {
  const { wave, held } = prepared;
  const { at, onAt, verdict, isStepless, hidesDigits = false } = options;
  const story = typeof at === 'number' ? prepared.story(verdict) : undefined;
  const isPlaying = showing.isDue && wave.beats.length > 0 && !prefersNoMotion();
  const stage = isPlaying ? showing.stage : undefined;
  const isStarting = stage !== undefined;
  const isPulsing = isPlaying && (!stage || stage.isCovered);
  const isResting = story ? Number(at) >= story.lastStep : at === 'rest' && !isPlaying;
  const ending = isResting ? prepared.ending(verdict) : undefined;
  // The last frame has enough to do, so its ending is got ready while the wave plays.
  if (isPlaying && !isStarting) prepared.ending(verdict);
  const candidates = stage && !isPulsing ? stage.candidates : held.candidates;
  const start = isPlaying ? { ...held, candidates, sentence: describeHolding(wave, true) } : held;
  const frame = ending?.frame ?? story?.frameAt(Number(at)) ?? start;

  const layer = isPulsing ? (
    <PulseLayer key={showing.key} wave={wave} hidesDigits={hidesDigits} onEnd={showing.end} />
  ) : (
    ending && (
      <RestLayer
        key={showing.key}
        wave={wave}
        outcome={ending.outcome}
        candidates={hidesDigits ? undefined : ending.frame.candidates}
        isArriving={showing.hasPlayed}
      />
    )
  );
  const words = (
    <div class={classes('wave-words', isStepless && 'appended')}>
      {story && isStepless && (
        <div class="wave-stepper">
          <Stepper
            step={Math.min(Number(at), story.lastStep)}
            lastStep={story.lastStep}
            onStep={(step) => onAt(step)}
          />
        </div>
      )}
      <div class="wave-saying">
        <Narration puzzle={wave.puzzle} frame={frame} />
        {frame.detail && !hidesDigits && (
          <p class="wave-detail">
            <Words sentence={frame.detail} />
          </p>
        )}
      </div>
      <div class="button-row">
        <Button class={at === 'held' ? 'primary' : 'wave-again'} onPress={showing.again}>
          {at === 'held' ? 'Let it in' : 'Watch again'}
        </Button>
        {!hidesDigits && (
          <Button onPress={() => onAt(story ? 'rest' : 0)}>
            {story ? 'Skip to the end' : 'Step through it'}
          </Button>
        )}
      </div>
    </div>
  );
  function click(isForward: boolean): boolean {
    const next = Number(at) + (isForward ? 1 : -1);
    if (at === 'held' && isForward) onAt('rest');
    else if (story && next >= 0 && next <= story.lastStep) onAt(next);
    else return false;
    return true;
  }
  const view = isPulsing
    ? { candidates: stage?.candidates ?? wave.end, groups: held.groups }
    : frame;
  const isAwaited = !isResting || showing.isLanding;
  return { story, frame, view, layer, words, isPlaying, isStarting, isAwaited, click };
}
