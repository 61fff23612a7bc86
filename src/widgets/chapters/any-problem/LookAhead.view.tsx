import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { givenValues, tweaked, type Tweaks } from '../../../lib/studies/any-problem/tweaks.ts';
import { forwardScene, lookAheadStory } from '../../../lib/studies/any-problem/wave-story.ts';
import { lookAhead } from '../../../lib/studies/any-problem/wave.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Picture } from './Picture.tsx';
import { ProblemFigure } from './ProblemFigure.tsx';
import type { ProblemProps, ProblemState } from './state.ts';
import { useAssigning } from './useAssigning.tsx';
import { usePointing } from './usePointing.ts';
import { useProblem } from './useProblem.ts';
import { useTrace } from './useTrace.ts';
import { useWaveStory } from './useStory.tsx';
import './arrangements.css';

type State = ProblemState & Pick<Tweaks, 'given'>;

/** The same assignments twice. Forward checking stands still, while arc consistency goes on. */
export default function LookAhead(props: ViewProps<ProblemProps, State>): JSX.Element {
  const {
    state: { given },
    act,
  } = props;
  const using = useProblem<State>(props, ({ telling }) => ({ given: telling, step: 'end' }), [
    'given',
  ]);
  const { shown } = using;
  const problem = useMemo(() => tweaked(shown.problem, { given, dropped: [] }), [shown, given]);
  const job = useTrace(using, 'lookAhead', lookAhead, problem);
  const looking = job.result;
  const story = useMemo(
    () => looking && lookAheadStory(shown, givenValues(problem), looking),
    [shown, problem, looking],
  );
  const { frame, stepper, replay } = useWaveStory(shown, story);
  const { selected, onPress, pad } = useAssigning(shown, given, (next) =>
    act({ given: next, step: replay() }),
  );
  const pointing = usePointing(shown, selected);
  const scenes = {
    'Forward checking': looking ? forwardScene(givenValues(problem), looking) : frame,
    'Arc consistency': frame,
  };
  return (
    <ProblemFigure
      {...{ using, job, frame, pad }}
      picture={() => (
        <div class="two-inferences">
          {Object.entries(scenes).map(([name, scene]) => (
            <div key={name} role="group" aria-label={name}>
              <p aria-hidden="true">{name}</p>
              <Picture {...{ shown, scene, onPress, ...pointing }} />
            </div>
          ))}
        </div>
      )}
      controls={stepper}
      onClear={
        JSON.stringify(given) !== JSON.stringify(shown.telling) &&
        (() => act({ given: shown.telling, step: 'end' }))
      }
    />
  );
}
