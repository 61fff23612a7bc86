import type { JSX } from 'preact';
import { sumOf } from '../../../lib/digits/digit-set.ts';
import { supportedBySet } from '../../../lib/explain/support.ts';
import { trialScene } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { presetNamed, presetOptions } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Graph } from './Graph.tsx';
import { RunPicture } from './RunPicture.tsx';
import { isSameRun, openingOf, type LinesProps, type LinesState } from './runs.ts';
import { useTrial } from './useTrial.tsx';
import './graph.css';

const KINDS = { held: 'held', live: 'on a loop', dead: 'on no loop' };

function LineKey(): JSX.Element {
  return (
    <p class="run-key" aria-hidden="true">
      {Object.entries(KINDS).map(([kind, name]) => (
        <span key={kind} class={kind}>
          {name}
        </span>
      ))}
    </p>
  );
}

/** Any line can be tried against a matching. The digits pass round its loop, or a crowd stops them. */
export default function TryLines({
  set,
  runs,
  state,
  act,
}: ViewProps<LinesProps, LinesState>): JSX.Element {
  const { cells } = state;
  const scene = trialScene(cells, set, state, state.held);
  const supported = supportedBySet(cells, set);
  const shown = runs.find((run) => isSameRun(run.cells, cells));
  const { choosing, pad } = useTrial<LinesState>({
    allowed: set,
    isEdited: shown !== runs[0],
    original: openingOf(runs[0]),
    withChoice: { held: scene.held.includes(0) ? null : scene.held },
    withEdit: { held: null },
  });
  return (
    <Figure
      class="run-figure"
      top={
        runs.length > 1 && (
          <Choice
            label="Crowd of"
            options={presetOptions(runs)}
            value={shown?.name}
            onChange={(name) => act(openingOf(presetNamed(runs, name)))}
          />
        )
      }
      picture={
        <>
          <RunPicture
            sum={sumOf(set)}
            cells={cells}
            held={scene.held}
            kept={supported}
            choosing={choosing}
          >
            <Graph
              cells={cells}
              set={set}
              scene={scene}
              supported={supported}
              choosing={choosing}
            />
          </RunPicture>
          <LineKey />
        </>
      }
      words={<Saying {...scene} />}
      controls={pad}
    />
  );
}
