import type { JSX } from 'preact';
import type { Strategy } from '../../../lib/csp/ordering.ts';
import { formatConstraints } from '../../../lib/formats/constraints/write.ts';
import {
  EXAMPLE_NAMES,
  exampleNamed,
  type ExampleName,
} from '../../../lib/studies/any-problem/examples.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { download } from '../../kit/download.ts';
import { REPLACING, type StepKind } from '../../kit/state/history.ts';
import { PROBLEM_LABELS, type Shown } from './state.ts';
import { StrategyMenus } from './StrategyMenus.tsx';

interface Props {
  readonly shown: Shown;
  readonly text: string;
  readonly strategy: Strategy;
  readonly onText: (text: string, kind: StepKind) => void;
  readonly onStrategy: (strategy: Strategy) => void;
}

const QUEENS = 6;

const save = (text: string, name: string): void =>
  download(new Blob([text], { type: 'text/plain' }), name);

export function SandboxSettings({
  shown: { problem, puzzle, error },
  text,
  strategy,
  onText,
  onStrategy,
}: Props): JSX.Element {
  return (
    <>
      <StrategyMenus legend="The search" strategy={strategy} onChange={onStrategy} />
      <label class="field">
        Start from
        <select
          value=""
          onChange={({ currentTarget }) => {
            onText(
              exampleNamed(currentTarget.value as ExampleName, { queens: QUEENS, puzzle }).text,
              REPLACING,
            );
            currentTarget.value = '';
          }}
        >
          <option value="" disabled>
            an example
          </option>
          {EXAMPLE_NAMES.map((name) => (
            <option key={name} value={name}>
              {PROBLEM_LABELS[name]}
            </option>
          ))}
        </select>
      </label>
      <Button onPress={() => save(text, 'problem.txt')}>Download the text</Button>
      <Button
        disabled={Boolean(error)}
        onPress={() => save(formatConstraints(problem, 'minizinc'), 'problem.mzn')}
      >
        Download for MiniZinc
      </Button>
    </>
  );
}
