import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { STRENGTHS, type Strength } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { strikeOf } from '../../../lib/narration/story/search/guess-frame.ts';
import {
  guessesAt,
  nodeShownAt,
  searchStory,
} from '../../../lib/narration/story/search/search-story.ts';
import { storyOf, type Story } from '../../../lib/narration/story/story.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { describeCount } from '../../../lib/narration/words/verdicts.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { startingCandidates } from '../../../lib/propagate/candidates.ts';
import { recordSearch } from '../../../lib/search/search-record.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { focusOf, Viewport } from '../../kit/board/Viewport.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { stepWithin, useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { Narration } from '../../kit/text/Narration.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { PuzzleSource } from '../../kit/puzzle/PuzzleSource.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import type { Listing } from '../../kit/source/listing.ts';
import { SourceSwitch, type SourceState } from '../../kit/source/WithSource.tsx';
import { Consequences } from './Consequences.tsx';
import { searchMarkAt, type SearchMark } from './search-source.ts';
import { Tree } from './Tree.tsx';
import '../common/board-with-chart.css';
import './search-tree.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict?: Verdict;
  readonly listing: Listing<SearchMark>;
}

interface State extends PuzzleState, SourceState {
  readonly strength: Strength;
  readonly step: Step;
  /** How far the tree has grown, when the reader has gone back to look at one of its nodes. */
  readonly grownTo: Step;
}

const GROWN = { step: 'end', grownTo: 'end' } as const;

function unsearched(puzzle: Puzzle): Story {
  const sentence = say`The tree is drawn when the search has ended.`;
  return storyOf([
    () => ({ title: 'No tree yet', sentence, candidates: startingCandidates(puzzle) }),
  ]);
}

export default function SearchTree({
  puzzle: original,
  verdict,
  listing,
  state: { strength, grownTo, step: chosen },
  update,
}: ViewProps<Props, State>): JSX.Element {
  const tweaks = usePuzzle({ original, verdict, strength, resetWithEdit: GROWN });
  const { puzzle } = tweaks;
  // Only the figure's own puzzle is known to have a small tree.
  const isOurs = !tweaks.isReaders && !tweaks.isEdited;
  const order = useMemo(() => ({ puzzle, strength }), [puzzle, strength]);
  const known = useMemo(
    () => (isOurs ? recordSearch(puzzle, strength) : null),
    [isOurs, puzzle, strength],
  );
  const job = useJob('tree', order, known);
  const record = job.result;
  const story = useMemo(
    () => (record ? searchStory(puzzle, record) : unsearched(puzzle)),
    [puzzle, record],
  );
  const onStep = useCallback((next: number) => update({ step: next, grownTo: next }), [update]);
  const { step, frame, stepper } = useStepper(story, { onStep, beat: 1500 });
  const nodes = record?.nodes ?? [];
  const shown = nodeShownAt(nodes, step);
  const guesses = useMemo(() => guessesAt(record?.nodes ?? [], shown), [record, shown]);
  const deduced = useMemo(
    () => ({
      // A tree of dead ends has no one contradiction to ask about.
      view: { ...frame, outcome: record?.nodes[shown].outcome },
      assumptions: guesses.map(strikeOf),
    }),
    [frame, record, shown, guesses],
  );

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="search-tree board-with-chart"
      view={frame}
      deduced={deduced}
      more={
        <>
          <Choice
            label="Rule"
            options={STRENGTHS.map((each) => [each, each])}
            value={strength}
            onChange={(next) =>
              update({ strength: next, ...(chosen === 0 ? { grownTo: 0 } : GROWN) })
            }
          />
          <SourceSwitch />
        </>
      }
      picture={
        <PuzzleSource listing={listing} lit={record ? searchMarkAt(record, step) : undefined}>
          <Viewport puzzle={original} follow={focusOf(puzzle, frame)}>
            <PuzzleBoard>
              <Consequences
                puzzle={puzzle}
                guesses={guesses}
                before={(nodes.at(0) ?? frame).candidates}
                frame={frame}
              />
            </PuzzleBoard>
          </Viewport>
          <Pane class="tree-pane board-chart">
            <Tree
              nodes={nodes}
              grown={Math.max(step, stepWithin(grownTo, story.lastStep)) + 1}
              current={step}
              onChoose={(node) => update({ step: node })}
            />
            {!record && <JobStatus job={job} working="Searching…" />}
            {record && record.visited > nodes.length && (
              <p class="hint">
                The first {numeral(nodes.length)} nodes of{' '}
                {describeCount({ found: record.visited, isAll: record.finished })}
              </p>
            )}
          </Pane>
        </PuzzleSource>
      }
      stepper={stepper}
      words={<Narration puzzle={puzzle} frame={frame} />}
    />
  );
}
