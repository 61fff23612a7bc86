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
import { Chain, CHAIN_HEIGHT } from './Chain.tsx';
import { HEIGHT } from './geometry.ts';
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
      top={
        <Choice
          label="Run"
          options={presetOptions(runs)}
          value={state.run}
          onChange={(run) => act({ run, step: 0 })}
        />
      }
      picture={
        <RunPicture sum={sumOf(set)} cells={cells} scene={frame} height={HEIGHT + CHAIN_HEIGHT}>
          <Graph cells={cells} set={set} scene={frame} />
          {frame.legs && !frame.crowd && <Chain legs={frame.legs} />}
        </RunPicture>
      }
      words={<Saying {...frame} />}
      controls={stepper}
    />
  );
}
