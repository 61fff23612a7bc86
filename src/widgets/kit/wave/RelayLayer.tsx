import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lowest } from '../../../lib/digits/digit-set.ts';
import type { Ending } from '../../../lib/narration/story/propagation/wave-story.ts';
import type { Wave } from '../../../lib/wave/wave.ts';
import type { Point } from '../board/ink.ts';
import { placeAt, SIDE } from '../board/geometry.ts';
import { insides, timing } from './drawing.ts';
import { signed } from './rest-marks.tsx';
import { restPicture } from './rest-picture.ts';
import { RestLayer } from './RestLayer.tsx';

/** In milliseconds: the look at the new clues, the longest hop, all the hops, and the last digit's turn. */
const [LEAD, LONGEST_HOP, LONGEST_RELAY, TAIL] = [250, 420, 2500, 150];

const place = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

interface Props {
  readonly wave: Wave;
  /** A new solution, with one path of changed digits. */
  readonly ending: Ending;
  readonly onEnd: () => void;
}

/** The change as a token, handed along its path. Each cell keeps its old digit until the token comes. */
export function RelayLayer({ wave, ending: { outcome, frame }, onEnd }: Props): JSX.Element {
  const { puzzle } = wave;
  const { changes, arrows } = restPicture(puzzle, outcome, frame.candidates);
  const hop = Math.min(LONGEST_HOP, LONGEST_RELAY / arrows.length);
  const amountAt = (cell: number | null): number | undefined =>
    changes.find((change) => change.cell === cell)?.amount;

  const clock = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    let isShown = true;
    const running = clock.current?.getAnimations().map(({ finished }) => finished) ?? [];
    void Promise.allSettled(running).then(() => isShown && onEnd());
    return () => void (isShown = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Each showing has a layer of its own.
  }, []);

  return (
    <g class="wave-pulses wave-relay" style={{ '--hop': `${hop}ms` }}>
      <g ref={clock} class="wave-clock" style={timing(LEAD + arrows.length * hop + TAIL)} />
      {changes.map(({ cell, amount }) => (
        <g key={cell} class="wave-old" transform={placeAt(puzzle.cells[cell])}>
          <path d={insides([{ row: 0, col: 0 }])} />
          <text x={SIDE / 2} y={SIDE / 2}>
            {lowest(frame.candidates[cell]) - amount}
          </text>
        </g>
      ))}
      <RestLayer {...{ wave, outcome }} candidates={frame.candidates} pace={{ lead: LEAD, hop }} />
      {arrows.map(({ link, points }, index) => (
        <g
          key={index}
          class="wave-token"
          style={{
            ...timing(LEAD + index * hop),
            '--from': place(points[0]),
            '--by': place(points[points.length >> 1]),
            '--to': place(points[points.length - 1]),
          }}
        >
          <circle r={14} />
          <text>{signed(amountAt(link.to) ?? amountAt(link.from) ?? 0)}</text>
        </g>
      ))}
    </g>
  );
}
