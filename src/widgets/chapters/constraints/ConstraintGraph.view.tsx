import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { graphStory } from '../../../lib/studies/constraints/graph-story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { useStoryPuzzle } from '../../kit/puzzle/StoryFigure.tsx';
import { PulledBoard } from './PulledBoard.tsx';
import './constraint-graph.css';

interface State extends PuzzleState {
  readonly step: Step;
  /** How far the board is pulled apart, in hundredths. */
  readonly pull: number;
}

/** One queue, run on the board and on its constraint graph. */
export default function ConstraintGraph({
  puzzle: original,
  state,
  update,
}: ViewProps<{ readonly puzzle: Puzzle }, State>): JSX.Element {
  const tweaks = useStoryPuzzle({ original });
  const { puzzle } = tweaks;
  const story = useMemo(() => graphStory(puzzle, 'constraint'), [puzzle]);
  const { frame, stepper } = useStepper(story, { beat: 2000 });
  return (
    <PuzzleFigure
      tweaks={tweaks}
      view={frame}
      deduced={{ view: frame }}
      top={
        <div class="pull-apart">
          <span aria-hidden="true">board</span>
          <Slider
            label="Pull apart"
            value={state.pull}
            valueText={`${state.pull}%`}
            least={0}
            most={100}
            step={2}
            onChange={(pull) => update({ pull })}
          />
          <span aria-hidden="true">graph</span>
        </div>
      }
      picture={
        <div class="board-and-graph">
          <div>
            <PuzzleBoard />
          </div>
          <Pane>
            <PulledBoard puzzle={puzzle} frame={frame} pull={state.pull / 100} />
          </Pane>
        </div>
      }
      stepper={stepper}
      words={<Saying {...frame} />}
    />
  );
}
