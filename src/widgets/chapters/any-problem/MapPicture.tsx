import type { JSX } from 'preact';
import { Handles } from '../common/Handles.tsx';
import { Sketch } from '../common/Sketch.tsx';
import { MAP_SIZE, REGIONS } from './australia.ts';
import { actsOn } from './handles.ts';
import { looksOf, type PictureProps } from './look.ts';
import { Marks } from './Marks.tsx';

const MARK_SCALE = 1.25;

export function MapPicture(props: PictureProps): JSX.Element {
  const looks = looksOf(props.shown.problem, props.scene, props.pointed);
  const isRinged = (region: number): boolean =>
    /pointed|troubled|in-play/.test(looks[region].class);
  // A ringed region is drawn last, so that no neighbour covers half of its ring.
  const order = [...REGIONS.keys()].sort((a, b) => Number(isRinged(a)) - Number(isRinged(b)));
  return (
    <Sketch class="csp-picture csp-map" {...MAP_SIZE} role="group" label="The map of Australia">
      <g aria-hidden="true">
        {order.map((region) => {
          const { outline, name, marks } = REGIONS[region];
          return (
            <g key={region} class={looks[region].class}>
              <path class="ground" d={outline} />
              <text class="csp-name" x={name[0]} y={name[1]}>
                {looks[region].name}
              </text>
              <g transform={`translate(${marks.join(' ')}) scale(${MARK_SCALE})`}>
                <Marks look={looks[region]} />
              </g>
            </g>
          );
        })}
      </g>
      <Handles
        handles={REGIONS.map(({ outline, name: [x, y], marks }, region) => ({
          x,
          y,
          // A small region is pressed by its marks too, which lie out at sea.
          path:
            Math.abs(marks[0] - x) > 0
              ? `${outline}M${marks[0] - 36} ${marks[1] - 19}h72v38h-72z`
              : outline,
          ...actsOn(props, looks[region], region),
        }))}
      />
    </Sketch>
  );
}
