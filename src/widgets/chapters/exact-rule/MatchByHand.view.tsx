import type { JSX } from 'preact';
import { only, sumOf } from '../../../lib/digits/digit-set.ts';
import { afterTaking, type Matching } from '../../../lib/explain/support.ts';
import {
  sceneByHand,
  type Trial,
} from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { CandidatePad } from './CandidatePad.tsx';
import { Graph } from './Graph.tsx';
import { RunPicture } from './RunPicture.tsx';
import type { MagicRun } from './runs.ts';

/** The reader hands out a set's digits along the lines. */
export default function MatchByHand({
  set,
  cells,
  state: { held, cell },
  update,
  act,
}: ViewProps<MagicRun, { readonly held: Matching; readonly cell: number }>): JSX.Element {
  function onChoose({ cell: taker, digit }: Trial): void {
    if (digit === null) return update({ cell: taker });
    const next = afterTaking(held, [{ cell: taker, digit }]);
    act({ held: next, cell: next.includes(0) ? next.indexOf(0) : taker });
  }
  const choosing = { chosen: { cell, digit: null }, onChoose };
  const scene = sceneByHand(cells, held);
  return (
    <Figure
      class="run-figure"
      picture={
        <RunPicture sum={sumOf(set)} cells={cells} held={held} choosing={choosing}>
          <Graph cells={cells} set={set} scene={scene} choosing={choosing} />
        </RunPicture>
      }
      words={<Saying {...scene} />}
      controls={
        <CandidatePad
          verb="Give to"
          cell={cell}
          offered={cells[cell]}
          pressed={held[cell] && only(held[cell])}
          onPress={(digit) => onChoose({ cell, digit })}
        >
          <Button onPress={() => act({ held: held.map(() => 0), cell: 0 })}>Clear</Button>
        </CandidatePad>
      }
    />
  );
}
