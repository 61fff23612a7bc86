import type { JSX } from 'preact';
import type { PencilSheet } from '../../../lib/explain/group-state.ts';
import { yieldOf } from '../../../lib/narration/story/propagation/free-order.ts';
import { placeAt } from '../../kit/board/geometry.ts';

const strikeCount = (count: number | null): string => (count === null ? 'all' : `−${count}`);

/** A board layer that tags the clue of each of these runs with how many candidates it would strike. */
export function Yields({
  groups,
  ...sheet
}: PencilSheet & { readonly groups: readonly number[] }): JSX.Element {
  return (
    <g class="yields">
      {sheet.puzzle.runs.map((run, index) => {
        if (!groups.includes(index)) return null;
        const [x, y] = run.kind === 'across' ? [48, 37] : [42, 53];
        return (
          <g key={index} transform={placeAt(run)}>
            <rect x={x - 12} y={y - 7.5} width={24} height={15} rx={7.5} />
            <text x={x} y={y}>
              {strikeCount(yieldOf(sheet, index, 'union'))}
            </text>
          </g>
        );
      })}
    </g>
  );
}
