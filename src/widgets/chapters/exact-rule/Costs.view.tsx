import type { JSX } from 'preact';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { counted, numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import type { Clue } from '../../../lib/digits/clue.ts';
import type { RevisionCosts } from '../../../lib/studies/exact-rule/revision-cost.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Sketch } from '../common/Sketch.tsx';
import './costs.css';

const METHODS = [
  ['listing', 'Exact, by listing'],
  ['matching', 'Exact, a better way'],
  ['combinations', 'Combinations'],
  ['union', 'Union'],
] as const;

const SIDE = 236;
/** The side of one step, until the largest square would no longer fit. */
const LARGEST_UNIT = 8;

/** Each method's work as a square of that area. The view draws back as listing outgrows it. */
export default function Costs({
  clues,
  state: { length },
  update,
}: ViewProps<
  { readonly clues: readonly (Clue & RevisionCosts)[] },
  { readonly length: number }
>): JSX.Element {
  const costs = clues[length - clues[0].length];
  const unit = Math.min(LARGEST_UNIT, SIDE / Math.sqrt(costs.listing));
  const ranked = METHODS.toSorted(([a], [b]) => costs[b] - costs[a]);
  return (
    <Figure
      picture={
        <Sketch
          class="revision-costs"
          width={418}
          height={SIDE + 2}
          label={ranked
            .map(([method, name]) => `${name}: ${numeral(costs[method])} steps.`)
            .join(' ')}
        >
          {ranked.map(([method, name], rank) => {
            const side = Math.sqrt(costs[method]) * unit;
            const y = 40 + rank * 60;
            return (
              <g key={method} class={method}>
                <rect y={SIDE - 1} width={1} height={1} style={{ scale: String(side) }} />
                <path d={`M${side} ${Math.max(SIDE - side, y - 8)}L${SIDE + 8} ${y - 8}h10`} />
                <text x={SIDE + 24} y={y - 24}>
                  {name}
                </text>
                <text class="count" x={SIDE + 24} y={y}>
                  {numeral(costs[method])}
                  <tspan class="aside-text"> {costs[method] === 1 ? 'step' : 'steps'}</tspan>
                </text>
              </g>
            );
          })}
        </Sketch>
      }
      words={
        <Saying
          title={clueName(costs)}
          sentence={say`With every candidate still in, ${clueName(costs)} has ${counted(costs.sets, 'set')} and ${strong(numeral(costs.arrangements))} arrangements.`}
        />
      }
      controls={
        <Slider
          label="Cells"
          value={length}
          least={clues[0].length}
          most={MAX_LENGTH}
          onChange={(next) => update({ length: next })}
        />
      }
    />
  );
}
