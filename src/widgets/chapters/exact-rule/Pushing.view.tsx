import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sumOf, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { pushStory } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { presetNamed, presetOptions } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Graph } from './Graph.tsx';
import { RunPicture } from './RunPicture.tsx';
import type { RunPreset } from './runs.ts';

/** A matching grown a step at a time. */
export default function Pushing({
  set,
  runs,
  state,
  act,
}: ViewProps<
  { readonly set: DigitSet; readonly runs: readonly RunPreset[] },
  { readonly run: string; readonly step: Step }
>): JSX.Element {
  const { cells } = presetNamed(runs, state.run);
  const story = useMemo(() => pushStory(cells, set), [cells, set]);
  const { frame, stepper } = useStepper(story, { beat: 2200 });
  return (
    <Figure
      class="run-figure"
      top={
        <Choice
          label="Run"
          options={presetOptions(runs)}
          value={state.run}
          onChange={(run) => act({ run, step: 0 })}
        />
      }
      picture={
        <RunPicture sum={sumOf(set)} cells={cells} held={frame.held}>
          <Graph cells={cells} set={set} scene={frame} />
        </RunPicture>
      }
      words={<Saying {...frame} />}
      controls={stepper}
    />
  );
}
