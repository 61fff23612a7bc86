import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { coverStory } from '../../../lib/narration/story/cover/cover-story.ts';
import { plainNaming } from '../../../lib/narration/words/covers.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import { CoverTable } from './CoverTable.tsx';
import type { NamedProblem } from './problems.ts';
import { SearchSoFar } from './SearchSoFar.tsx';
import './cover-table.css';

/** The search for a cover, step by step. */
export default function CoverSearch({
  problem,
  names,
  update,
}: ViewProps<NamedProblem, { readonly step: Step }>): JSX.Element {
  const story = useMemo(() => coverStory(problem, plainNaming(problem, names)), [problem, names]);
  const { step, frame, stepper } = useStepper(story, { beat: 3000 });
  const frames = useMemo(
    () => Array.from({ length: story.lastStep + 1 }, (_, at) => story.frameAt(at)),
    [story],
  );
  return (
    <Figure
      picture={
        <div class="table-and-more">
          <CoverTable {...{ problem, names, frame }} />
          <SearchSoFar {...{ frames, step, names }} onStep={(next) => update({ step: next })} />
        </div>
      }
      controls={stepper}
      words={<Saying {...frame} />}
    />
  );
}
