import type { JSX } from 'preact';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { CoverProblem } from '../../../lib/xcc/problem.ts';
import { classes } from '../../kit/classes.ts';
import { Sketch } from '../common/Sketch.tsx';
import { OptionRow } from './OptionRow.tsx';
import { HEAD, layOutTable, shortened, type Pictured } from './table-layout.ts';
import { TableFoot } from './TableFoot.tsx';
import './cover-table.css';

interface Props {
  readonly problem: CoverProblem;
  /** Of the options. Without them they are numbered. */
  readonly names?: readonly string[];
  readonly frame: CoverFrame;
  readonly pictured?: Pictured;
  /** Makes each row a button. */
  readonly onPress?: (option: number) => void;
}

/** A row for each option and a column for each item, with a mark where the one uses the other. */
export function CoverTable({ problem, names, frame, pictured, onPress }: Props): JSX.Element {
  const layout = layOutTable(problem, pictured);
  const { items, width, height, pitch, xOf } = layout;
  const secondary = problem.secondary.at(0);
  return (
    <Sketch
      class={classes('cover-table', frame.outcome)}
      width={width}
      height={height}
      role="group"
      label={`The table: ${counted(problem.options.length, 'option')} for ${counted(items.length, 'item')}`}
    >
      {frame.item !== undefined && (
        <rect
          class="lit-column"
          x={xOf(frame.item) - pitch / 2 + 2}
          width={pitch - 4}
          height={height}
          rx={10}
        />
      )}
      {problem.options.map((uses, option) => (
        <OptionRow
          key={option}
          name={names?.[option] ?? String(option + 1)}
          {...{ option, uses, frame, layout, pictured, onPress }}
        />
      ))}
      <g class="item-names" aria-hidden="true">
        {items.map((item, column) => (
          <text
            key={item}
            class={classes(column >= problem.primary.length && 'secondary')}
            x={xOf(item)}
            y={HEAD / 2}
          >
            {shortened(item)}
          </text>
        ))}
        {secondary !== undefined && <path d={`M${xOf(secondary) - pitch / 2} 2V${height - 2}`} />}
      </g>
      <TableFoot standing={frame.standing} layout={layout} hasBasket={pictured === 'items'} />
    </Sketch>
  );
}
