import { createContext, type ComponentChildren, type JSX, type TargetedMouseEvent } from 'preact';
import { useContext } from 'preact/hooks';
import { classes } from '../classes.ts';
import { pathTo, type TreeShape } from './shape.ts';
import './tree.css';

export interface TreeNode {
  readonly depth: number;
  /** A node that is not a solution or a dead end has none, or has stalled. */
  readonly outcome?: 'solved' | 'contradiction' | 'stalled';
}

interface Tree {
  /** In the order of their visits. Everything else names a node by its index here. */
  readonly nodes: readonly TreeNode[];
  readonly shape: TreeShape;
  /** How many nodes the search has reached. The rest are ghosts. */
  readonly reached: number;
  /** The nodes from the root down to where the search stands. */
  readonly path: readonly number[];
  readonly lit: readonly number[];
}

const TreeContext = createContext<Tree | null>(null);

/** The tree that a part lies in. */
export const useTree = (): Tree => useContext(TreeContext) as Tree;

interface Props extends Pick<Tree, 'nodes' | 'shape'> {
  /** All of them, by default. */
  readonly reached?: number;
  /** The node at which the search stands. */
  readonly current?: number;
  /** The nodes to pick out: by default the current one. */
  readonly lit?: readonly number[];
  /** Without a label the drawing is hidden from screen readers. */
  readonly label?: string;
  readonly class?: string;
  /** 'none' stretches links and dots to fill the element, and they keep their thickness. */
  readonly preserveAspectRatio?: 'none';
  /** For a pointer. The figure must let the keyboard reach the same nodes, as a stepper does. */
  readonly onChoose?: (node: number) => void;
  /** The parts to draw, lowest first. */
  readonly children: ComponentChildren;
}

/** The drawing of a search tree, which is made of the parts in `parts.tsx`. */
export function TreeDiagram({
  nodes,
  shape,
  reached = nodes.length,
  current = -1,
  lit = [current],
  label,
  class: extra,
  preserveAspectRatio,
  onChoose,
  children,
}: Props): JSX.Element {
  // The nearest node answers, since most are smaller than a finger.
  function choose({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): void {
    const pressed = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    const distances = shape.points.map(([x, y]) => Math.hypot(x - pressed.x, y - pressed.y));
    if (distances.length > 0) onChoose?.(distances.indexOf(Math.min(...distances)));
  }
  const tree = {
    nodes,
    shape,
    reached,
    path: pathTo(shape, current),
    lit: lit.filter((node) => node in nodes),
  };
  return (
    <svg
      class={classes('tree', shape.isCrowded && 'crowded', onChoose && 'choosable', extra)}
      viewBox={`0 0 ${shape.size.join(' ')}`}
      preserveAspectRatio={preserveAspectRatio}
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={label ? undefined : true}
      onClick={onChoose && choose}
    >
      <TreeContext.Provider value={tree}>{children}</TreeContext.Provider>
    </svg>
  );
}
