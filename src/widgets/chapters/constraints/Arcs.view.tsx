import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { orderTaking } from '../../../lib/studies/constraints/arcs.ts';
import { graphStory } from '../../../lib/studies/constraints/graph-story.ts';
import { Switch } from '../../kit/controls/Switch.tsx';
import { useStepper } from '../../kit/figure/useStepper.tsx';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { useScene } from '../../kit/puzzle/scene.ts';
import { useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { ArcPicture } from './ArcPicture.tsx';
import './constraint-graph.css';

interface State extends StoryState {
  /** The arcs of the first revisions, as far as the last that the reader took out of turn. */
  readonly order: readonly number[];
  readonly hasBoard: boolean;
}

/** The board keeps out of sight until it is asked for, or a changed clue or Why? needs it. */
function WithBoard(props: {
  readonly isAskedFor: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { tweaks, asking, wave } = useScene();
  const isShown = props.isAskedFor || tweaks.isEdited || Boolean(asking ?? wave);
  return (
    <div class={isShown ? 'board-and-graph' : undefined}>
      <div hidden={!isShown}>
        <PuzzleBoard />
      </div>
      <Pane>{props.children}</Pane>
    </div>
  );
}

/** AC-3, with its queue drawn. Any arc can be pressed, to revise it out of turn. */
export default function Arcs({
  puzzle: original,
  state: { order, hasBoard },
  update,
  act,
}: ViewProps<{ readonly puzzle: Puzzle }, State>): JSX.Element {
  const tweaks = useStoryPuzzle({ original });
  const { puzzle } = tweaks;
  const story = useMemo(() => graphStory(puzzle, 'arc', order), [puzzle, order]);
  const { step, frame, stepper } = useStepper(story, { beat: 2000 });
  const revise = (arc: number): void =>
    act({ order: orderTaking(puzzle, order, step, arc), step: step + 1 });
  return (
    <PuzzleFigure
      tweaks={tweaks}
      view={frame}
      deduced={{ view: frame }}
      picture={
        <WithBoard isAskedFor={hasBoard}>
          <ArcPicture
            puzzle={puzzle}
            frame={frame}
            onArc={frame.waiting.length > 0 ? revise : undefined}
          />
        </WithBoard>
      }
      stepper={stepper}
      words={<Saying {...frame} />}
      more={
        <Switch
          label="Show the board"
          isOn={hasBoard}
          onChange={(isOn) => update({ hasBoard: isOn })}
        />
      }
    />
  );
}
