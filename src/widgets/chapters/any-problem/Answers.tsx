import type { JSX } from 'preact';
import type { ConstraintProblem, Value } from '../../../lib/csp/problem.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { Findings } from '../../../lib/studies/any-problem/findings.ts';
import { domainText, shortened, valueText } from '../../../lib/studies/any-problem/words.ts';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';

const MOST_ROWS = 200;
const LONGEST_DOMAIN = 400;

interface Props {
  readonly problem: ConstraintProblem;
  readonly findings: Findings;
}

/** Each variable's domain after AC-3, and its part in the first solution. */
export function Answers({
  problem: { variables },
  findings: { domains, first },
}: Props): JSX.Element {
  return (
    <div class="csp-answers">
      <ScrollBox label="The answers">
        <table>
          <thead>
            <tr>
              <th scope="col">Variable</th>
              <th scope="col">After AC-3</th>
              {first && <th scope="col">First solution</th>}
              {first && <th scope="col">Turn</th>}
            </tr>
          </thead>
          <tbody translate={false}>
            {variables.slice(0, MOST_ROWS).map(({ name }, variable) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{shortened(domainText(domains[variable]), LONGEST_DOMAIN) || '∅'}</td>
                {first && <td>{valueText(first.assignment[variable] as Value)}</td>}
                {first && <td>{first.order.indexOf(variable) + 1}</td>}
              </tr>
            ))}
          </tbody>
        </table>
        {variables.length > MOST_ROWS && (
          <p class="hint">
            This leaves out {counted(variables.length - MOST_ROWS, 'variable')}.{' '}
            <code>cross-sums solve</code> prints them all.
          </p>
        )}
      </ScrollBox>
    </div>
  );
}
