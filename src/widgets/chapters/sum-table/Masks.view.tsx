import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { clueOfSet } from '../../../lib/digits/clue.ts';
import { ALL_DIGITS, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { Story } from '../../../lib/narration/story/story.ts';
import { describeMask } from '../../../lib/narration/words/clues.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper } from '../../kit/figure/useStepper.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Marker } from '../common/Marker.tsx';
import { OneSentence } from '../common/OneSentence.tsx';
import { Sheets } from '../common/Sheets.tsx';
import { FiledSets } from './FiledSets.tsx';
import { MASK_SHEETS } from './sheets.ts';
import { Switches } from './Switches.tsx';
import './tables.css';

/** Each step's number is its set. */
const COUNTING: Story<DigitSet> = { lastStep: ALL_DIGITS, frameAt: (step) => step };

/** A set as nine switches, and the table as it stands once every number up to that one is filed. */
export default function Masks({
  state,
  update,
  children,
}: ViewProps<object, { readonly set: DigitSet }>): JSX.Element {
  const onStep = useCallback((next: number) => update({ set: next }), [update]);
  const { frame: set, stepper } = useStepper(COUNTING, { step: state.set, onStep, beat: 40 });
  return (
    <Figure
      class="sum-figure masks"
      picture={
        <Sheets
          sheets={MASK_SHEETS}
          class="with-one-cell"
          label="Nine switches, and the sets filed so far"
          draw={(sheet) => (
            <>
              <Switches sheet={sheet} set={set} onChange={onStep} />
              <FiledSets sheet={sheet} upTo={set} />
              {set > 0 && <Marker sheet={sheet} clue={clueOfSet(set)} look="solid" />}
            </>
          )}
        >
          {children}
        </Sheets>
      }
      words={<OneSentence sentence={describeMask(set)} />}
      controls={stepper}
    />
  );
}
