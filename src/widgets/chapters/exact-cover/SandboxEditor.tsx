import type { JSX, TargetedClipboardEvent } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { CoverReading } from '../../../lib/formats/dlx.ts';
import { PuzzleError } from '../../../lib/formats/source.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { UndoButtons } from '../../kit/controls/UndoButtons.tsx';
import { REPLACING, type StepKind } from '../../kit/state/history.ts';
import { useHost } from '../../kit/state/host.ts';
import { kindOfTyping } from '../../kit/state/typing.ts';
import { MatrixEditor } from './MatrixEditor.tsx';
import { lengthRefusal, matrixRefusal } from './sandbox-reading.ts';

interface Props {
  readonly text: string;
  readonly original: string;
  readonly read: CoverReading | PuzzleError;
  readonly onText: (text: string, kind?: StepKind) => void;
}

const LONG_PASTE = 20_000;

function summarise([first = '', ...others]: readonly string[]): string {
  return others.length > 0
    ? `${first} The same goes for ${counted(others.length, 'other line')}.`
    : first;
}

/** One problem as text and as a matrix. A change to either is a change to the text. */
export function SandboxEditor({ text, original, read, onText }: Props): JSX.Element {
  const id = useId();
  const { undo } = useHost();
  const box = useRef<HTMLTextAreaElement>(null);
  const [refused, setRefused] = useState<{ over: string; cause: string }>();
  const isBad = read instanceof PuzzleError;
  const isRefused = refused?.over === text;
  const note = isBad ? read.message : summarise(read.warnings);
  const refusal = isBad
    ? 'The matrix will be back when the text can be read.'
    : matrixRefusal(read);

  /** Chrome takes seconds to paste thousands of lines itself, and far less to be given them. */
  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length < LONG_PASTE) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const next =
      value.slice(0, selectionStart) + pasted.replace(/\r\n?/g, '\n') + value.slice(selectionEnd);
    // Even to show a text that is past the limit would take seconds.
    const cause = lengthRefusal(next.length);
    setRefused(cause ? { over: text, cause } : undefined);
    if (!cause) onText(next, kindOfTyping(text, next, 'pasting'));
  }

  function goTo({ line, column }: PuzzleError): void {
    const area = box.current;
    if (!area) return;
    const lines = area.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
    area.focus();
    area.setSelectionRange(start, start + 1);
    area.scrollTop = (area.scrollHeight * (line - 2)) / lines.length;
  }

  return (
    <div class="cover-editor">
      <div>
        <label for={id}>DLX text, or a 0/1 matrix</label>
        <textarea
          id={id}
          ref={box}
          rows={9}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) =>
            onText(currentTarget.value, kindOfTyping(text, currentTarget.value))
          }
          onPaste={paste}
          aria-invalid={isBad}
          aria-describedby={`${id}-note`}
        />
        <p id={`${id}-note`} class={isBad || isRefused ? 'problem' : 'hint'} aria-live="polite">
          {isRefused ? `Nothing was pasted. ${refused.cause}` : note}
        </p>
        <div class="button-row">
          <UndoButtons undo={undo} />
          <Button
            class="quiet"
            disabled={text === original}
            onPress={() => onText(original, REPLACING)}
          >
            Back to the sample
          </Button>
          {isBad && <Button onPress={() => goTo(read)}>Go to line {read.line}</Button>}
        </div>
      </div>
      <div>
        {isBad || refusal ? (
          <p class="hint">{refusal}</p>
        ) : (
          <MatrixEditor text={text} reading={read} onText={onText} />
        )}
      </div>
    </div>
  );
}
