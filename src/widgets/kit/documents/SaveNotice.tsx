import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import { useStore } from '../useStore.ts';
import type { SavedDocument, SaveStatus } from './saved-document.ts';
import './save-notice.css';

const UNSAVED: Record<Exclude<SaveStatus, 'saved'>, string> = {
  full: 'This browser’s storage is full, so this is not saved.',
  blocked: 'This browser is not letting the page save, so this is not saved.',
  deleted: 'This has been deleted in another tab, so it is not saved.',
  unreadable: 'The saved version cannot be read here, so this one is not saved.',
};

export const MAKING_ROOM = 'To make room, empty the bin in the Lab’s Open window.';

interface Props {
  readonly saved: Pick<SavedDocument<unknown>, 'condition' | 'save' | 'dismissRivals'>;
  /** How else the work can be kept, as a sentence. */
  readonly advice: string;
  readonly onOpenBin: () => void;
}

/** Says why the work on show is not saved, or that it had a rival. Otherwise it draws nothing. */
export function SaveNotice({ saved, advice, onOpenBin }: Props): JSX.Element | null {
  const { status, hasRival } = useStore(saved.condition);
  if (status === 'saved' && !hasRival) return null;
  const isRefused = status === 'full' || status === 'blocked';
  return (
    <div class="save-notice screen-only" role="alert">
      {status !== 'saved' && (
        <p>
          <span class="problem">
            {[UNSAVED[status], isRefused ? advice : '', status === 'full' ? MAKING_ROOM : '']
              .join(' ')
              .trim()}
          </span>
          {!isRefused && <Button onPress={saved.save}>Save this one</Button>}
        </p>
      )}
      {hasRival && (
        <p>
          <span>There were two versions of this. The other is in the bin.</span>
          <Button onPress={() => (saved.dismissRivals(), onOpenBin())}>Open the bin</Button>
          <Button class="quiet" onPress={saved.dismissRivals}>
            Dismiss
          </Button>
        </p>
      )}
    </div>
  );
}
