import type { JSX } from 'preact';
import { has, sumOf } from '../../../lib/digits/digit-set.ts';
import { afterTaking, type Matching } from '../../../lib/explain/support.ts';
import {
  sceneByHand,
  type Trial,
} from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { inRows, PITCH } from './geometry.ts';
import { Graph } from './Graph.tsx';
import { RunPicture } from './RunPicture.tsx';
import type { MagicRun } from './runs.ts';
import { useCarry } from './useCarry.ts';

/** The reader hands out a set's digits along the lines, by dragging or by pressing. */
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
  const carrying = useCarry((digit, { x, y }) => {
    const { sockets, homes } = inRows(set);
    const taker = sockets.findIndex((socket) => Math.abs(socket.x - x) <= PITCH / 2);
    const holder = held.indexOf(digit);
    if (y > (sockets[0].y + homes[digit].y) / 2) {
      if (holder >= 0) act({ held: held.with(holder, 0), cell: holder });
    } else if (taker >= 0 && has(cells[taker], digit)) onChoose({ cell: taker, digit });
  });
  const choosing = { chosen: { cell, digit: null }, onChoose };
  const scene = sceneByHand(cells, held);
  return (
    <Figure
      picture={
        <RunPicture sum={sumOf(set)} cells={cells} scene={scene} choosing={choosing}>
          <Graph cells={cells} set={set} scene={scene} choosing={choosing} carrying={carrying} />
        </RunPicture>
      }
      words={<Saying {...scene} />}
      controls={
        <Button class="quiet" onPress={() => act({ held: held.map(() => 0), cell: 0 })}>
          Clear
        </Button>
      }
    />
  );
}
