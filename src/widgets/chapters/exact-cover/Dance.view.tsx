import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  branchesOf,
  danceStory,
  GRAINS,
  stepReaching,
  type Grain,
} from '../../../lib/narration/story/cover/dance-story.ts';
import { plainNaming } from '../../../lib/narration/words/covers.ts';
import { describeDeed, optionsIn } from '../../../lib/narration/words/dance.ts';
import { recordDance } from '../../../lib/xcc/dance.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { useMove } from '../../kit/motion/useTransition.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { DanceTree } from './DanceTree.tsx';
import { LinkedColumns } from './LinkedColumns.tsx';
import type { NamedProblem } from './problems.ts';
import { UndoStack } from './UndoStack.tsx';
import './dance.css';

export interface DanceProps extends NamedProblem {
  /** The record of the search that stands beside the links. */
  readonly record: 'stack' | 'tree';
}

interface State {
  readonly grain: Grain;
  readonly step: Step;
  readonly showsBoth: boolean;
}

/** The links of a small problem, as Algorithm C moves them. */
export default function Dance({
  problem,
  names,
  record,
  state: { grain, showsBoth },
  update,
}: ViewProps<DanceProps, State>): JSX.Element {
  const moments = useMemo(() => recordDance(problem), [problem]);
  const naming = useMemo(() => plainNaming(problem, names), [problem, names]);
  const story = useMemo(
    () => danceStory(problem, naming, moments, grain),
    [problem, naming, moments, grain],
  );
  const { step, frame, stepper } = useStepper(story, { beat: 2400 });
  const move = useMove();
  const deeds = frame.stack.map((deed) => describeDeed(problem, naming, deed)).reverse();

  return (
    <Figure
      picture={
        <div class="dance-floor">
          <LinkedColumns
            problem={problem}
            names={names}
            frame={frame}
            movers={move?.way === -1 ? story.frameAt(step + 1).moved.toReversed() : frame.moved}
            duration={move?.way ? move.duration : 0}
          />
          {(record === 'stack' || showsBoth) && <UndoStack deeds={deeds} />}
          {(record === 'tree' || showsBoth) && (
            <DanceTree
              branches={branchesOf(moments)}
              names={names}
              time={frame.time}
              depth={optionsIn(frame.stack, 'take').length}
              onChoose={(time) => update({ step: stepReaching(moments, grain, time) })}
            />
          )}
        </div>
      }
      controls={stepper}
      words={<Saying {...frame} />}
      more={
        <>
          <Choice
            label="Step by"
            options={GRAINS.map((each) => [each, each])}
            value={grain}
            onChange={(next) =>
              update({ grain: next, step: stepReaching(moments, next, frame.time) })
            }
          />
          <Switch
            label={record === 'stack' ? 'Show the search tree' : 'Show the stack'}
            isOn={showsBoth}
            onChange={(isOn) => update({ showsBoth: isOn })}
          />
        </>
      }
    />
  );
}
