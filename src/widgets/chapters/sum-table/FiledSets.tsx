import type { JSX } from 'preact';
import { allClues, isMagic, setsOfClue } from '../../../lib/digits/clue.ts';
import type { DigitSet } from '../../../lib/digits/digit-set.ts';
import { classes } from '../../kit/classes.ts';
import { boxAround, centreOf, faceOf, type TableSheet } from '../common/table-sheets.ts';

const DOTS = { wide: { mostInLine: 4, dot: 8.5 }, tall: { mostInLine: 6, dot: 5.4 } };

interface Props {
  readonly sheet: TableSheet;
  readonly upTo: DigitSet;
}

/** A dot in its square for every set so far. A magic block turns gold with its only one. */
export function FiledSets({ sheet, upTo }: Props): JSX.Element {
  const { mostInLine, dot } = DOTS[sheet.name];
  const filed = allClues(1)
    .map((clue) => ({ clue, count: setsOfClue(clue).filter((set) => set <= upTo).length }))
    .filter(({ count }) => count > 0);
  function dotsOf(isGold: boolean): string {
    return filed
      .filter(({ clue }) => isMagic(clue) === isGold)
      .flatMap(({ clue, count }) => {
        const { x, y } = centreOf(sheet, clue);
        const lines = Math.ceil(count / mostInLine);
        const perLine = Math.ceil(count / lines);
        return Array.from({ length: count }, (_, index) => {
          const line = Math.floor(index / perLine);
          const across = (index % perLine) - (Math.min(perLine, count - line * perLine) - 1) / 2;
          return `M${(x + across * dot).toFixed(1)} ${(y + (line - (lines - 1) / 2) * dot).toFixed(1)}h0`;
        });
      })
      .join('');
  }
  return (
    <g class="filed" stroke-width={dot * 0.8} aria-hidden="true">
      {filed.map(({ clue }) => (
        <rect
          key={`${clue.sum} ${clue.length}`}
          class={classes(isMagic(clue) && 'gold')}
          {...boxAround(centreOf(sheet, clue), faceOf(sheet))}
          rx={4.5}
        />
      ))}
      <path d={dotsOf(false)} />
      <path class="gold" d={dotsOf(true)} />
    </g>
  );
}
