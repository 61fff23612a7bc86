import { Fragment, type JSX } from 'preact';
import { useId } from 'preact/hooks';
import { describeCount } from '../../../lib/narration/words/verdicts.ts';
import { STRENGTHS } from '../../../lib/propagate/strength.ts';
import type { TreeSize } from '../../../lib/studies/search/comparison.ts';
import { BRANCHING_NAMES, BRANCHINGS, sizeOfPairing, type Pairing } from './pairings.ts';
import { SketchedTree } from './SketchedTree.tsx';

interface Props {
  readonly sizes: readonly TreeSize[];
  readonly chosen: Pairing;
  readonly onChoose: (pairing: Pairing) => void;
}

/** A row of trees for each rule, and a column for each way to choose the cell. */
export function SixTrees({ sizes, chosen, onChoose }: Props): JSX.Element {
  const name = useId();
  function tree(pairing: Pairing): JSX.Element {
    const { strength, branching } = pairing;
    const size = sizeOfPairing(sizes, pairing);
    const count = size ? describeCount({ found: size.nodes, isAll: size.finished }) : 'not counted';
    return (
      <label key={branching}>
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
      {BRANCHINGS.map((branching) => (
        <p key={branching} class="column-name">
          {BRANCHING_NAMES[branching]}
        </p>
      ))}
      {STRENGTHS.map((strength) => (
        <Fragment key={strength}>
          <p class="row-name">{strength}</p>
          {BRANCHINGS.map((branching) => tree({ strength, branching }))}
        </Fragment>
      ))}
    </div>
  );
}
