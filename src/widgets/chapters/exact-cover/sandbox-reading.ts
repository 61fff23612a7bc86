import { readCoverText, type CoverReading } from '../../../lib/formats/dlx.ts';
import { attempt, PuzzleError } from '../../../lib/formats/source.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { lengthRefusal } from '../../kit/reading/long-text.ts';

export const LONGEST_TEXT = 1_000_000;
const MOST_COLUMNS = 30;
const MOST_ROWS = 60;

export function readTyped(text: string): CoverReading | PuzzleError {
  const refusal = lengthRefusal(text.length, LONGEST_TEXT);
  if (!refusal) return attempt(() => readCoverText(text));
  const lines = text.slice(0, LONGEST_TEXT).split('\n');
  const end = { text: '', line: lines.length, column: lines[lines.length - 1].length + 1 };
  return new PuzzleError(refusal, end);
}

/** Why a problem is not drawn as a matrix. Null if it can be. */
export function matrixRefusal({ problem, optionLines }: CoverReading): string | null {
  const items = problem.primary.length + problem.secondary.length;
  if (items <= MOST_COLUMNS && optionLines.length <= MOST_ROWS) return null;
  return `With ${counted(items, 'item')} and ${counted(optionLines.length, 'option')}, this is too large to draw as a matrix. The limit is ${MOST_COLUMNS} items and ${MOST_ROWS} options.`;
}
