import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import type { Effort } from '../../../lib/studies/search/exhaust.ts';
import type { Square } from './drown.ts';
import { PAGE, thicketShape } from './thicket-shape.ts';

/** In pixels, from the twigs up. */
const LIMBS = [0.5, 0.7, 1.1, 1.8, 2.8, 4];

interface Props {
  /** Null until the search is run. */
  readonly effort: Effort | null;
  /** A square whose whole tree is outlined to the same scale. */
  readonly smaller?: Square;
}

/** A search tree that spreads over a page. When that is full it is drawn smaller, and goes on. */
export function Thicket({ effort, smaller }: Props): JSX.Element {
  const { forks, stride = 1, nodes = 0, solution } = effort ?? {};
  const { tiers, leaves, root, pitch } = useMemo(
    () => thicketShape(forks ?? [], stride > 1),
    [forks, stride],
  );
  const other = effort && smaller?.known;
  const otherSide = other ? Math.sqrt((other.forks.length * other.stride) / stride) * pitch : PAGE;
  const count = effort ? numeral(nodes) : '?';
  const noun = nodes === 1 ? 'node' : 'nodes';
  return (
    <div class="thicket">
      <p>
        <span class="thicket-count">
          <b>{count}</b> {noun}
        </span>
        {effort && !solution && (
          <span class="thicket-key leaf">
            = {numeral(stride)} dead {stride === 1 ? 'end' : 'ends'}
          </span>
        )}
        {otherSide < PAGE && <span class="thicket-key other">all of {smaller?.label}</span>}
      </p>
      <svg
        viewBox={`0 0 ${PAGE} ${PAGE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`The search tree: ${effort ? `${count} ${noun}` : 'not yet grown'}.`}
      >
        <path class="thicket-page" d={`M0 0H${PAGE}V${PAGE}H0Z`} />
        {tiers.map((path, tier) => (
          <path key={tier} class="thicket-limbs" stroke-width={LIMBS[tier]} d={path} />
        ))}
        <path class={pitch > PAGE / 16 ? 'thicket-leaves few' : 'thicket-leaves'} d={leaves} />
        <path class="thicket-root" d={`M${root.join(' ')}h.1`} />
        {otherSide < PAGE && <path class="thicket-other" d={`M0 0H${otherSide}V${otherSide}H0Z`} />}
      </svg>
    </div>
  );
}
