import type { JSX } from 'preact';
import type { Branch } from '../../../lib/narration/story/cover/dance-story.ts';
import { classes } from '../../kit/classes.ts';
import { layOutTree } from '../../kit/tree/tree-layout.ts';
import './dance-tree.css';

const ACROSS = 76;
const [TALLEST, WIDEST_GAP] = [165, 60];
const [HALF_WIDTH, HALF_HEIGHT] = [30, 11];

interface Props {
  readonly branches: readonly Branch[];
  readonly names: readonly string[];
  readonly time: number;
  /** How many options are taken at that time. */
  readonly depth: number;
  readonly onChoose: (time: number) => void;
}

/** It lies on its side, to make room for names. The stepper reaches the same nodes by keyboard. */
export function DanceTree({ branches, names, time, depth, onChoose }: Props): JSX.Element {
  const places = layOutTree(branches.map((branch) => branch.depth));
  const x = (node: number): number => branches[node].depth * ACROSS - 24;
  const gap = Math.min(WIDEST_GAP, TALLEST / Math.max(...places.map(({ column }) => column)));
  const y = (node: number): number => 14 + places[node].column * gap;
  const all = [...branches.keys()];
  const current = branches.findLastIndex((branch) => branch.time <= time && branch.depth === depth);
  const path: number[] = [];
  for (let node = current; node > 0; node = places[node].parent) path.unshift(node);
  const nameOf = (node: number): string => names[branches[node].option as number];

  return (
    <svg
      class="dance-tree"
      viewBox={`0 0 ${Math.max(...all.map(x)) + 46} ${Math.max(...all.map(y)) + 14}`}
      role="img"
      aria-label={`The search tree. Taken now: ${path.map(nameOf).join(', ') || 'nothing'}.`}
    >
      {all.slice(1).map((node) => {
        const { ending, time: reached } = branches[node];
        const { parent } = places[node];
        const outcome = ending && ending.time <= time ? ending.outcome : undefined;
        const start = parent > 0 ? x(parent) + HALF_WIDTH : 5;
        const end = x(node) - HALF_WIDTH;
        return (
          <g
            key={node}
            class={classes(
              reached > time && 'ahead',
              path.includes(node) && 'on-path',
              node === current && 'current',
              outcome,
            )}
            onClick={() => onChoose(reached)}
          >
            <path
              d={`M${start} ${y(parent)}C${end} ${y(parent)} ${start} ${y(node)} ${end} ${y(node)}`}
            />
            <rect
              x={end}
              y={y(node) - HALF_HEIGHT}
              width={2 * HALF_WIDTH}
              height={2 * HALF_HEIGHT}
              rx={6}
            />
            <text x={x(node)} y={y(node)}>
              {nameOf(node)}
            </text>
            <text class="sign" x={x(node) + HALF_WIDTH + 9} y={y(node)}>
              {outcome && (outcome === 'solved' ? '✓' : '×')}
            </text>
          </g>
        );
      })}
      <circle cx={5} cy={y(0)} r={4} />
    </svg>
  );
}
