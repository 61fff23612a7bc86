import type { JSX } from 'preact';
import { scopeOf, type Value } from '../../../lib/csp/problem.ts';
import { CROWN, SIDE as CROWN_SIDE } from '../common/crown.ts';
import { boxHandle, Handles } from '../common/Handles.tsx';
import { Sketch } from '../common/Sketch.tsx';
import { actsOn } from './handles.ts';
import { describeLooks, looksOf, type Look, type PictureProps } from './look.ts';

const BOARD = 360;
const MARGIN = 26;
/** A smaller square has no room for a label, unless it is in play. */
const LEAST_LABELLED = 28;

interface Props extends PictureProps {
  /** The conflicts that a queen would have on each row of its column. */
  readonly move?: {
    readonly variable: number;
    readonly before: Value;
    readonly scores: readonly number[];
  };
}

/** A column for each variable, and a row for each value. */
export function QueensPicture({ move, ...props }: Props): JSX.Element {
  const { shown, scene, pointed, onPress } = props;
  const looks = looksOf(shown.problem, scene, pointed);
  const side = BOARD / looks.length;
  const isLabelled = side >= LEAST_LABELLED;
  const middle = (line: number): number => +(MARGIN + (line + 0.5) * side).toFixed(1);
  const rowOf = (column: number): number => (looks[column].value as number) - 1;
  const square = (column: number, row: number): string =>
    boxHandle(middle(column), middle(row), side, side).path;
  const movedRows = move ? [move.before, looks[move.variable].value] : [];
  const attacks = (scene.broken ?? [])
    .map((constraint) => scopeOf(shown.problem.constraints[constraint].expression))
    .filter((pair) => pair.every((column) => looks[column].value !== undefined))
    .map(
      (pair) => `M${pair.map((column) => `${middle(column)} ${middle(rowOf(column))}`).join(' ')}`,
    );
  const chequers = looks.flatMap((_, column) =>
    looks.map((_, row) => ((column + row) % 2 ? square(column, row) : '')),
  );

  function marks({ all, values, struck, value }: Look, column: number): JSX.Element[] {
    if (value !== undefined) return [];
    const reach = side * 0.17;
    return all.flatMap((each, row) => {
      const [x, y] = [middle(column), middle(row)];
      if (values.includes(each))
        return [<circle key={row} class="open-square" cx={x} cy={y} r={side * 0.13} />];
      const cross = `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
      return struck.includes(each) ? [<path key={row} class="slash" d={cross} />] : [];
    });
  }

  return (
    <Sketch
      class="csp-picture csp-queens"
      width={BOARD + MARGIN}
      height={BOARD + MARGIN}
      role={onPress ? 'group' : 'img'}
      label={`A chessboard. ${onPress ? '' : describeLooks(looks)}`}
    >
      <g aria-hidden="true">
        <rect class="light" x={MARGIN} y={MARGIN} width={BOARD} height={BOARD} />
        <path class="chequers" d={chequers.join('')} />
        {looks.map((look, column) => (
          <g key={column} class={look.class}>
            <rect class="lane" x={MARGIN + column * side} y={MARGIN} width={side} height={BOARD} />
            <g class="aside-text">
              {(isLabelled || column === move?.variable) && (
                <text x={middle(column)} y={11}>
                  {look.name}
                </text>
              )}
              {(isLabelled || movedRows.includes(column + 1)) && (
                <text x={11} y={middle(column)}>
                  {column + 1}
                </text>
              )}
            </g>
            {marks(look, column)}
          </g>
        ))}
        <path class="attacks" d={attacks.join('')} stroke-width={Math.min(3, side / 9)} />
        {move?.scores.map(
          (score, row) =>
            row !== rowOf(move.variable) && (
              <text
                key={row}
                class="score"
                x={middle(move.variable)}
                y={middle(row)}
                font-size={Math.min(20, side * 0.8)}
              >
                {score}
              </text>
            ),
        )}
        {looks.map(
          (look, column) =>
            look.value !== undefined && (
              <path
                key={column}
                class={`crown ${look.class}`}
                d={CROWN}
                style={{
                  transform: `translate(${middle(column) - side / 2}px, ${middle(rowOf(column)) - side / 2}px) scale(${side / CROWN_SIDE})`,
                }}
              />
            ),
        )}
      </g>
      {onPress && (
        <Handles
          handles={looks.flatMap((look, column) =>
            look.all.map((value, row) => ({
              ...boxHandle(middle(column), middle(row), side, side),
              ...actsOn(props, look, column, value),
            })),
          )}
        />
      )}
    </Sketch>
  );
}
