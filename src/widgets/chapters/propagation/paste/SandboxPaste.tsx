import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { writeText } from '../../../../lib/formats/write-text.ts';
import { counted } from '../../../../lib/narration/words/numbers.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { PasteSection } from '../../../kit/reading/PasteSection.tsx';
import { fromFile, fromText, type Offer } from '../../../kit/reading/read-text.ts';
import type { Titled } from '../../../kit/saved/opening.ts';
import type { Linked } from '../../../kit/saved/read-link.ts';
import type { Edits } from '../../../kit/model/edits.ts';

export { showable } from '../../../kit/board/showable.ts';

/** The text in the box, and the puzzle on show. */
interface Situation {
  readonly text: string;
  readonly pasted: string | null;
  readonly edits: Edits;
}

/** What came of Load, which is said only for as long as the situation that it left. */
interface Loading extends Situation {
  readonly problem?: Error;
  readonly offer?: Offer;
  readonly loaded?: Titled;
}

interface Props extends Situation {
  readonly sample: string;
  readonly takesFocus: boolean;
  readonly onText: (text: string) => void;
  readonly onPuzzle: (text: string) => void;
  readonly onSample: () => void;
}

function describeLoaded({ puzzle: { rows, cols, cells }, note, position }: Linked): string {
  // The note of a link is about its position, which the sandbox does not take.
  return `Loaded a grid of ${counted(rows, 'row')} and ${counted(cols, 'column')}, with ${counted(cells.length, 'white cell')}. ${position ? '' : (note ?? '')}`.trim();
}

/** Ties the paste box to the sandbox's state. Fetched only when asked for, since it brings the parser. */
export function SandboxPaste(props: Props): JSX.Element {
  const { sample, takesFocus, text, pasted, edits, onText, onPuzzle, onSample } = props;
  const [outcome, setOutcome] = useState<Loading>();
  // Until the reader types, the box shows the puzzle that a file brought.
  const isCurrent =
    (outcome?.text === text || (outcome?.loaded && outcome.pasted === text)) &&
    (outcome.pasted ?? sample) === (pasted ?? sample);
  const { problem, offer, loaded } = isCurrent ? outcome : {};

  function show(titled: Titled, from?: Offer): void {
    const written = writeText(titled.puzzle);
    setOutcome({ text, pasted: written, edits, offer: from, loaded: titled });
    onPuzzle(written);
  }
  function read(reading: Promise<Titled | Offer>): void {
    reading
      .then((found) =>
        'puzzles' in found ? setOutcome({ text, pasted, edits, offer: found }) : show(found),
      )
      .catch((error: Error) => setOutcome({ text, pasted, edits, problem: error }));
  }

  return (
    <div class="sandbox-paste">
      <PasteSection
        action="Load puzzle"
        text={text}
        sample={sample}
        problem={problem && outcome?.edits === edits ? problem : null}
        offer={offer ?? null}
        chosen={loaded?.puzzle}
        takesFocus={takesFocus}
        onText={onText}
        onRead={() => read(fromText(text))}
        onFile={(file) => read(fromFile(file))}
        onChoose={(titled) => show(titled, offer)}
      >
        <Button disabled={text === sample && pasted === null} onPress={onSample}>
          Back to the sample
        </Button>
      </PasteSection>
      <p class="hint" aria-live="polite">
        {loaded && describeLoaded(loaded)}
      </p>
    </div>
  );
}
