import type { JSX } from 'preact';
import { describeChange } from '../../../lib/narration/words/changes.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';

const FEW = 3;

interface Props {
  readonly puzzle: Puzzle;
  readonly mended: readonly Puzzle[];
  readonly onApply: (mended: Puzzle) => void;
}

/** The first few changes on offer, and the rest on request. */
export function Mends({ puzzle, mended, onApply }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useStateResetBy<boolean, Puzzle>(puzzle);
  // A button that hides one mend would save no room.
  const shown = showsAll || mended.length <= FEW + 1 ? mended : mended.slice(0, FEW);
  return (
    <>
      {shown.map((each, index) => (
        <Button
          key={index}
          class="mend"
          takesFocus={showsAll && index === FEW}
          onPress={() => onApply(each)}
        >
          <span>
            <Words sentence={describeChange(puzzle, each)} showWhere />
          </span>
        </Button>
      ))}
      {shown.length < mended.length && (
        <Button class="quiet" onPress={() => setShowsAll(true)}>
          {`Show ${mended.length - FEW} more`}
        </Button>
      )}
    </>
  );
}
