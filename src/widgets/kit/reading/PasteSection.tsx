import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { reveal } from '../reveal.ts';
import type { Titled } from '../saved/opening.ts';
import { ProblemText } from './ProblemText.tsx';
import { PuzzleChoice } from './PuzzleChoice.tsx';
import { titledOf, type Offer } from './read-text.ts';
import { pointAt } from './reading.ts';

const EXAMPLE = ['#   7\\ 11\\', '\\3  .  .', '\\11 .  .', '\\4  .  .'].join('\n');

interface Props {
  /** What the button that reads the text says. */
  readonly action: string;
  /** Follows the list of formats. */
  readonly remark: string;
  readonly text: string;
  /** If it names a place in the text, that place is selected. */
  readonly problem: Error | null;
  readonly offer: Offer | null;
  readonly onText: (text: string) => void;
  readonly onRead: () => void;
  readonly onFile: (file: File) => void;
  readonly onChoose: (titled: Titled) => void;
}

/** The part of a dialog that takes a reader's puzzle, as text or as a file. */
export function PasteSection({
  action,
  remark,
  text,
  problem,
  offer,
  onText,
  onRead,
  onFile,
  onChoose,
}: Props): JSX.Element {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const message = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!problem) return;
    pointAt(problem, box.current);
    // On a phone the buttons may be the last thing in view.
    reveal(message.current, 'nearest');
  }, [problem]);
  return (
    <section>
      <h3>
        <label for={`${id}-text`}>Paste a puzzle or a link</label>
      </h3>
      <textarea
        id={`${id}-text`}
        ref={box}
        rows={4}
        placeholder={EXAMPLE}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-describedby={`${id}-problem ${id}-formats`}
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      <p id={`${id}-formats`} class="hint">
        A grid with a row on each line, using <code>down\across</code> for clues, <code>.</code> for
        a white cell and <code>#</code> for a black square. Or a filled grid, a puzz.link address,
        or a pzprv3 file. {remark}
      </p>
      <div class="button-row">
        <Button onPress={onRead}>{action}</Button>
        <FileButton onFile={onFile}>Choose a file</FileButton>
      </div>
      <p id={`${id}-problem`} ref={message} class="problem" role="alert">
        {problem && <ProblemText message={problem.message} />}
      </p>
      {offer && (
        <PuzzleChoice
          puzzles={offer.puzzles}
          note={offer.note}
          source={offer.fileName ? `“${offer.fileName}”` : 'This text'}
          onChoose={(index) => onChoose(titledOf(offer, index))}
        />
      )}
    </section>
  );
}
