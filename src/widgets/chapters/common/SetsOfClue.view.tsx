import type { JSX } from 'preact';
import { range, type Clue } from '../../../lib/digits/clue.ts';
import { ALL_DIGITS, unionOf } from '../../../lib/digits/digit-set.ts';
import { setsWithSum, sumRange } from '../../../lib/digits/sum-table.ts';
import { describeRange } from '../../../lib/narration/words/clashes.ts';
import { counted, digitList, inWords } from '../../../lib/narration/words/numbers.ts';
import { capitalised, say } from '../../../lib/narration/words/sentence.ts';
import { ClueDials, dialsFor } from '../../kit/controls/ClueDials.tsx';
import { DraggableNumber } from '../../kit/controls/Dial.tsx';
import { Covered } from '../../kit/figure/Covered.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Tiles } from '../../kit/text/Tiles.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { classes } from '../../kit/classes.ts';
import './sets-of-clue.css';

/** Every sum of one length, under a pile with a brick for each set. */
function SumStrip({ sum, length }: Clue): JSX.Element {
  const { least, most } = sumRange(length);
  return (
    <div class="sum-strip" aria-hidden="true">
      {range(least, most).map((each) => {
        const sets = setsWithSum(each, length);
        return (
          <div key={each} class={classes(each === sum && 'chosen', sets.length === 1 && 'single')}>
            {sets.map((set) => (
              <i key={set} />
            ))}
            {each}
          </div>
        );
      })}
    </div>
  );
}

export interface SetsState extends Clue {
  readonly isCovered: boolean;
}

/** A sum and a length to drag, and the sets that answer them. */
export default function SetsOfClue({
  state: { sum, length, isCovered },
  update,
}: ViewProps<Clue, SetsState>): JSX.Element {
  const sets = setsWithSum(sum, length);
  const { sum: sumDial, length: lengthDial } = dialsFor({
    clue: { sum, length },
    onChange: update,
  });
  const upshot =
    sets.length === 0
      ? capitalised(`${describeRange(length)}.`)
      : unionOf(sets) === ALL_DIGITS
        ? say`Any digit might be in it.`
        : say`It can use only ${digitList(unionOf(sets))}.`;

  return (
    <Figure
      class="ways"
      top={<ClueDials clue={{ sum, length }} onChange={update} />}
      picture={
        isCovered ? (
          <Covered
            question={`In how many ways can ${counted(length, 'different digit')} make ${sum}?`}
            onReveal={() => update({ isCovered: false })}
          />
        ) : (
          <div aria-live="polite" aria-atomic="true">
            <SumStrip sum={sum} length={length} />
            <p class="sentence">
              A clue of <DraggableNumber {...sumDial} /> in{' '}
              <DraggableNumber {...lengthDial}>{inWords(length)}</DraggableNumber> cells{' '}
              {sets.length === 0
                ? 'cannot be made.'
                : `can be made in ${sets.length === 1 ? 'only ' : ''}${counted(sets.length, 'way')}.`}{' '}
              <Words sentence={upshot} />
            </p>
            <div class="tile-rows">
              {sets.map((set) => (
                <Tiles key={set} digits={set} marked={sets.length === 1 ? set : 0} />
              ))}
            </div>
          </div>
        )
      }
    />
  );
}
