import type { JSX } from 'preact';
import { cellItem, groupItem } from '../../../lib/encode/encoding.ts';
import { tileItem } from '../../../lib/encode/tiles.ts';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { groupAt, setsOf } from '../../../lib/puzzle/model.ts';
import { colourOf, itemOf, type Use } from '../../../lib/xcc/problem.ts';
import { classes } from '../../kit/classes.ts';
import { statusOf } from '../../kit/cover/option-status.ts';
import { matrixExcerpt } from './excerpt.ts';
import type { CardPlay } from './Hand.tsx';
import { Handles } from './Handles.tsx';

/** The shape of the table, so that neither moves the controls when it takes the other's place. */
const [WIDTH, HEIGHT] = [337, 440];
const [LEFT, TOP, FOOT] = [20, 36, 19];
/** A run's column is this many wide, so that each of its colours has a place in it. */
const COLOURED = 2.6;

interface Props {
  readonly scene: Scene;
  readonly frame: CoverFrame;
  readonly play: CardPlay;
}

interface Stretch {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** Neighbours with the same name, as one. */
function stretches(names: readonly string[], edges: readonly number[]): Stretch[] {
  return names.flatMap((name, at) =>
    name === names[at - 1] ? [] : { name, from: edges[at], to: edges[names.lastIndexOf(name) + 1] },
  );
}

/** The encoding as Algorithm C has it: a row for each option, and a column for each item. */
export function TileMatrix({ scene, frame, play }: Props): JSX.Element {
  const { puzzle, problem, tiles, meanings } = scene;
  const { options, items } = matrixExcerpt(problem, frame);
  const groups = new Map([
    ...tiles.map((tile) => [tileItem(tile), tile.group] as const),
    ...problem.secondary.map((_, group) => [groupItem(group), group] as const),
  ]);
  const cells = new Set(puzzle.cells.map((_, cell) => cellItem(cell)));
  const kinds = items.map((item) =>
    cells.has(item) ? 'cells' : problem.secondary.includes(item) ? 'colours' : 'tiles',
  );
  const units = kinds.reduce(
    (sums, kind, at) => [...sums, sums[at] + (kind === 'colours' ? COLOURED : 1)],
    [0],
  );
  const unit = (WIDTH - LEFT) / units[items.length];
  const edges = units.map((sum) => LEFT + sum * unit);
  const row = Math.min(14, (HEIGHT - TOP - FOOT) / options.length);
  const tops = [...options, 0].map((_, at) => TOP + at * row);
  const [size, bottom] = [Math.min(unit, row) * 0.8, tops[options.length]];

  function mark(use: Use, y: number): JSX.Element {
    const [item, colour] = [itemOf(use), colourOf(use)];
    const [at, group] = [items.indexOf(item), groups.get(item)];
    const run = group === undefined ? undefined : groupAt(puzzle, group);
    const sets = run && colour ? setsOf(run) : [];
    const share = colour ? (sets.indexOf(Number(colour)) + 0.5) / sets.length : 0.5;
    const x = edges[at] + share * (edges[at + 1] - edges[at] - size);
    const d = colour ? `l${size} ${size / 2}l${-size} ${size / 2}z` : `h${size}v${size}h${-size}z`;
    return (
      <path
        key={item}
        class={classes('mark', run?.kind)}
        d={`M${x.toFixed(1)} ${(y + (row - size) / 2).toFixed(1)}${d}`}
      />
    );
  }

  const shelves = stretches(
    items.map((item, at) => (kinds[at] === 'cells' ? 'cells' : `${groups.get(item)} ${kinds[at]}`)),
    edges,
  );
  const blocks = stretches(
    options.map((option) => (meanings[option].kind === 'cell' ? 'cell options' : 'absorbers')),
    tops,
  );
  const lit = items.indexOf(frame.item ?? '');
  const boxAt = (at: number): { x: number; y: number; width: number; height: number } => ({
    x: LEFT,
    y: tops[at],
    width: WIDTH - LEFT - 1,
    height: row,
  });
  const count = problem.options.length;
  return (
    <svg
      class="tile-matrix"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="group"
      aria-label="The matrix"
    >
      <g aria-hidden="true">
        {lit >= 0 && (
          <rect
            class="lit"
            x={edges[lit]}
            y={TOP}
            width={edges[lit + 1] - edges[lit]}
            height={bottom - TOP}
          />
        )}
        {stretches(kinds, edges).map(({ name, from, to }) => (
          <text key={name} x={Math.min(WIDTH - 22, (from + to) / 2)} y={9}>
            {name}
          </text>
        ))}
        {shelves.map(({ name, from, to }) => {
          const run = name === 'cells' ? undefined : groupAt(puzzle, parseInt(name));
          return (
            <g key={name} class={run?.kind}>
              <path class="rule" d={`M${from} ${TOP - 16}V${bottom}`} />
              {to - from > 11 && (
                <text x={(from + to) / 2} y={TOP - 9}>
                  {run?.clue}
                </text>
              )}
            </g>
          );
        })}
        {blocks.map(({ name, from, to }) => (
          <g key={name}>
            <path class="rule" d={`M0 ${from}H${WIDTH}`} />
            {to - from > 66 && (
              <text transform={`translate(8 ${(from + to) / 2}) rotate(-90)`}>{name}</text>
            )}
          </g>
        ))}
        {options.map((option, at) => {
          const [status, isCurrent] = [statusOf(frame.standing, option), option === frame.option];
          return (
            <g key={option} class={classes('matrix-row', status, isCurrent && 'current')}>
              {(status === 'chosen' || isCurrent) && <rect class="band" {...boxAt(at)} />}
              {problem.options[option].map((use) => mark(use, tops[at]))}
            </g>
          );
        })}
        <text x={(WIDTH + LEFT) / 2} y={bottom + 11}>
          {options.length < count && `${options.length} of `}
          {numeral(count)} options
        </text>
      </g>
      <Handles
        label="Rows"
        handles={options.map((option, at) => ({
          key: String(option),
          box: boxAt(at),
          label: `${play.nameOf(option)}: ${statusOf(frame.standing, option).replace('-', ' ')}`,
          onPress: () => play.onCard(option),
        }))}
      />
    </svg>
  );
}
