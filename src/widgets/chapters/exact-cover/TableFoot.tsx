import type { JSX } from 'preact';
import type { Standing } from '../../../lib/xcc/standing.ts';
import { classes } from '../../kit/classes.ts';
import { Food } from './Food.tsx';
import { shortened, type TableLayout } from './table-layout.ts';
import './cover-table.css';

interface Props {
  readonly standing: Standing;
  readonly layout: TableLayout;
  /** Whether covered items are shown as food in a basket. */
  readonly hasBasket: boolean;
}

const CANE = 14;

function Basket({ left, width }: Pick<TableLayout, 'left' | 'width'>): JSX.Element {
  const canes = Array.from(
    { length: Math.floor((width - left - 24) / CANE) },
    (_, cane) => `M${left + 20 + cane * CANE} ${cane % 2 === 0 ? 19 : 27}v7`,
  );
  return (
    <g class="basket">
      <path d={`M${left + 3} 14H${width - 5}l-6 17q-2 4-7 4H${left + 16}q-5 0-7-4z`} />
      <path d={`${canes.join('')}M${left + 8} 26.5H${width - 10}`} class="weave" />
      <rect x={left - 1} y={11} width={width - left} height={7} rx={3.5} />
    </g>
  );
}

/** Under each item, how many options could still cover it, or what has become of it. */
export function TableFoot({ standing, layout, hasBasket }: Props): JSX.Element {
  const { items, foot, xOf } = layout;
  const y = hasBasket ? -9 : 0;
  function wordFor(item: string): string | number {
    const claim = standing.claims.get(item);
    if (claim) return claim.colour ?? 'covered';
    return standing.openOptions.get(item)?.length ?? 'free';
  }
  function faceOf(item: string): JSX.Element {
    const claim = standing.claims.get(item);
    if (!claim || claim.colour !== undefined)
      return <text>{shortened(String(wordFor(item)))}</text>;
    return hasBasket ? (
      <Food name={item} y={2} scale={1.15} />
    ) : (
      <path class="tick" d="M-7 0l5 6 9-12" />
    );
  }
  return (
    <g
      class="table-foot"
      transform={`translate(0 ${foot})`}
      role="img"
      aria-label={`Options left. ${items.map((item) => `${item}: ${wordFor(item)}.`).join(' ')}`}
    >
      <g class="aside-text" text-anchor="start">
        <text x={13} y={y - 8}>
          options
        </text>
        <text x={13} y={y + 8}>
          left
        </text>
      </g>
      {items.map((item) => (
        <g
          key={item}
          class={classes(
            standing.claims.has(item) && 'served',
            wordFor(item) === 0 && 'stranded',
            typeof wordFor(item) === 'string' && 'worded',
          )}
          transform={`translate(${xOf(item)} ${y})`}
        >
          {faceOf(item)}
        </g>
      ))}
      {hasBasket && <Basket {...layout} />}
    </g>
  );
}
