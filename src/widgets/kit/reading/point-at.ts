import { PuzzleError } from '../../../lib/formats/source.ts';

/** Selects the character that an error names, if it names one. */
export function pointAt(error: unknown, box: HTMLTextAreaElement | null): void {
  if (!box || !(error instanceof PuzzleError)) return;
  const lines = box.value.split('\n');
  const offset = lines
    .slice(0, error.line - 1)
    .reduce((sum, earlier) => sum + earlier.length + 1, error.column - 1);
  // Typing over a selected line break would join two rows.
  box.setSelectionRange(offset, box.value[offset] === '\n' ? offset : offset + 1);
  box.focus();
  box.scrollTop = (box.scrollHeight * (error.line - 2)) / lines.length;
}
