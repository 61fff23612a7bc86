import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  givenValues,
  NO_TWEAKS,
  tweaked,
  type Tweaks,
} from '../../../lib/studies/any-problem/tweaks.ts';
import { introduction, waveStory } from '../../../lib/studies/any-problem/wave-story.ts';
import { waveOfTweak } from '../../../lib/studies/any-problem/wave.ts';
import { changesOf } from '../../../lib/studies/any-problem/words.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { ProblemFigure } from './ProblemFigure.tsx';
import type { ProblemProps, ProblemState } from './state.ts';
import { useAssigning } from './useAssigning.tsx';
import { usePointing } from './usePointing.ts';
import { useProblem } from './useProblem.ts';
import { useTrace } from './useTrace.ts';
import { useWaveStory } from './useStory.tsx';
import { Verdict } from './Verdict.tsx';
import { Views } from './Views.tsx';

interface State extends ProblemState, Tweaks {
  /** Whether the latest change was to give one more variable a value. */
  readonly isAdded: boolean;
}

const UNTOUCHED = { ...NO_TWEAKS, isAdded: false, step: 0 };

/** A problem beside its graph. Giving a value or dropping a constraint sets off a wave in both. */
export default function PictureAndGraph(props: ViewProps<ProblemProps, State>): JSX.Element {
  const {
    state: { given, dropped, isAdded },
    act,
  } = props;
  const using = useProblem(props, () => UNTOUCHED);
  const { shown } = using;
  const isTweaked = given.length + dropped.length > 0;
  const input = useMemo(
    () => (isTweaked ? { problem: shown.problem, given, dropped, isAdded } : null),
    [isTweaked, shown, given, dropped, isAdded],
  );
  const problem = useMemo(
    () => tweaked(shown.problem, { given, dropped }),
    [shown, given, dropped],
  );
  const job = useTrace(using, 'waveOfTweak', waveOfTweak, input);
  const story = useMemo(() => {
    const news = isAdded ? { given: given.slice(-1), dropped: [] } : { given, dropped };
    const opening = {
      sentence: changesOf(shown, news),
      focus: news.given.map(({ variable }) => variable),
    };
    return job.result && waveStory(shown, givenValues(problem), job.result, opening);
  }, [job.result, shown, problem, given, dropped, isAdded]);
  const { step, frame, stepper, replay } = useWaveStory(shown, story);

  const { selected, onPress, pad } = useAssigning(shown, given, (next) =>
    act({ given: next, isAdded: next.length > given.length, step: replay() }),
  );
  const pointing = usePointing(shown, selected);
  function toggle(constraint: number): void {
    const next = dropped.includes(constraint)
      ? dropped.filter((other) => other !== constraint)
      : [...dropped, constraint];
    act({ dropped: next, isAdded: false, step: replay() });
  }
  return (
    <ProblemFigure
      {...{ using, job, pad }}
      frame={isTweaked ? frame : { ...frame, sentence: introduction(shown, pointing.pointedAt) }}
      picture={() => (
        <Views
          leads="picture"
          scene={frame}
          onConstraint={toggle}
          {...{ shown, dropped, onPress, ...pointing }}
        />
      )}
      controls={isTweaked && stepper}
      status={
        step === story?.lastStep && frame.outcome === 'stalled' && <Verdict problem={problem} />
      }
      onClear={isTweaked && (() => act(UNTOUCHED))}
    />
  );
}
