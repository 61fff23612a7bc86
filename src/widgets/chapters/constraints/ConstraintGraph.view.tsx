import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { graphStory } from '../../../lib/studies/constraints/graph-story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Unit } from '../../../lib/studies/constraints/arcs.ts';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import { Graph } from './Graph.tsx';
import './constraint-graph.css';

interface State {
  readonly edits: Edits;
  readonly step: Step;
  /** How far the board is pulled apart, in hundredths. */
  readonly pull: number;
}

/** One queue, run on the board and on its constraint graph. */
export default function ConstraintGraph({
  puzzle: original,
  unit,
  state,
  update,
}: ViewProps<{ readonly puzzle: Puzzle; readonly unit: Unit }, State>): JSX.Element {
  const tweaks = useTweaks({ original, edits: state.edits, along: { step: 0 } });
  const { puzzle } = tweaks;
  const story = useMemo(() => graphStory(puzzle, unit), [puzzle, unit]);
  const { frame, stepper } = useStepper(story, { beat: 2000 });
  return (
    <Figure
      class="with-graph"
      layout="stacked"
      top={
        unit === 'constraint' && (
          <Slider
            label="Pull apart"
            value={state.pull}
            valueText={`${state.pull}%`}
            least={0}
            most={100}
            step={2}
            onChange={(pull) => update({ pull })}
          />
        )
      }
      picture={
        <div class="board-and-graph">
          <div>
            <TweakBoard tweaks={tweaks} view={frame} />
          </div>
          <ScrollBox label="The constraint graph">
            <Graph puzzle={puzzle} frame={frame} pull={state.pull / 100} />
          </ScrollBox>
        </div>
      }
      status={<TweakBar tweaks={tweaks} />}
      controls={stepper}
      side={<Saying {...frame} />}
      notice={<VerdictNotice tweaks={tweaks} />}
    />
  );
}
