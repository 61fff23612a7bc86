import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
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

/** Opens the Lab at the whole bin. */
export const BIN_FRAGMENT = '#bin';

interface Props {
  readonly saved: Pick<
    SavedDocument<unknown>,
    'condition' | 'holdsWork' | 'save' | 'dismissRivals'
  >;
  /** How else the work can be kept, as a sentence. */
  readonly advice: string;
  readonly onOpenBin: () => void;
  /** For a page that can delete work itself. */
  readonly onMakeRoom?: () => void;
}

/** Says why the work on show is not saved, or that it had a rival. While storage refuses the work, leaving the page asks first. */
export function SaveNotice({ saved, advice, onOpenBin, onMakeRoom }: Props): JSX.Element | null {
  const { status, hasRival } = useStore(saved.condition);
  const isRefused = status === 'full' || status === 'blocked';
  useEffect(() => {
    if (!isRefused) return undefined;
    const askFirst = (event: Event): void => void (saved.holdsWork && event.preventDefault());
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [saved, isRefused]);
  if (status === 'saved' && !hasRival) return null;
  return (
    <div class="save-notice screen-only" role="alert">
      {status !== 'saved' && (
        <p>
          <span class="problem">
            {isRefused ? `${UNSAVED[status]} ${advice}` : UNSAVED[status]}
          </span>
          {!isRefused && <Button onPress={saved.save}>Save this one</Button>}
          {status === 'full' &&
            (onMakeRoom ? (
              <Button onPress={onMakeRoom}>Make room</Button>
            ) : (
              <a href={`lab.html${BIN_FRAGMENT}`} target="_blank">
                Make room in the Lab
              </a>
            ))}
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
