import type { JSX } from 'preact';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import {
  describeRace,
  STATUS_TITLES,
  winnerOf,
  type Race,
} from '../../../lib/studies/learning/race.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { depthOf } from '../../kit/tree/shape.ts';
import type { JobState } from '../../kit/worker/job.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { GrowingTree } from '../common/GrowingTree.tsx';
import { SearchPanels } from '../common/SearchPanels.tsx';

/** Both searches' trees, or the room for them. */
export function RaceTrees({ race }: { readonly race: Race | undefined }): JSX.Element {
  const trees = race ? [race.plain, race.learning] : [];
  const depth = Math.max(0, ...trees.map(({ nodes }) => depthOf(nodes)));
  const largest = Math.max(...trees.map(({ nodes }) => nodes.length));
  const panels = ['Plain backtracking', 'Learning'].map((label, index) => {
    const tree = trees.at(index);
    const content = (
      <>
        {tree ? (
          <GrowingTree nodes={tree.nodes} step={tree.nodes.length} {...{ depth, largest }} />
        ) : (
          <div class="growing-tree" />
        )}
        <p class="tree-count">
          {tree?.status === 'unfinished' && 'over '}
          <b>{tree ? numeral(tree.conflicts) : '…'}</b>{' '}
          {tree?.conflicts === 1 ? 'conflict' : 'conflicts'}
          {tree?.isCapped && ', not all drawn'}
        </p>
      </>
    );
    return { label, content };
  });
  return <SearchPanels panels={panels} />;
}

export function RaceWords({ job }: { readonly job: JobState<Race> }): JSX.Element {
  const race = job.result;
  return (
    <>
      <Saying
        title={race ? STATUS_TITLES[winnerOf(race).status] : ''}
        sentence={race ? say`${describeRace(race)}` : []}
        isTitled
      />
      {!race && job.phase !== 'idle' && <JobStatus job={job} working="Searching…" />}
    </>
  );
}
