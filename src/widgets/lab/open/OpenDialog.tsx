import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { PasteSection } from '../../kit/reading/PasteSection.tsx';
import { fromText, type Offer } from '../../kit/reading/read-text.ts';
import { usePastedText } from '../../kit/reading/usePastedText.ts';
import type { Titled } from '../../kit/saved/opening.ts';
import { NewPuzzle } from './NewPuzzle.tsx';
import { readFile } from './read-file.ts';
import { SavedWork } from './SavedWork.tsx';
import type { Workspace, Notice } from '../useWork.ts';

interface Props {
  readonly isOpen: boolean;
  /** Opens scrolled to the bin. */
  readonly isAtBin: boolean;
  readonly boards: readonly Titled[];
  readonly workspace: Workspace;
  /** The puzzles of the last text or file, if it held several. They stay, so that another can be tried. */
  readonly offer: Offer | null;
  readonly onOffer: (offer: Offer | null) => void;
  /** With the mode that suits what was opened, if anything was. */
  readonly onClose: (mode?: 'Play' | 'Edit') => void;
}

export function OpenDialog({
  isOpen,
  isAtBin,
  boards,
  workspace,
  offer,
  onOffer,
  onClose,
}: Props): JSX.Element {
  const [text, setText] = usePastedText();
  const [problem, setProblem] = useState<Error | null>(null);

  useEffect(() => {
    if (isAtBin) document.querySelector('.whole-bin')?.scrollIntoView();
  }, [isAtBin]);

  function take(titled: Titled, mode: 'Play' | 'Edit' = 'Play'): void {
    setProblem(null);
    workspace.open(titled, mode === 'Edit');
    onClose(mode);
  }
  function takeOrOffer(found: Titled | Offer): void {
    if ('puzzles' in found) onOffer(found);
    else take(found);
  }
  function tell(notice: Notice): void {
    setProblem(null);
    workspace.tell(notice);
    onClose();
  }
  function read(reading: Promise<Titled | Offer | Notice>): void {
    setProblem(null);
    onOffer(null);
    reading.then((found) => ('text' in found ? tell(found) : takeOrOffer(found))).catch(setProblem);
  }

  return (
    <Dialog title="Open a puzzle" isOpen={isOpen} onClose={() => onClose()}>
      <section>
        <h3>A new grid</h3>
        <NewPuzzle isWanted={isOpen} onMade={take} onBlank={(titled) => take(titled, 'Edit')} />
      </section>
      <PasteSection
        action="Open this text"
        remark="You can also drop a file on the page."
        text={text}
        problem={problem}
        offer={isOpen ? offer : null}
        onText={setText}
        onRead={() => read(fromText(text))}
        onFile={(file) => read(readFile(file))}
        onChoose={take}
      />
      <section>
        <h3>From the essay</h3>
        <div class="button-row">
          {boards.map((board) => (
            <Button key={board.title} onPress={() => take(board)}>
              {board.title}
            </Button>
          ))}
        </div>
      </section>
      {isOpen && (
        <SavedWork workspace={workspace} onClose={() => onClose()} onPuzzles={takeOrOffer} />
      )}
    </Dialog>
  );
}
