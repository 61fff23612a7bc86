import type { JSX } from 'preact';
import { Button } from '../kit/controls/Button.tsx';
import { SaveNotice } from '../kit/documents/SaveNotice.tsx';
import { NOT_LOADED } from '../kit/lazy.tsx';
import type { Workspace } from './useWork.ts';

interface Props {
  readonly workspace: Workspace;
  readonly hasFailedToLoad: boolean;
  readonly onOpenBin: () => void;
}

export function Notices({
  workspace: { notice, saved, tell, open },
  hasFailedToLoad,
  onOpenBin,
}: Props): JSX.Element {
  const original = notice?.original;
  const told = notice && (
    <p class="lab-notice">
      <span class={notice.isProblem ? 'problem' : undefined}>{notice.text}</span>
      {original && <Button onPress={() => open(original, true)}>Open the original</Button>}
      <Button class="quiet" onPress={() => tell(null)}>
        Dismiss
      </Button>
    </p>
  );
  return (
    <>
      <div role="alert">
        {notice?.isProblem && told}
        {hasFailedToLoad && <p class="lab-notice problem">{NOT_LOADED}</p>}
      </div>
      {saved && (
        <SaveNotice
          saved={saved}
          advice="Use Share to keep it."
          onOpenBin={onOpenBin}
          onMakeRoom={onOpenBin}
        />
      )}
      <div aria-live="polite">{!notice?.isProblem && told}</div>
    </>
  );
}
