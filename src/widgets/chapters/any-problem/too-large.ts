import { scopeOf } from '../../../lib/csp/problem.ts';
import { counted, numeral } from '../../../lib/narration/words/numbers.ts';
import type { Shown } from './state.ts';

export const MOST_DRAWN = { variables: 20, constraints: 40, arcs: 100, values: 100 };

/** Why a problem is not drawn. Null if it can be. */
export function tooLargeToDraw({
  name,
  problem: { variables, constraints },
}: Shown): string | null {
  if (name !== 'yours') return null;
  const sizes: [count: number, most: number, noun: string][] = [
    [variables.length, MOST_DRAWN.variables, 'variable'],
    [constraints.length, MOST_DRAWN.constraints, 'constraint'],
    [
      constraints.reduce((arcs, { expression }) => arcs + scopeOf(expression).length, 0),
      MOST_DRAWN.arcs,
      'arc',
    ],
    [Math.max(...variables.map(({ values }) => values.length)), MOST_DRAWN.values, 'value'],
  ];
  const [count, most, noun] = sizes.find(([size, limit]) => size > limit) ?? [];
  if (!count || !most || !noun) return null;
  return `With ${counted(count, noun)}${noun === 'value' ? ' in one domain' : ''}, this problem is too large to draw. The limit is ${numeral(most)}.`;
}
