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
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { useMove } from '../../kit/motion/useTransition.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { DanceTree } from './DanceTree.tsx';
import { LinkedColumns } from './LinkedColumns.tsx';
import type { NamedProblem } from './problems.ts';
import './dance.css';

const MOST_DEEDS = 7;

/** The links of a small problem, as Algorithm C moves them. */
export default function Dance({
  problem,
  names,
  state: { grain },
  update,
}: ViewProps<NamedProblem, { readonly grain: Grain; readonly step: Step }>): JSX.Element {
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
      class="dance"
      top={
        <Choice
          label="Step by"
          options={GRAINS.map((each) => [each, each])}
          value={grain}
          onChange={(next) =>
            update({ grain: next, step: stepReaching(moments, next, frame.time) })
          }
        />
      }
      picture={
        <LinkedColumns
          problem={problem}
          names={names}
          frame={frame}
          movers={move?.way === -1 ? story.frameAt(step + 1).moved.toReversed() : frame.moved}
          duration={move?.way ? move.duration : 0}
        />
      }
      controls={stepper}
      words={
        <>
          <Saying {...frame} />
          <div class="dance-records">
            <div>
              <p class="eyebrow">To undo</p>
              <ol class="dance-stack" aria-label="To undo, last first">
                {deeds.slice(0, MOST_DEEDS).map((deed) => (
                  <li key={deed}>{deed}</li>
                ))}
              </ol>
              <p class="hint">
                {deeds.length === 0 && 'Nothing'}
                {deeds.length > MOST_DEEDS && `and ${deeds.length - MOST_DEEDS} more`}
              </p>
            </div>
            <div>
              <p class="eyebrow">The search</p>
              <DanceTree
                branches={branchesOf(moments)}
                names={names}
                time={frame.time}
                depth={optionsIn(frame.stack, 'take').length}
                onChoose={(time) => update({ step: stepReaching(moments, grain, time) })}
              />
            </div>
          </div>
        </>
      }
    />
  );
}
