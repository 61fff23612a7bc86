import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import type { Costs, Guesses } from '../../../lib/studies/kakuro-as-xcc/costs.ts';
import { letterOf } from './OptionSquares.tsx';

const inFigures = ({ guesses, finished }: Guesses): string =>
  guesses === null ? 'not run' : `${finished ? '' : '≥'}${numeral(guesses)}`;

interface Props extends Costs {
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

/** The key to the squares, with each encoding's counts. */
export function CostTable({ encodings, propagation, chosen, onChoose }: Props): JSX.Element {
  const group = useId();
  return (
    <table class="cost">
      <thead>
        <tr>
          <th scope="col">Encoding</th>
          <th scope="col">Options</th>
          <th scope="col">Guesses</th>
        </tr>
      </thead>
      <tbody>
        {encodings.map((cost, index) => (
          <tr key={cost.name}>
            <th scope="row">
              <label>
                <input
                  type="radio"
                  name={group}
                  checked={index === chosen}
                  onChange={() => onChoose(index)}
                />
                <b>{letterOf(index)}</b> {cost.label}
              </label>
            </th>
            <td>{numeral(cost.options)}</td>
            <td>{inFigures(cost)}</td>
          </tr>
        ))}
        <tr>
          <th scope="row" colSpan={2}>
            Our search, with the exact rule
          </th>
          <td>{inFigures(propagation)}</td>
        </tr>
      </tbody>
    </table>
  );
}
