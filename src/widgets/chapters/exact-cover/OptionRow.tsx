import type { JSX } from 'preact';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { colourOf, itemOf, type Option, type Use } from '../../../lib/xcc/problem.ts';
import { classes } from '../../kit/classes.ts';
import { statusOf } from '../../kit/cover/option-status.ts';
import { sketchButton } from '../common/sketch-button.ts';
import { Food } from './Food.tsx';
import { shortened, type Pictured, type TableLayout } from './table-layout.ts';
import './cover-table.css';

interface Props {
  readonly option: number;
  readonly name: string;
  readonly uses: Option;
  readonly frame: CoverFrame;
  readonly layout: TableLayout;
  readonly pictured?: Pictured;
  readonly onPress?: (option: number) => void;
}

/** One option, with a mark under each of its items. If it is ruled out, the mark to blame is struck. */
export function OptionRow({
  option,
  name,
  uses,
  frame,
  layout,
  pictured,
  onPress,
}: Props): JSX.Element {
  const { width, pitch, rowHeight, xOf, yOf } = layout;
  const status = statusOf(frame.standing, option);
  const block = frame.standing.blockedBy[option];
  const label = status === 'open' ? name : `${name}, ${status.replace('-', ' ')}`;
  const contents = uses
    .map((use) => [itemOf(use), colourOf(use) ?? ''].join(' ').trim())
    .join(', ');

  function markOf(use: Use): JSX.Element {
    const colour = colourOf(use);
    if (pictured === 'items') return <Food name={itemOf(use)} scale={0.92} />;
    if (colour === undefined) return <circle r={9} />;
    return (
      <g data-colour={pictured && colour}>
        <rect x={5 - pitch / 2} y={-12} width={pitch - 10} height={24} rx={12} />
        <text>{shortened(colour)}</text>
      </g>
    );
  }

  return (
    <g
      class={classes('option-line', status, block && frame.option === option && 'refused')}
      transform={`translate(0 ${yOf(option)})`}
      {...(onPress
        ? sketchButton(label, () => onPress(option))
        : { role: 'img', 'aria-label': `${label}: ${contents}` })}
    >
      {onPress && <desc>{contents}</desc>}
      <rect
        class="tray"
        x={1}
        y={3 - rowHeight / 2}
        width={width - 2}
        height={rowHeight - 6}
        rx={10}
      />
      {onPress && (
        <rect class="reach" y={-rowHeight / 2} width={width} height={rowHeight} rx={12} />
      )}
      <g class="option-name">
        {pictured === 'options' && <Food name={name} x={27} scale={0.9} />}
        <text x={pictured === 'options' ? 53 : 13}>{name}</text>
      </g>
      {uses.map((use) => (
        <g key={itemOf(use)} transform={`translate(${xOf(itemOf(use))})`}>
          <g class="option-mark">{markOf(use)}</g>
          {block?.item === itemOf(use) && <path class="clash" d="M-12 12 12-12" />}
        </g>
      ))}
    </g>
  );
}
