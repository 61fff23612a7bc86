import { readPuzzles } from '../../../lib/formats/parse.ts';
import { quote } from '../../../lib/formats/source.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { checkShowable } from '../board/too-large.ts';
import { LINK_NAME, type Titled } from '../saved/opening.ts';
import { readLink } from '../saved/read-link.ts';
import { notOpened, textOfFile } from './file-text.ts';

/** Several puzzles, for the reader to choose among. */
export interface Offer {
  /** Some may be too large to show. */
  readonly puzzles: readonly Puzzle[];
  /** A sentence on the lines that were skipped, if any were. */
  readonly note?: string;
  readonly fileName?: string;
}

const MOST_QUOTED = 2;

function describeSkipped(skipped: readonly { line: number; text: string }[]): string {
  const quoted = skipped
    .slice(0, MOST_QUOTED)
    .map(({ line, text }) => `line ${line} (${quote({ text: text.trim(), line, column: 1 })})`);
  const others = skipped.length - quoted.length;
  const parts = others > 0 ? [...quoted, counted(others, 'other line')] : quoted;
  return `Skipped ${new Intl.ListFormat('en-GB').format(parts)}.`;
}

export function titledOf({ puzzles, note, fileName }: Offer, index: number): Titled {
  const puzzle = puzzles[index];
  if (puzzles.length === 1) return { title: fileName ?? 'Pasted puzzle', puzzle, note };
  const title = fileName ? `Puzzle ${index + 1} of ${fileName}` : `Pasted puzzle ${index + 1}`;
  return { title, puzzle };
}

/** Reads any puzzle format, or one of the Lab's own links. Fails, with the cause, if it cannot. */
export async function fromText(text: string, fileName?: string): Promise<Titled | Offer> {
  const [, link] = new RegExp(`^\\s*[^\\s#]*#${LINK_NAME}=(\\S*)\\s*$`).exec(text) ?? [];
  if (link !== undefined) return readLink(link);
  const { puzzles, skipped } = readPuzzles(text);
  const note = skipped.length > 0 ? describeSkipped(skipped) : undefined;
  const offer = { puzzles, note, fileName };
  if (puzzles.length > 1) return offer;
  checkShowable(puzzles[0]);
  return titledOf(offer, 0);
}

export async function fromFile(file: File): Promise<Titled | Offer> {
  try {
    return await fromText(await textOfFile(file), file.name);
  } catch (error) {
    throw notOpened(file, error);
  }
}
