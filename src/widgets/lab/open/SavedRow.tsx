import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Thumbnail } from '../../kit/board/Thumbnail.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { dateOf } from '../../kit/documents/BinList.tsx';
import { describeProgress } from '../../kit/saved/progress.ts';
import { PUZZLES, workIfWhole, type Listed } from '../../kit/saved/storage.ts';

interface Props {
  readonly saved: Listed;
  readonly isOpen: boolean;
  readonly onOpen: () => void;
  readonly onDelete: () => void;
}

export function SavedRow({ saved, isOpen, onOpen, onDelete }: Props): JSX.Element {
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
