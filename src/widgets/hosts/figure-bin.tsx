import type { Changes } from '../kit/catalogue/entry.ts';
import { BinDialog } from '../kit/documents/BinDialog.tsx';
import type { Face } from '../kit/documents/BinList.tsx';
import { counted } from '../../lib/narration/words/numbers.ts';
import { ask } from './ask.ts';
import type { Keeper } from './keeper.ts';

const LONGEST_EXCERPT = 60;

/** The reader's text, if they typed any. A figure's other fields mean something only to its view. */
function detailOf({ own, typed, pasted, text, edits }: Changes): string | undefined {
  const words = [own, pasted, typed, text].find((each) => typeof each === 'string');
  const line = words?.replaceAll(/\s+/g, ' ').trim() ?? '';
  return [
    line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT)}…` : line,
    Array.isArray(edits) && edits.length > 0 ? counted(edits.length, 'changed clue') : '',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function figureFace(title: string, record: string): Face {
  try {
    return { title, detail: detailOf((JSON.parse(record) as { changes: Changes }).changes) };
  } catch {
    return { title, detail: 'cannot be read' };
  }
}

export function openBinOf(keeper: Keeper, title: string): Promise<void> {
  return ask((onClose) => (
    <BinDialog
      origin={keeper.origin}
      faceOf={(record) => figureFace(title, record)}
      onBringBack={(item) => keeper.bringBack(item)}
      onClose={onClose}
    />
  ));
}
