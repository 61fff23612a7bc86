import type { JSX } from 'preact';
import type { Clue } from '../../../lib/digits/clue.ts';
import { DIGITS } from '../../../lib/digits/digit-set.ts';
import { describeSupports } from '../../../lib/narration/words/apart.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { supportsOf, type Supports } from '../../../lib/studies/constraints/apart.ts';
import { classes } from '../../kit/classes.ts';
import { ClueDials } from '../../kit/controls/ClueDials.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { sketchButton } from '../common/sketch-button.ts';
import { Sketch } from '../common/Sketch.tsx';
import { Filling } from './Filling.tsx';
import './apart.css';

const READINGS: readonly (keyof Supports)[] = ['sum', 'different', 'both'];
const PITCH = 46;
const WIDTH = PITCH * DIGITS.length;
const BAND = 132;
/** Within a band: the constraint with its support, and the domain under them. */
const [SUPPORT_Y, DOMAIN_Y] = [22, 86];
const [BOX_WIDTH, FILLING_X] = [128, 144];

/** What each half of a run's rule lets its first cell keep, and what the whole rule does. */
export default function Apart({
  state: { clue, digit },
  update,
}: ViewProps<object, { readonly clue: Clue; readonly digit: number }>): JSX.Element {
  const supports = DIGITS.map((each) => supportsOf(clue, each));
  const chosen = supports[digit - 1];
  const names = { sum: `sum is ${clue.sum}`, different: 'all different', both: 'both at once' };
  const xOf = (each: number): number => (each - 0.5) * PITCH;
  const labelOf = (each: number): string =>
    `${each}: kept by ${
      READINGS.filter((reading) => supports[each - 1][reading])
        .map((reading) => names[reading])
        .join(', ') || 'none'
    }`;

  return (
    <Figure
      picture={
        <Sketch
          class="readings"
          width={WIDTH}
          height={READINGS.length * BAND - 22}
          role="group"
          label={`The first cell’s values, for ${clueName(clue)}`}
        >
          {READINGS.map((reading, band) => (
            <g
              key={reading}
              transform={`translate(0 ${band * BAND + SUPPORT_Y})`}
              role="img"
              aria-label={`${names[reading]}: ${chosen[reading]?.join(' ') ?? 'no support'}`}
            >
              {chosen[reading] && (
                <path
                  class="tie giveaway"
                  d={`M${xOf(digit)} ${DOMAIN_Y - SUPPORT_Y - 20}C${xOf(digit)} 24 ${FILLING_X + 12} 42 ${FILLING_X + 12} 8`}
                />
              )}
              <rect class="rule-box" x={3} y={-17} width={BOX_WIDTH - 6} height={34} rx={6} />
              <text class="rule-name" x={BOX_WIDTH / 2}>
                {names[reading]}
              </text>
              <g transform={`translate(${FILLING_X})`}>
                <Filling digits={chosen[reading]} sum={clue.sum} width={WIDTH - FILLING_X} />
              </g>
            </g>
          ))}
          {DIGITS.map((each) => (
            <g
              key={each}
              transform={`translate(${xOf(each)})`}
              {...sketchButton(labelOf(each), () => update({ digit: each }), {
                isPressed: each === digit,
              })}
            >
              <rect
                class="reach"
                x={-PITCH / 2}
                y={DOMAIN_Y - 26}
                width={PITCH}
                height={(READINGS.length - 1) * BAND + 52}
                rx={10}
              />
              {READINGS.map((reading, band) => {
                const isKept = supports[each - 1][reading] !== null;
                return (
                  <g
                    key={reading}
                    class={classes('domain-value', !isKept && 'gone', each === digit && 'tried')}
                    transform={`translate(0 ${band * BAND + DOMAIN_Y})`}
                  >
                    <rect x={-20} y={-20} width={40} height={40} rx={8} />
                    <text>{each}</text>
                    {!isKept && <path d="M-11 11 11-11" />}
                  </g>
                );
              })}
            </g>
          ))}
        </Sketch>
      }
      words={<Saying {...describeSupports(digit, { sum: !!chosen.sum, both: !!chosen.both })} />}
      more={<ClueDials clue={clue} onChange={(next) => update({ clue: next })} />}
    />
  );
}
