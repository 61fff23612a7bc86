import type { JSX } from 'preact';
import type { CoverReading } from '../../../lib/formats/dlx.ts';
import { withNewItem, withoutItem, withSquarePressed } from '../../../lib/formats/edit-dlx.ts';
import { colourOf, itemOf, type Use } from '../../../lib/xcc/problem.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';
import { REPLACING, type StepKind } from '../../kit/state/history.ts';
import '../../kit/cover/matrix.css';

interface Props {
  readonly text: string;
  readonly reading: CoverReading;
  readonly onText: (text: string, kind?: StepKind) => void;
}

export function MatrixEditor({
  text,
  reading: { problem, itemLine, optionLines },
  onText,
}: Props): JSX.Element {
  const { primary, secondary } = problem;
  const items = [...primary, ...secondary];
  const kindOf = (column: number): string => classes(column >= primary.length && 'secondary');
  let number = 0;
  const rows: { label: string; name: string; uses: readonly Use[] }[] = [
    ...optionLines.map(({ line, uses, isDropped }) =>
      isDropped
        ? { label: 'Out', name: `Line ${line}`, uses }
        : { label: `${++number}`, name: `Option ${number}`, uses },
    ),
    { label: 'New', name: 'New option', uses: [] },
  ];

  return (
    <>
      <ScrollBox label="The matrix">
        <table class="matrix">
          <thead>
            <tr>
              <td />
              {items.map((item, column) => (
                <th key={item} scope="col" class={kindOf(column)}>
                  {item}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, name, uses }, row) => (
              <tr key={row}>
                <th scope="row">{label}</th>
                {items.map((item, column) => {
                  const use = uses.find((each) => itemOf(each) === item);
                  const colour = use && colourOf(use);
                  return (
                    <td key={item} class={kindOf(column)}>
                      <Button
                        label={`${name}, ${item}${colour ? `:${colour}` : ''}`}
                        pressed={use !== undefined}
                        onPress={() => onText(withSquarePressed(text, row, item))}
                      >
                        <span class={colour ? 'colour' : 'dot'}>{colour}</span>
                      </Button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <td />
              {items.map((item, column) => (
                <td key={column} class={kindOf(column)}>
                  <Button
                    label={`Remove ${item}`}
                    disabled={column === 0 && primary.length === 1}
                    secondClick="ignored"
                    onPress={() => onText(withoutItem(text, item), REPLACING)}
                  >
                    ×
                  </Button>
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </ScrollBox>
      <p class="hint">
        {itemLine === null
          ? 'The text is a 0/1 matrix: an item for each column, an option for each row. Press a square to mark it.'
          : 'Press a square to mark it. Under a secondary item, press again for a colour.'}
      </p>
      <div class="button-row">
        <Button onPress={() => onText(withNewItem(text, 'primary'))}>Add a primary item</Button>
        <Button onPress={() => onText(withNewItem(text, 'secondary'))}>Add a secondary item</Button>
      </div>
    </>
  );
}
