import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BinDialog } from '../kit/documents/BinDialog.tsx';
import type { BinItem } from '../kit/documents/bin-item.ts';
import { SaveNotice } from '../kit/documents/SaveNotice.tsx';
import { fragmentOfSaved, lessonFace, LESSONS } from './storage.ts';
import type { Drafting } from './useDraft.ts';

/** Says why the lesson in the editor is not saved, or that its other version is in the bin. */
export function DraftNotice({ saved }: Pick<Drafting, 'saved'>): JSX.Element {
  const [showsBin, setShowsBin] = useState(false);
  const bringBack = (item: BinItem): void =>
    location.assign(fragmentOfSaved(LESSONS.bringBack(item)));
  return (
    <>
      <SaveNotice
        saved={saved}
        advice="Use Share to keep a file or a link."
        onOpenBin={() => setShowsBin(true)}
      />
      {showsBin && (
        <BinDialog
          origin={saved.key}
          faceOf={lessonFace}
          onBringBack={bringBack}
          onClose={() => setShowsBin(false)}
        />
      )}
    </>
  );
}
