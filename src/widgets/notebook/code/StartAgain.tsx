import type { JSX } from 'preact';
import { Button } from '../../kit/controls/Button.tsx';
import { earlierVersions } from '../../kit/documents/bin.ts';
import type { SavedDocument } from '../../kit/documents/saved-document.ts';
import { useSavedWork } from '../../kit/documents/useSavedWork.ts';

interface Props {
  readonly saved?: SavedDocument<string>;
  readonly onStartAgain: () => void;
  readonly onOpenBin: () => void;
}

/** Start again, and the ways back from it. */
export function StartAgain({ saved, onStartAgain, onOpenBin }: Props): JSX.Element {
  useSavedWork();
  const versions = saved ? earlierVersions(saved.store, saved.key) : [];
  const latest = saved?.holdsWork ? undefined : versions.at(0);
  return (
    <>
      <Button
        class="quiet"
        disabled={!saved?.holdsWork && !latest}
        onPress={() => (latest ? saved?.bringBack(latest) : onStartAgain())}
      >
        {latest ? 'Bring my code back' : 'Start again'}
      </Button>
      {versions.length > (latest ? 1 : 0) && (
        <Button class="quiet" onPress={onOpenBin}>
          Open the bin
        </Button>
      )}
    </>
  );
}
