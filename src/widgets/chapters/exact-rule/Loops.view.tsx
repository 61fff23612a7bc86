import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sumOf } from '../../../lib/digits/digit-set.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Graph } from './Graph.tsx';
import { inRings } from './rings.ts';
import { RunPicture } from './RunPicture.tsx';
import type { LinesProps, LinesState } from './runs.ts';
import { useLines } from './useLines.ts';
import './graph.css';

const KEY = [
  { kind: 'held', name: 'held', x: 56 },
  { kind: 'live', name: 'on a loop', x: 142 },
  { kind: 'dead', name: 'on no loop', x: 260 },
];
const KEY_Y = 400;

/** The graph untangled, so that its loops are round. Trying a line passes the digits along one. */
export default function Loops(props: ViewProps<LinesProps, LinesState>): JSX.Element {
  const { set } = props;
  const { cells } = props.state;
  const { scene, supported, choosing, editButton } = useLines(props);
  const layout = useMemo(() => inRings(cells, set), [cells, set]);
  return (
    <Figure
      picture={
        <RunPicture
          {...{ cells, scene, choosing }}
          sum={sumOf(set)}
          kept={supported}
          height={KEY_Y + 10}
        >
          <Graph {...{ cells, set, scene, layout, supported, choosing }} />
          {KEY.map(({ kind, name, x }) => (
            <g key={kind} transform={`translate(${x} ${KEY_Y})`} aria-hidden="true">
              <path class={`run-line ${kind}`} d="M0 0h24" />
              <text class="aside-text" x={30} text-anchor="start">
                {name}
              </text>
            </g>
          ))}
        </RunPicture>
      }
      words={<Saying {...scene} />}
      controls={editButton}
    />
  );
}
