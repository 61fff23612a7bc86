import type { JSX } from 'preact';
import { allClues, isMagic, tally } from '../../../lib/digits/clue.ts';
import { DIGITS, only } from '../../../lib/digits/digit-set.ts';
import { describeTally } from '../../../lib/narration/words/clues.ts';
import { CONVENTIONS, type Convention } from '../../../lib/studies/sum-table/table-counts.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { OneSentence } from '../common/OneSentence.tsx';
import { SizedTile } from '../common/SizedTile.tsx';
import { offsetOf, type Box } from '../common/table-sheets.ts';
import '../common/sheets.css';
import './tables.css';

const TABS: readonly (readonly [Convention, string])[] = [
  ['2 to 9 cells', '2+ cells'],
  ['1 to 9 cells', '1+ cells'],
  ['From number 3', 'From 3'],
];

const [WIDTH, PITCH, SMALL, TABLE_TOP] = [340, 37, 14, 104];

/** How the totals depend on which one-cell runs are let in. Their row is drawn large, over the rest. */
export default function TableCounts({
  state: { convention },
  update,
}: ViewProps<object, { readonly convention: Convention }>): JSX.Element {
  const admitted = CONVENTIONS[convention];
  const singles = DIGITS.filter((digit) => admitted.includes(only(digit)));
  const smallAt = (offset: number, length: number): Box & { rx: number } => ({
    x: WIDTH / 2 + (offset - 0.5) * SMALL + 0.75,
    y: TABLE_TOP + (length - 1) * SMALL,
    width: SMALL - 1.5,
    height: SMALL - 1.5,
    rx: 2,
  });
  return (
    <Figure
      class="sum-figure counts"
      picture={
        <svg
          class="drawn"
          viewBox={`0 0 ${WIDTH} ${TABLE_TOP + DIGITS.length * SMALL}`}
          role="img"
          aria-label={`The sum table: of the one-cell clues, it counts ${singles.join(', ') || 'none'}.`}
        >
          <path
            class="enlarged"
            d={`M4 78H${WIDTH - 4}L${WIDTH / 2 + 4.5 * SMALL} ${TABLE_TOP - 2}h${-9 * SMALL}z`}
          />
          <text x={WIDTH / 2} y={8}>
            one-cell sets, and their masks
          </text>
          {DIGITS.map((digit) => {
            const [x, isIn] = [WIDTH / 2 + (digit - 5) * PITCH, singles.includes(digit)];
            return (
              <g key={digit}>
                <SizedTile
                  digit={digit}
                  look={isIn ? 'marked' : 'struck'}
                  x={x}
                  y={39}
                  width={33}
                  height={33}
                />
                <text x={x} y={67}>
                  {only(digit)}
                </text>
                <rect class={isIn ? 'small gold' : 'small uncounted'} {...smallAt(digit - 5, 1)} />
              </g>
            );
          })}
          {allClues().map((clue, index) => (
            <rect
              key={index}
              class={isMagic(clue) ? 'small gold' : 'small'}
              {...smallAt(offsetOf(clue), clue.length)}
            />
          ))}
        </svg>
      }
      words={<OneSentence sentence={describeTally(tally(admitted))} />}
      controls={
        <Choice
          label="Count"
          options={TABS}
          value={convention}
          onChange={(next) => update({ convention: next })}
        />
      }
    />
  );
}
