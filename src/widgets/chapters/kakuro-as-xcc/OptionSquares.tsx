import type { JSX } from 'preact';
import { total } from '../../../lib/digits/digit-set.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { pile, ruling, sideOf } from './piles.ts';
import './option-squares.css';

const [WIDTH, FLOOR, TALLEST] = [400, 232, 196];
/** Between squares, and the part of the next one that shows at the right. */
const [GAP, PEEK] = [22, 104];
/** Any smaller, and single options cannot be told apart. */
const LEAST_RULED = 2.5;
/** A narrower square has no room beneath it for its count. */
const LEAST_COUNTED = 96;

export const letterOf = (index: number): string => 'ABCD'[index];

interface Props {
  readonly counts: readonly number[];
  /** The scale is such that this square, and those before it, fit. */
  readonly fitted: number;
  readonly onChoose: (index: number) => void;
}

/** Counts as areas, side by side. Each little square is one option. */
export function OptionSquares({ counts, fitted, onChoose }: Props): JSX.Element {
  const sides = counts.map(sideOf);
  const inView = sides.slice(0, fitted + 1);
  const room = WIDTH - GAP * inView.length - (fitted < counts.length - 1 ? PEEK : GAP);
  const scale = Math.min(room / total(inView), TALLEST / Math.max(...inView));
  return (
    <svg
      class="option-squares"
      viewBox={`0 0 ${WIDTH} ${FLOOR + 26}`}
      role="img"
      aria-label="The options of each encoding, as the areas of squares."
    >
      {counts.map((count, index) => (
        <g
          key={index}
          class={index === fitted ? 'chosen' : undefined}
          style={{
            transform: `translate(${6 + index * GAP + scale * total(sides.slice(0, index))}px, ${FLOOR}px)`,
          }}
          onClick={() => onChoose(index)}
        >
          <g style={{ transform: `scale(${scale})` }}>
            <path class="pile" d={pile(count, sides[index])} />
            {scale >= LEAST_RULED && (
              <path class="ruling" d={ruling(Math.min(sides[index], Math.ceil(WIDTH / scale)))} />
            )}
          </g>
          <text y={20}>
            {letterOf(index)}
            {index > fitted ? ' →' : scale * sides[index] > LEAST_COUNTED && ` · ${numeral(count)}`}
          </text>
        </g>
      ))}
    </svg>
  );
}
