import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { coverStory } from '../../../lib/narration/story/cover/cover-story.ts';
import { plainNaming } from '../../../lib/narration/words/covers.ts';
import { Matrix } from '../../kit/cover/Matrix.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import type { NamedProblem } from './problems.ts';

/** The search for a cover, step by step. */
export default function CoverSearch({
  problem,
  names,
}: ViewProps<NamedProblem, { readonly step: Step }>): JSX.Element {
  const story = useMemo(() => coverStory(problem, plainNaming(problem, names)), [problem, names]);
  const { frame, stepper } = useStepper(story, { beat: 3000 });
  return (
    <Figure
      picture={
        <Matrix
          problem={problem}
          frame={frame}
          itemLabel={String}
          optionLabel={(option) => names[option]}
        />
      }
      controls={stepper}
      words={<Saying {...frame} />}
    />
  );
}
