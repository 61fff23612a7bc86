import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { encoded } from '../../../lib/studies/learning/encoded.ts';
import { jumpFrame, watchSearch, type JumpLine } from '../../../lib/studies/learning/jumps.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import type { Listing } from '../../kit/source/listing.ts';
import { SourceSwitch, WithSource, type SourceState } from '../../kit/source/WithSource.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { depthOf } from '../../kit/tree/shape.ts';
import { GrowingTree } from '../common/GrowingTree.tsx';
import { SearchPanels, TreeCount } from '../common/SearchPanels.tsx';
import { JumpMarks } from './JumpMarks.tsx';
import { LessonLine } from './LessonLine.tsx';
import { SearchBoard } from './SearchBoard.tsx';

interface Props {
  readonly puzzle: Puzzle;
  readonly listing: Listing<JumpLine>;
}

interface State extends SourceState {
  readonly step: Step;
  /** Which search the board and the words follow. */
  readonly followsLearning: boolean;
}

/** One puzzle, searched without learning and with it. */
export default function Jumps({
  puzzle,
  listing,
  state: { followsLearning },
  update,
}: ViewProps<Props, State>): JSX.Element {
  const encoding = useMemo(() => encoded(puzzle), [puzzle]);
  const searches = useMemo(
    () => [false, true].map((learns) => watchSearch(encoding, learns)),
    [encoding],
  );
  const followed = searches[Number(followsLearning)];
  const story = useMemo(
    () => ({
      lastStep: Math.max(...searches.map(({ nodes }) => nodes.length)),
      frameAt: (step: number) => jumpFrame(encoding, followed, step),
    }),
    [encoding, searches, followed],
  );
  const { step, frame, stepper } = useStepper(story, { beat: 2200 });
  const depth = Math.max(...searches.map(({ nodes }) => depthOf(nodes)));
  const panels = searches.map(({ nodes, conflicts }, index) => ({
    label: index === 0 ? 'Plain backtracking' : 'Learning',
    content: (
      <>
        <GrowingTree {...{ nodes, depth, step }} largest={story.lastStep}>
          <JumpMarks nodes={nodes} />
        </GrowingTree>
        <TreeCount
          noun="conflict"
          sofar={nodes.slice(0, step + 1).filter(({ conflict }) => conflict !== null).length}
          total={conflicts}
          isCapped={false}
        />
      </>
    ),
  }));
  const { lesson } = frame;
  return (
    <Figure
      class="learning-figure with-lesson"
      picture={
        <WithSource listing={listing} lit={frame.line}>
          <div class="board-and-more two-trees">
            <SearchBoard puzzle={puzzle} position={frame.position} />
            <SearchPanels
              panels={panels}
              followed={Number(followsLearning)}
              onFollow={(index) => update({ followsLearning: index === 1 })}
            />
          </div>
        </WithSource>
      }
      words={
        <>
          <LessonLine
            encoding={encoding}
            clause={lesson === undefined ? undefined : followed.lessons[lesson]}
            name={`Lesson ${(lesson ?? 0) + 1}`}
          />
          <Saying {...frame} />
        </>
      }
      controls={stepper}
      more={<SourceSwitch />}
    />
  );
}
