import { Fragment, type JSX } from 'preact';
import { useId } from 'preact/hooks';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { describeCount } from '../../../lib/narration/words/verdicts.ts';
import { STRENGTHS } from '../../../lib/propagate/strength.ts';
import type { TreeSize } from '../../../lib/studies/search/comparison.ts';
import { Dots, Links } from '../../kit/tree/parts.tsx';
import { depthOf, hangingShape } from '../../kit/tree/shape.ts';
import { TreeDiagram } from '../../kit/tree/TreeDiagram.tsx';
import { BRANCHING_NAMES, BRANCHINGS, sizeOfPairing, type Pairing } from './pairings.ts';

const ROOM = { size: [170, 160], margin: 12, widestGap: 20 } as const;
const LEAST_DEPTH = 4;

interface SketchProps {
  /** Undefined until it has been counted. */
  readonly size?: TreeSize;
  /** All the trees on show, which share a scale. */
  readonly among: readonly TreeSize[];
}

/** A whole search tree, small, with the number of its nodes. */
function SketchedTree({ size, among }: SketchProps): JSX.Element {
  const nodes = size?.sketch ?? [];
  const shape = hangingShape(nodes, {
    ...ROOM,
    depth: Math.max(LEAST_DEPTH, ...among.map(({ sketch }) => depthOf(sketch))),
    share: size && size.nodes / Math.max(...among.map((each) => each.nodes)),
  });
  return (
    <TreeDiagram class="sketched-tree" nodes={nodes} shape={shape}>
      <Links />
      <g style={{ '--dot': `${Math.max(1.5, Math.min(5, 0.9 * shape.gap))}px` }}>
        <Dots />
      </g>
      {size && (
        <text x={6} y={ROOM.margin + 4}>
          {size.finished ? '' : '≥'}
          {numeral(size.nodes)}
        </text>
      )}
    </TreeDiagram>
  );
}

interface Props {
  readonly sizes: readonly TreeSize[];
  readonly chosen: Pairing;
  readonly onChoose: (pairing: Pairing) => void;
}

/** A column of trees for each rule, and a row for each way to choose the cell. */
export function SixTrees({ sizes, chosen, onChoose }: Props): JSX.Element {
  const name = useId();
  function tree(pairing: Pairing): JSX.Element {
    const { strength, branching } = pairing;
    const size = sizeOfPairing(sizes, pairing);
    const count = size ? describeCount({ found: size.nodes, isAll: size.finished }) : 'not counted';
    return (
      <label key={strength}>
        <input
          type="radio"
          name={name}
          aria-label={`${strength} rule, ${BRANCHING_NAMES[branching]}: ${count}`}
          checked={strength === chosen.strength && branching === chosen.branching}
          onChange={() => onChoose(pairing)}
        />
        <SketchedTree size={size} among={sizes} />
      </label>
    );
  }
  return (
    <div class="six-trees" role="radiogroup" aria-label="Nodes searched">
      {STRENGTHS.map((strength) => (
        <p key={strength} class="column-name">
          {strength}
        </p>
      ))}
      {BRANCHINGS.map((branching) => (
        <Fragment key={branching}>
          <p class="row-name">{BRANCHING_NAMES[branching]}</p>
          {STRENGTHS.map((strength) => tree({ strength, branching }))}
        </Fragment>
      ))}
    </div>
  );
}
