import { readStored } from '../../lib/formats/stored.ts';
import { counted } from '../../lib/narration/words/numbers.ts';
import { Thumbnail } from '../kit/board/Thumbnail.tsx';
import type { Changes } from '../kit/catalogue/entry.ts';
import { BinDialog } from '../kit/documents/BinDialog.tsx';
import { excerptOf, type Face } from '../kit/documents/BinList.tsx';
import { ask } from './ask.ts';
import type { FigurePersistence } from './figure-persistence.ts';

/** A version is known by the reader's puzzle or text. Other fields mean something only to a view. */
function looksOf({ own, pasted, typed, text, edits }: Changes): Omit<Face, 'title'> {
  const grid = own ?? pasted;
  const puzzle = typeof grid === 'string' ? readStored(grid) : undefined;
  const words = typed ?? text;
  const details = [
    puzzle ? counted(puzzle.cells.length, 'cell') : typeof words === 'string' && excerptOf(words),
    Array.isArray(edits) && edits.length > 0 && 'changed clues',
  ];
  return {
    detail: details.filter(Boolean).join(' · '),
    picture: puzzle && <Thumbnail puzzle={puzzle} />,
  };
}

export function figureFace(title: string, record: string): Face {
  try {
    return { title, ...looksOf((JSON.parse(record) as { changes: Changes }).changes) };
  } catch {
    return { title, detail: 'cannot be read' };
  }
}

export function openBinOf(persistence: FigurePersistence, title: string): Promise<void> {
  return ask((onClose) => (
    <BinDialog
      origin={persistence.origin}
      faceOf={(record) => figureFace(title, record)}
      onBringBack={(item) => persistence.bringBack(item)}
      onClose={onClose}
    />
  ));
}
