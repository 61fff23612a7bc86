import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { countCandidates } from '../../../lib/propagate/candidates.ts';
import type { Strength } from '../../../lib/propagate/strength.ts';
import type { Rung } from '../../../lib/studies/propagation/rule-ladder.ts';
import { classes } from '../../kit/classes.ts';

const [WIDTH, ROW, LEFT, RIGHT, BAR] = [340, 44, 128, 10, 24];
/** Each part of a bar has room for its label. */
const NARROWEST = { kept: 56, taken: 26 };

function endingOf({ status, left }: Rung): string {
  return status === 'stalled' ? `${numeral(left)} left` : status;
}

interface Props {
  readonly ladder: readonly Rung[];
  readonly asked: Strength;
  readonly onAsk: (strength: Strength) => void;
}

/** For each rule, the candidates that it leaves and those that it strikes. Pressing a bar applies its rule. */
export function RuleBars({ ladder, asked, onAsk }: Props): JSX.Element {
  const name = useId();
  const unit = (WIDTH - LEFT - RIGHT) / ladder[0].left;
  function bar(rung: Rung, row: number): JSX.Element {
    const { strength, status, left, added } = rung;
    const struck = countCandidates(added);
    const end = Math.min(
      WIDTH - LEFT - RIGHT,
      Math.max((left + struck) * unit, NARROWEST.kept + (struck && NARROWEST.taken)),
    );
    const taken =
      struck && Math.min(end - NARROWEST.kept, Math.max(NARROWEST.taken, struck * unit));
    const kept = end - taken;
    return (
      <g
        key={strength}
        class={classes(`by-${strength}`, strength === asked && 'asked-rule')}
        transform={`translate(0 ${(row + 0.5) * ROW})`}
      >
        <rect class="rule-row" x={1} y={1 - ROW / 2} width={WIDTH - 2} height={ROW - 2} rx={10} />
        <circle class="rule-radio" cx={18} r={6} />
        <text class="strength-name" x={32}>
          {strength}
        </text>
        {status !== 'contradiction' && (
          <rect class="rule-kept" x={LEFT} y={-BAR / 2} width={kept} height={BAR} rx={4} />
        )}
        {struck > 0 && (
          <g class="rule-chip">
            <rect x={LEFT + kept + 1} y={-BAR / 2} width={taken - 1} height={BAR} rx={4} />
            <text x={LEFT + kept + taken / 2}>{numeral(-struck)}</text>
          </g>
        )}
        <text class={`rule-ending ${status}`} x={LEFT + 6}>
          {endingOf(rung)}
        </text>
      </g>
    );
  }
  return (
    <div class="rule-bars">
      <svg
        viewBox={`0 0 ${WIDTH} ${ladder.length * ROW}`}
        aria-label="Candidates left by each rule"
        aria-hidden="true"
      >
        {ladder.map(bar)}
      </svg>
      <div role="radiogroup" aria-label="Rule">
        {ladder.map((rung) => (
          <input
            key={rung.strength}
            type="radio"
            name={name}
            aria-label={`${rung.strength} rule: ${endingOf(rung)}`}
            checked={rung.strength === asked}
            onChange={() => onAsk(rung.strength)}
          />
        ))}
      </div>
    </div>
  );
}
