import type { JSX } from 'preact';
import { digitsOf, isSingle, lowest } from '../../../lib/digits/digit-set.ts';
import type { BlindSpot } from '../../../lib/explain/blind-spot.ts';
import { STRENGTHS, type Strength } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Rung } from '../../../lib/studies/propagation/rule-ladder.ts';
import { markPlaceIn } from '../../kit/board/cage-labels.ts';
import { placeAt, SIDE } from '../../kit/board/geometry.ts';
import { slashAt } from '../../kit/board/looks.ts';
import { classes } from '../../kit/classes.ts';

/** Half the side of the chip behind a candidate, and behind a large digit. */
const [SMALL, LARGE] = [7.75, 22];

interface Props {
  readonly puzzle: Puzzle;
  readonly ladder: readonly Rung[];
  readonly asked: Strength;
  readonly ringed: BlindSpot | null;
}

/**
 * A board layer that gives each rule's colour to the candidates that it strikes, and to the digits
 * that it settles. The rules up to the one `asked` have done so, and the others have yet to.
 */
export function RuleMarks({ puzzle, ladder, asked, ringed }: Props): JSX.Element {
  const reached = STRENGTHS.indexOf(asked);
  const { candidates } = ladder[reached];

  function chips(cell: number): JSX.Element[] {
    if (!isSingle(candidates[cell])) {
      return ladder.flatMap(({ strength, added }, rung) =>
        digitsOf(added[cell]).map((digit) => {
          const { x, y } = markPlaceIn(puzzle, cell, digit);
          return (
            <g
              key={digit}
              class={classes('rule-chip', `by-${strength}`, rung <= reached && 'done')}
            >
              <rect x={x - SMALL} y={y - SMALL} width={2 * SMALL} height={2 * SMALL} rx={3.5} />
              <text x={x} y={y}>
                {digit}
              </text>
              {rung <= reached && <path d={slashAt({ x, y })} />}
            </g>
          );
        }),
      );
    }
    const settler = ladder.findLast(({ added }, rung) => rung <= reached && added[cell] !== 0);
    const corner = SIDE / 2 - LARGE;
    return (settler ? [settler] : []).map(({ strength }) => (
      <g key="settled" class={`rule-chip settled by-${strength}`}>
        <rect x={corner} y={corner} width={2 * LARGE} height={2 * LARGE} rx={9} />
        <text x={SIDE / 2} y={SIDE / 2}>
          {lowest(candidates[cell])}
        </text>
      </g>
    ));
  }

  const ring = ringed && markPlaceIn(puzzle, ringed.cell, ringed.digit);
  return (
    <g class="rule-marks">
      {puzzle.cells.map((square, cell) => (
        <g key={cell} transform={placeAt(square)}>
          {chips(cell)}
          {ring && cell === ringed.cell && (
            <circle class="blind-spot" cx={ring.x} cy={ring.y} r={11} />
          )}
        </g>
      ))}
    </g>
  );
}
