import { savedWork } from '../../kit/documents/stores.ts';
import { notOpened, textOfFile } from '../../kit/reading/file-text.ts';
import { isBackup, MOST_BACKUP_BYTES, restore } from './backup.ts';
import type { Titled } from '../../kit/saved/opening.ts';
import { fromText, type Offer } from '../../kit/reading/read-text.ts';
import type { Notice } from '../useWork.ts';

/** A puzzle to open, several to choose among or, for a file of saved work, what became of it. */
export async function readFile(file: File): Promise<Titled | Offer | Notice> {
  try {
    if (!isBackup(await file.slice(0, 100).text()))
      return await fromText(await textOfFile(file), file.name);
    if (file.size > MOST_BACKUP_BYTES)
      throw new Error(`It is over the limit of ${MOST_BACKUP_BYTES / 1e6} MB for saved work.`);
    return restore(savedWork, await file.text());
  } catch (error) {
    throw notOpened(file, error);
  }
}
