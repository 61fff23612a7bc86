import type { JSX } from 'preact';
import {
  impossibleDigits,
  isMagic,
  requiredDigits,
  setsOfClue,
  type Clue,
} from '../../../lib/digits/clue.ts';
import { describeCertainties, describeSlack } from '../../../lib/narration/words/clues.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { ClueDials } from '../../kit/controls/ClueDials.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Track } from '../../kit/text/Track.tsx';
import { Words } from '../../kit/text/Words.tsx';
import './sets-in-columns.css';

interface Props {
  /** What to point out: why the clue is magic or not, or the digits that its sets agree on. */
  readonly about: 'slack' | 'certainties';
}

/** A ghost of the next sum, with the counter that has moved marked in each set. */
function OneMore({ clue }: { readonly clue: Clue }): JSX.Element | null {
  const [from] = setsOfClue(clue);
  const sets = setsOfClue({ ...clue, sum: clue.sum + 1 });
  if (sets.length === 0) return null;
  return (
    <>
      <p class="eyebrow">One step on: {clue.sum + 1}</p>
      {sets.map((set) => (
        <Track key={set} digits={set} marked={set & ~from} />
      ))}
    </>
  );
}

/** A clue's sets, one above another on the places 1 to 9. */
export default function SetsInColumns({
  about,
  state: { clue },
  update,
}: ViewProps<Props, { readonly clue: Clue }>): JSX.Element {
  const sets = setsOfClue(clue);
  const marks =
    about === 'certainties' ? { marked: requiredDigits(clue), struck: impossibleDigits(clue) } : {};
  return (
    <Figure
      class="in-columns"
      top={<ClueDials clue={clue} onChange={(next) => update({ clue: next })} />}
      picture={
        <div class="tracks">
          {(sets.length > 0 ? sets : [0]).map((set) => (
            <Track key={set} digits={set} {...marks} />
          ))}
          {about === 'slack' && sets.length === 1 && <OneMore clue={clue} />}
        </div>
      }
      words={
        <div aria-live="polite" aria-atomic="true">
          <p class={isMagic(clue) ? 'eyebrow solved' : 'eyebrow'}>
            {isMagic(clue) ? 'Magic' : counted(sets.length, 'set')}
          </p>
          <p class="sentence">
            <Words sentence={(about === 'slack' ? describeSlack : describeCertainties)(clue)} />
          </p>
        </div>
      }
    />
  );
}
