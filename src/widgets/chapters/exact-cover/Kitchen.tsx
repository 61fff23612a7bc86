import type { JSX } from 'preact';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { colourOf, itemOf } from '../../../lib/xcc/problem.ts';
import { classes } from '../../kit/classes.ts';
import { Sketch } from '../common/Sketch.tsx';
import { Food } from './Food.tsx';
import type { NamedProblem } from './problems.ts';
import { FLOOR, Stove } from './Stove.tsx';
import './kitchen.css';

const WIDTH = 418;
const TABLE_TOP = 104;

/** The dinner so far. A dish is drawn in each item that it takes: on its plate, and where it is cooked. */
export function Kitchen({
  problem,
  names,
  frame: { standing, item: lit, option },
}: NamedProblem & { readonly frame: CoverFrame }): JSX.Element {
  const dishesIn = (item: string): string[] =>
    standing.chosen
      .filter((dish) => problem.options[dish].some((use) => itemOf(use) === item))
      .map((dish) => names[dish]);
  const hasDial = problem.options.flat().some((use) => colourOf(use) !== undefined);
  const heat = standing.claims.get('oven')?.colour;
  const stoveX = hasDial ? 98 : 66;
  const [tableLeft, tableRight] = [hasDial ? 208 : 166, WIDTH - 2];
  const pitch = (tableRight - tableLeft - 8) / problem.primary.length;
  const plateX = (course: number): number => tableLeft + 4 + (course + 0.5) * pitch;
  const refused = option !== undefined && standing.blockedBy[option] ? names[option] : undefined;
  const litCourse = problem.primary.indexOf(lit ?? '');
  const reading = [...problem.primary, ...problem.secondary].map(
    (item) => `${item}: ${dishesIn(item).join(', ') || 'empty'}.`,
  );

  return (
    <Sketch
      class="kitchen"
      width={WIDTH}
      height={FLOOR + 2}
      label={`The kitchen. ${reading.join(' ')}${heat ? ` The oven is ${heat}.` : ''}`}
    >
      <path class="seam" d={`M0 ${FLOOR}H${WIDTH}`} />
      <g transform={`translate(${stoveX})`}>
        <Stove baking={dishesIn('oven')} simmering={dishesIn('pan').at(0)} {...{ hasDial, heat }} />
      </g>
      <path
        class="legs"
        d={`M${tableLeft + 22} ${TABLE_TOP}V${FLOOR}M${tableRight - 22} ${TABLE_TOP}V${FLOOR}`}
      />
      <path
        class="cloth"
        d={`M${tableLeft + 4} ${TABLE_TOP}H${tableRight - 4}l4 34H${tableLeft}z`}
      />
      {problem.primary.map((course, index) => (
        <g
          key={course}
          class={classes('served', standing.openOptions.get(course)?.length === 0 && 'stranded')}
          transform={`translate(${plateX(index)} ${TABLE_TOP})`}
        >
          {dishesIn(course).map((dish) => (
            <Food key={dish} name={dish} y={-27} scale={1.35} />
          ))}
          <path class="dinner-plate" d="M-31-8H31Q26 0 16 0H-16Q-26 0-31-8z" />
          <text y={17}>{course}</text>
        </g>
      ))}
      {refused && (
        <g
          key={refused}
          class="turned-away"
          transform={`translate(${litCourse < 0 ? stoveX + 56 : plateX(litCourse)} 23)`}
        >
          <circle r={22} />
          <Food name={refused} scale={0.8} />
          <path class="bar" d="M-15 15 15-15" />
        </g>
      )}
    </Sketch>
  );
}
