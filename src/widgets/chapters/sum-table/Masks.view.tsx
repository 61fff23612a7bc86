import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { allClues, clueOfSet, setsOfClue } from '../../../lib/digits/clue.ts';
import {
  ALL_DIGITS,
  DIGITS,
  digitsOf,
  has,
  only,
  type DigitSet,
} from '../../../lib/digits/digit-set.ts';
import type { Story } from '../../../lib/narration/story/story.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { arithmetic, counted } from '../../../lib/narration/words/numbers.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { useStepper } from '../../kit/figure/useStepper.tsx';
import { boxOf, centreOf, WIDE } from './layout.ts';
import type { Swatch } from './plot.ts';
import { CellRing } from './Table.tsx';
import './masks.css';

/** Each step's number is its set. */
const COUNTING: Story<DigitSet> = { lastStep: ALL_DIGITS, frameAt: (step) => step };

function Filed({
  upTo,
  swatches,
}: {
  readonly upTo: number;
  readonly swatches: readonly Swatch[];
}): JSX.Element {
  return (
    <svg class="sum-layer" viewBox={`0 0 ${WIDE.width} ${WIDE.height}`} aria-hidden="true">
      {allClues(1).map((clue) => {
        const count = setsOfClue(clue).filter((set) => set <= upTo).length;
        return (
          count > 0 && (
            <g key={clueName(clue)} class="filed">
              <rect {...boxOf(WIDE, clue)} rx={3} fill={swatches[count - 1].fill} />
              <text {...centreOf(WIDE, clue)} fill={swatches[count - 1].ink}>
                {count}
              </text>
            </g>
          )
        );
      })}
      {upTo > 0 && <CellRing table={WIDE} clue={clueOfSet(upTo)} />}
    </svg>
  );
}

function Reading({ set }: { readonly set: number }): JSX.Element {
  if (set === 0)
    return (
      <>
        With every switch off, the number is <b>0</b> and the set is empty.
      </>
    );
  const digits = digitsOf(set);
  return (
    <>
      Number <b>{set}</b> is the set {`{${digits.join(', ')}}`}. It has{' '}
      {counted(digits.length, 'digit')} and its sum is{' '}
      {digits.length > 1 && `${arithmetic(digits, '+')} = `}
      {clueOfSet(set).sum}, so it is filed under <b>{clueName(clueOfSet(set))}</b>.
    </>
  );
}

interface Props {
  readonly swatches: readonly Swatch[];
}

/** A set as nine switches, and the table as it stands once every number up to that one is filed. */
export default function Masks({
  swatches,
  state,
  update,
  children,
}: ViewProps<Props, { readonly set: DigitSet }>): JSX.Element {
  const onStep = useCallback((next: number) => update({ set: next }), [update]);
  const { frame: set, stepper } = useStepper(COUNTING, { step: state.set, onStep, beat: 40 });
  return (
    <Figure
      class="masks"
      top={
        <div class="switches" role="group" aria-label="Switches">
          {DIGITS.toReversed().map((digit) => (
            <div key={digit}>
              <Button pressed={has(set, digit)} onPress={() => onStep(set ^ only(digit))}>
                {digit}
              </Button>
              <b>{has(set, digit) ? 1 : 0}</b>
              <small>×{only(digit)}</small>
            </div>
          ))}
          <p>
            = <b>{set}</b>
          </p>
        </div>
      }
      picture={
        <div
          class="table-window"
          style={{ '--along': centreOf(WIDE, clueOfSet(set)).x / WIDE.width }}
        >
          <div class="sum-table">
            {children}
            <Filed upTo={set} swatches={swatches} />
          </div>
        </div>
      }
      controls={stepper}
      words={
        <p class="sentence" aria-live="polite" aria-atomic="true">
          <Reading set={set} />
        </p>
      }
    />
  );
}
