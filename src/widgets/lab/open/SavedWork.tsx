import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../kit/controls/Button.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { savedWork } from '../../kit/documents/stores.ts';
import { useSavedWork } from '../../kit/documents/useSavedWork.ts';
import { download } from '../../kit/download.ts';
import type { Offer } from '../../kit/reading/read-text.ts';
import type { Titled } from '../../kit/saved/opening.ts';
import { listSaved, PUZZLES, workIfWhole, type Listed } from '../../kit/saved/storage.ts';
import type { Workspace, Notice } from '../useWork.ts';
import { Thumbnail } from '../../kit/board/Thumbnail.tsx';
import { dateOf } from '../../kit/documents/BinList.tsx';
import { describeProgress } from '../../kit/saved/progress.ts';
import { backupText } from './backup.ts';
import { readFile } from './read-file.ts';
import { WholeBin } from './WholeBin.tsx';
import './saved.css';

interface SavedRowProps {
  readonly saved: Listed;
  readonly isOpen: boolean;
  readonly onOpen: () => void;
  readonly onDelete: () => void;
}

function SavedRow({ saved, isOpen, onOpen, onDelete }: SavedRowProps): JSX.Element {
  const record = PUZZLES.recordOf(saved.id);
  const work = useMemo(() => workIfWhole(record), [record]);
  const title = (typeof saved.title === 'string' && saved.title) || 'Untitled';
  const isSaved = PUZZLES.savingOf(saved.id) === 'saved';
  const when = isSaved ? dateOf(Number(saved.savedAt) || 0) : 'not saved';
  return (
    <li>
      <Button class="saved-face" onPress={onOpen}>
        {work && <Thumbnail {...work.sheet} />}
        <span>
          {title}
          {isOpen && <em> (the one you have open)</em>}
          <small>{work ? `${describeProgress(work.sheet)} · ${when}` : 'cannot be read'}</small>
        </span>
      </Button>
      <Button class="quiet" label={`Delete: ${title}`} onPress={onDelete}>
        Delete
      </Button>
    </li>
  );
}

interface Props {
  readonly workspace: Workspace;
  readonly onClose: () => void;
  /** For a file that turns out to hold puzzles. */
  readonly onPuzzles: (found: Titled | Offer) => void;
}

function downloadAll(): void {
  const name = `cross-sums-work-${new Date().toISOString().slice(0, 10)}.json`;
  download(new Blob([backupText(savedWork)], { type: 'application/json' }), name);
}

/** The saved puzzles, the file that holds all saved work, and the bin. */
export function SavedWork({ workspace, onClose, onPuzzles }: Props): JSX.Element {
  useSavedWork();
  const [notice, tell] = useState<Notice | null>(null);
  const [justDeleted, setJustDeleted] = useState<string>();
  const rows = listSaved();

  function discard(id: string): void {
    PUZZLES.discard(id);
    setJustDeleted(PUZZLES.keyOf(id));
    if (id === workspace.id) workspace.leave();
  }

  const readBack = (file: File): void =>
    void readFile(file).then(
      (found) => ('text' in found ? tell(found) : onPuzzles(found)),
      (error: Error) => tell({ text: error.message, isProblem: true }),
    );

  return (
    <>
      <section>
        <h3>Saved in this browser</h3>
        {rows.length > 0 && (
          <p class="hint" role="status">
            {justDeleted && savedWork.read(justDeleted) === null
              ? 'Deleted. It is in the bin, below.'
              : 'Deleted puzzles go to the bin.'}
          </p>
        )}
        {rows.length > 0 && (
          <ul class="saved-list">
            {rows.map((saved) => (
              <SavedRow
                key={saved.id}
                saved={saved}
                isOpen={saved.id === workspace.id}
                onOpen={() => (workspace.resume(saved.id), onClose())}
                onDelete={() => discard(saved.id)}
              />
            ))}
          </ul>
        )}
        <p class="hint">
          A browser may clear what a site has saved: Safari does after a week without a visit. One
          file holds all your puzzles, figures, lessons and code. Reading it back overwrites
          nothing.
        </p>
        <div class="button-row">
          <Button secondClick="ignored" onPress={downloadAll}>
            Download all my work
          </Button>
          <FileButton onFile={readBack}>Read it back</FileButton>
        </div>
        <p class={notice?.isProblem ? 'problem' : 'hint'} role="status">
          {notice?.text}
        </p>
      </section>
      <WholeBin justDeleted={justDeleted} />
    </>
  );
}
