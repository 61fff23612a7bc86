import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cutsetStory, type CutsetLine } from '../../../lib/studies/any-problem/cutset-story.ts';
import { traceCutset, withPairsJoined } from '../../../lib/studies/any-problem/cutset-trace.ts';
import type { Listing } from '../../kit/source/listing.ts';
import { SourceSwitch, WithSource, type SourceState } from '../../kit/source/WithSource.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { ProblemFigure } from './ProblemFigure.tsx';
import type { ProblemProps, ProblemState } from './state.ts';
import { usePointing } from './usePointing.ts';
import { useProblem } from './useProblem.ts';
import { useTrace } from './useTrace.ts';
import { useStory } from './useStory.tsx';
import { Views } from './Views.tsx';

interface State extends ProblemState, SourceState {
  /** The variables that the reader has taken away. Null leaves the choice to the library. */
  readonly away: readonly number[] | null;
}

/** Takes variables out of the graph until no loop is left, and solves the rest in two passes. */
export default function Cutset(
  props: ViewProps<ProblemProps & { readonly listing: Listing<CutsetLine> }, State>,
): JSX.Element {
  const { state, act, listing } = props;
  const using = useProblem<State>(props, () => ({ away: null, step: 0 }), ['away']);
  const shown = useMemo(
    () => ({ ...using.shown, problem: withPairsJoined(using.shown.problem) }),
    [using.shown],
  );
  const input = useMemo(() => ({ problem: shown.problem, away: state.away }), [shown, state.away]);
  const job = useTrace(using, 'traceCutset', traceCutset, input);
  const story = useMemo(() => job.result && cutsetStory(shown, job.result), [shown, job.result]);
  const { frame, stepper } = useStory(shown, story, { beat: 1800 });
  const away = state.away ?? job.result?.away ?? [];
  function toggle(variable: number): void {
    if (shown.problem.variables[variable].values.length === 1) return;
    act({
      away: away.includes(variable)
        ? away.filter((other) => other !== variable)
        : [...away, variable],
      step: 0,
    });
  }
  const pointing = usePointing(shown);
  return (
    <ProblemFigure
      {...{ using, job, frame }}
      picture={() => (
        <WithSource listing={listing} lit={frame.line}>
          <Views
            leads="graph"
            isGraphAlone={state.showsSource}
            scene={{ ...frame, away }}
            onPress={toggle}
            {...{ shown, ...pointing }}
          />
        </WithSource>
      )}
      controls={stepper}
      onClear={state.away !== null && (() => act({ away: null, step: 0 }))}
      more={<SourceSwitch />}
    />
  );
}
