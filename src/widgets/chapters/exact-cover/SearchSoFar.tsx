import type { JSX } from 'preact';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { Boxes, Labels, Links } from '../../kit/tree/parts.tsx';
import { lyingShape } from '../../kit/tree/shape.ts';
import { TreeDiagram } from '../../kit/tree/TreeDiagram.tsx';

interface Props {
  /** Every step of the search, and the one that it is at. */
  readonly frames: readonly CoverFrame[];
  readonly step: number;
  readonly names: readonly string[];
  readonly onStep: (step: number) => void;
}

/** The options that Algorithm X has tried, as a tree. Those still to come have no names. */
export function SearchSoFar({ frames, step, names, onStep }: Props): JSX.Element {
  const takings = [...frames.keys()].filter((at) => at === 0 || frames[at].option !== undefined);
  const nodes = takings.map((at, node) => ({
    depth: frames[at].standing.chosen.length,
    // A dead end is found a step after the option that leads to it.
    outcome: frames[Math.min(step, (takings.at(node + 1) ?? frames.length) - 1)].outcome,
  }));
  const reached = takings.filter((at) => at <= step).length;
  const taken = frames[step].standing.chosen.map((option) => names[option]);
  return (
    <TreeDiagram
      label={`The search tree. Taken now: ${taken.join(', ') || 'nothing'}.`}
      nodes={nodes.map((node, at) => (at < reached ? node : { depth: node.depth }))}
      shape={lyingShape(nodes)}
      reached={reached}
      current={reached - 1}
      onChoose={(node) => onStep(takings[node])}
    >
      <Links />
      <Boxes />
      <Labels
        of={(node) => (node < reached ? names[frames[takings[node]].option ?? -1] : undefined)}
      />
    </TreeDiagram>
  );
}
