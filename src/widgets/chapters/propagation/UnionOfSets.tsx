import type { JSX } from 'preact';
import { DIGITS, digitsOf, has } from '../../../lib/digits/digit-set.ts';
import { digitsOnOffer, type GroupState } from '../../../lib/explain/group-state.ts';
import { SIDE } from '../../kit/board/geometry.ts';
import { Tile, TILE } from '../../kit/board/Tile.tsx';

const PITCH = 26.75;
const [GAP, RULE] = [12, 12];

const xOf = (digit: number): number => SIDE + (digit - 0.5) * PITCH;

export const heightOfUnion = ({ sets }: GroupState): number =>
  GAP + (sets.length + 1) * PITCH + RULE;

export function describeSets({ sets, remainingSets }: GroupState): string {
  const each = sets.map(
    (set) => `${digitsOf(set).join(' ')}${remainingSets.includes(set) ? '' : ', ruled out'}`,
  );
  return `The sets: ${each.join('; ')}.`;
}

interface Props {
  readonly run: GroupState;
  /** The rows of squares above it. */
  readonly top: number;
}

/** A board layer that sets out a run's sets like a sum, a column to a digit, with their union under the line. */
export function UnionOfSets({ run, top }: Props): JSX.Element {
  const { sets, remainingSets, placed } = run;
  const kept = digitsOnOffer(run);
  const yOf = (row: number): number => GAP + (row + 0.5) * PITCH;
  const foot = yOf(sets.length) + RULE;
  return (
    <g class="union-of-sets across" transform={`translate(0 ${top * SIDE})`}>
      {digitsOf(kept).map((digit) => {
        const y = yOf(sets.findIndex((set) => remainingSets.includes(set) && has(set, digit)));
        return <path key={digit} class="union-drop" d={`M${xOf(digit)} ${y}V${foot}`} />;
      })}
      <text y={yOf(0)}>sets</text>
      {sets.map((set, row) => {
        const isLeft = remainingSets.includes(set);
        return (
          <g key={set} class={isLeft ? 'union-set' : 'union-set dropped'}>
            {digitsOf(set).map((digit) => (
              <Tile
                key={digit}
                digit={digit}
                x={xOf(digit)}
                y={yOf(row)}
                look={isLeft ? (has(placed, digit) ? 'marked' : undefined) : 'idle'}
              />
            ))}
            {!isLeft && <path d={`M${SIDE} ${yOf(row)}H${xOf(DIGITS.length) + TILE / 2}`} />}
          </g>
        );
      })}
      <path
        class="union-rule"
        d={`M0 ${foot - (PITCH + RULE) / 2}H${xOf(DIGITS.length) + TILE / 2}`}
      />
      <text y={foot}>kept</text>
      {DIGITS.map((digit) => (
        <Tile
          key={digit}
          digit={digit}
          x={xOf(digit)}
          y={foot}
          look={has(kept, digit) ? 'solid' : 'gone'}
        />
      ))}
    </g>
  );
}
