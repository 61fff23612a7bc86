import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { CLAUSE_SANDBOX, CONSTRAINT_SANDBOX, COVER_SANDBOX } from '../../../lib/formats/parse.ts';
import { PuzzleError } from '../../../lib/formats/source.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { Button } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { reveal } from '../page/reveal.ts';
import type { Titled } from '../saved/opening.ts';
import { pointAt } from './point-at.ts';
import { PuzzleChoice } from './PuzzleChoice.tsx';
import { titledOf, type Offer } from './read-text.ts';
import './reading.css';

const EXAMPLE = ['#   7\\ 11\\', '\\3  .  .', '\\11 .  .', '\\4  .  .'].join('\n');

/** Why a text was not read. The sandbox opens in another tab, so that the text stays to be copied. */
function Cause({ message }: { readonly message: string }): JSX.Element {
  const sandbox = [COVER_SANDBOX, CONSTRAINT_SANDBOX, CLAUSE_SANDBOX].find((each) =>
    message.endsWith(each),
  );
  if (!sandbox) return <>{message}</>;
  return (
    <>
      {message.slice(0, -sandbox.length)}
      <a href={sandbox} target="_blank" rel="noopener">
        open the sandbox
      </a>
      .
    </>
  );
}

interface Props {
  /** What the button that reads the text says. */
  readonly action: string;
  /** Follows the list of formats. */
  readonly remark?: string;
  readonly text: string;
  /** A text that the reader did not write. It is selected on focus, so that a paste replaces it. */
  readonly sample?: string;
  /** Shown until the text changes. If it names a place in the text, that place is selected. */
  readonly problem: Error | null;
  readonly offer: Offer | null;
  /** The puzzle of the offer that is in use. */
  readonly chosen?: Puzzle;
  /** For a box that replaces the button that opened it. */
  readonly takesFocus?: boolean;
  /** More buttons. */
  readonly children?: ComponentChildren;
  readonly onText: (text: string) => void;
  readonly onRead: () => void;
  readonly onFile: (file: File) => void;
  readonly onChoose: (titled: Titled) => void;
}

/** The box that takes a reader's puzzle, as text or as a file. */
export function PasteSection({
  action,
  remark,
  text,
  sample,
  problem,
  offer,
  chosen,
  takesFocus,
  children,
  onText,
  onRead,
  onFile,
  onChoose,
}: Props): JSX.Element {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const message = useRef<HTMLParagraphElement>(null);
  const faulty = useRef({ problem, text });
  if (faulty.current.problem !== problem) faulty.current = { problem, text };
  const shown = faulty.current.text === text ? problem : null;
  useLayoutEffect(() => {
    if (takesFocus && document.activeElement === document.body) box.current?.focus();
  }, [takesFocus]);
  useLayoutEffect(() => {
    if (!problem) return;
    pointAt(problem, box.current);
    // On a phone the buttons may be the last thing in view.
    reveal(message.current, 'nearest');
  }, [problem]);
  return (
    <section class="paste-box">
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
        autocomplete="off"
        aria-invalid={shown instanceof PuzzleError}
        aria-describedby={`${id}-problem ${id}-formats`}
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
        onFocus={(event) => text === sample && event.currentTarget.select()}
      />
      <p id={`${id}-formats`} class="hint">
        A grid with a row on each line, using <code>down\across</code> for clues, <code>.</code> for
        a white cell and <code>#</code> for a black square. Or a filled grid, a puzz.link address,
        or a pzprv3 file. {remark}
      </p>
      <div class="button-row">
        <Button class="primary" onPress={onRead}>
          {action}
        </Button>
        <FileButton onFile={onFile}>Choose a file</FileButton>
        {children}
      </div>
      <p id={`${id}-problem`} ref={message} class="problem" role="alert">
        {shown && <Cause message={shown.message} />}
      </p>
      {offer && (
        <PuzzleChoice
          puzzles={offer.puzzles}
          note={offer.note}
          chosen={chosen}
          source={offer.fileName ? `“${offer.fileName}”` : 'This text'}
          onChoose={(index) => onChoose(titledOf(offer, index))}
        />
      )}
    </section>
  );
}
