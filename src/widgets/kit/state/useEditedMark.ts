import { useEffect, useRef } from 'preact/hooks';
import { editedFigures } from '../page/channel.ts';
import { useHost } from './host.ts';

/** Tells the prose about a figure that it no longer shows the puzzle described. */
export function useEditedMark(isEdited: boolean, restore: () => void): void {
  const { id, isStaged } = useHost();
  const latest = useRef(restore);
  latest.current = restore;
  useEffect(() => {
    if (isStaged) return;
    editedFigures.set({
      ...editedFigures.value,
      [id]: isEdited ? () => latest.current() : undefined,
    });
  }, [id, isStaged, isEdited]);
}
