import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ruleStory, unrunStory, WAVE_WORDS } from '../../../../lib/exercises/revise/story.ts';
import type { Puzzle } from '../../../../lib/puzzle/model.ts';
import { waveOfTrace } from '../../../../lib/wave/wave.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Figure } from '../../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../../kit/figure/useStepper.tsx';
import { prefersNoMotion } from '../../../kit/motion/preferences.ts';
import { useFields } from '../../../kit/state/host.ts';
import { Saying } from '../../../kit/text/Narration.tsx';
import type { Edits } from '../../../kit/model/edits.ts';
import { TweakBar } from '../../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../../kit/tweak/VerdictNotice.tsx';
import { useStateResetBy } from '../../../kit/useStateResetBy.ts';
import { PulseLayer } from '../../../kit/wave/PulseLayer.tsx';
import { WaitingLine } from '../../../chapters/propagation/WaitingLine.tsx';
import type { Program } from '../outcome.ts';
import { Trouble } from '../Trouble.tsx';
import { useRun } from '../useRun.ts';
import '../../../kit/wave/wave.css';

interface Props {
  readonly program: Program;
  readonly original: Puzzle;
}

/** The reader's rule on a puzzle whose clues can be changed: the wave, then a revision at a time. */
export function Replay({ program, original }: Props): JSX.Element {
  const { edits } = useFields<{ edits: Edits }>().state;
  const tweaks = useTweaks({ original, edits });
  const { puzzle } = tweaks;
  const { run, last } = useRun('revise-puzzle');
  useEffect(() => run(program, puzzle), [run, program, puzzle]);
  const outcome = last?.input === puzzle && last.program === program ? last : undefined;
  const trace = outcome?.report;

  const story = useMemo(
    () => (trace ? ruleStory(puzzle, trace) : unrunStory(puzzle)),
    [puzzle, trace],
  );
  const wave = useMemo(() => trace && waveOfTrace(puzzle, trace), [puzzle, trace]);
  const canWave = wave !== undefined && wave.beats.length > 0 && !prefersNoMotion();
  // With no step chosen, the wave plays.
  const [step, setStep] = useStateResetBy<Step, typeof story>(story);
  const isWaving = canWave && step === undefined;
  const { frame, stepper } = useStepper(story, {
    step: step ?? (isWaving ? 0 : 'end'),
    onStep: setStep,
    beat: 900,
  });
  return (
    <Figure
      class="with-queue"
      picture={
        <TweakBoard
          tweaks={tweaks}
          view={isWaving ? { candidates: wave.end } : frame}
          isAwaiting={isWaving || !outcome}
        >
          {isWaving && <PulseLayer wave={wave} hidesDigits={false} onEnd={() => setStep('end')} />}
        </TweakBoard>
      }
      status={<TweakBar tweaks={tweaks} />}
      controls={stepper}
      side={
        <>
          <div aria-live="polite">{outcome?.problem && <Trouble {...outcome.problem} />}</div>
          {!outcome?.problem && <Saying {...(isWaving ? WAVE_WORDS : frame)} />}
          {trace && (
            <div class="button-row">
              <Button onPress={() => setStep(0)}>Step through it</Button>
              {canWave && <Button onPress={() => setStep(undefined)}>Watch again</Button>}
            </div>
          )}
          {trace && !isWaving && <WaitingLine frame={frame} puzzle={puzzle} />}
        </>
      }
      notice={tweaks.isEdited && <VerdictNotice tweaks={tweaks} />}
    />
  );
}
