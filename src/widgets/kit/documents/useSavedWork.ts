import { useLayoutEffect, useState } from 'preact/hooks';
import { savedWork } from './stores.ts';

/** Draws again whenever saved work changes. Undefined at first, since the page was built without it. */
export function useSavedWork(): number | undefined {
  const [revision, setRevision] = useState<number>();
  useLayoutEffect(() => savedWork.revision.watch(setRevision), []);
  return revision;
}
