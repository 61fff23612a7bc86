import type { JSX } from 'preact';
import { Dialog } from '../controls/Dialog.tsx';
import { earlierVersions } from './bin.ts';
import type { BinItem } from './bin-item.ts';
import { BinList, type Face } from './BinList.tsx';
import { savedWork } from './stores.ts';
import { useSavedWork } from './useSavedWork.ts';

interface Props {
  /** The key of the work whose versions are listed. */
  readonly origin: string;
  readonly faceOf: (record: string, origin: string) => Face;
  readonly onBringBack: (item: BinItem) => void;
  readonly onClose: () => void;
}

export function BinDialog({ origin, faceOf, onBringBack, onClose }: Props): JSX.Element {
  useSavedWork();
  return (
    <Dialog title="In the bin" isOpen onClose={onClose}>
      <section>
        <BinList
          items={earlierVersions(savedWork, origin)}
          faceOf={faceOf}
          onBringBack={(item) => (onBringBack(item), onClose())}
        />
      </section>
    </Dialog>
  );
}
