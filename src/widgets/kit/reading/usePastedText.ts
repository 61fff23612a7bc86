import { useState } from 'preact/hooks';
import { SITE_PREFIX, tabStorage } from '../state/storage.ts';

const KEY = `${SITE_PREFIX}pasted`;

/** The text in a dialog's paste box, which outlasts the dialog and a reload. */
export function usePastedText(): [string, (text: string) => void] {
  const [text, setText] = useState(() => tabStorage.read(KEY) ?? '');
  return [text, (next) => (tabStorage.write(KEY, next), setText(next))];
}
