import type { JSX } from 'preact';
import type { Clue } from '../../../lib/digits/clue.ts';
import { ALL_DIGITS, unionOf } from '../../../lib/digits/digit-set.ts';
import { setsWithSum } from '../../../lib/digits/sum-table.ts';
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
import { SumStrip } from './SumStrip.tsx';
import './sets-of-clue.css';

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
      layout="stacked"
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
