import type { JSX } from 'preact';
import { isFiring, type WatchedSearch } from '../../../lib/studies/learning/jumps.ts';
import { useTree } from '../../kit/tree/TreeDiagram.tsx';

const BOW = 70;

/** A part of a tree: a curve from the conflict back to where the search has just jumped, and a dot wherever a lesson fired. */
export function JumpMarks({ nodes }: Pick<WatchedSearch, 'nodes'>): JSX.Element {
  const { shape, reached } = useTree();
  const visited = [...nodes.keys()].slice(0, reached);
  const curves = visited.map((node) => {
    if (nodes[node].move.kind !== 'jump') return '';
    const [[x, y], [backX, backY]] = [shape.points[node - 1], shape.points[shape.parents[node]]];
    return `M${x.toFixed(1)} ${y.toFixed(1)}Q${(Math.min(x, backX) - BOW).toFixed(1)} ${((y + 2 * backY) / 3).toFixed(1)} ${backX.toFixed(1)} ${backY.toFixed(1)}`;
  });
  return (
    <>
      <path class="jump-made" d={curves.at(-1)} />
      <path
        class="lesson-fired"
        d={visited.map((node) => (isFiring(nodes[node]) ? shape.dots[node] : '')).join('')}
      />
    </>
  );
}
