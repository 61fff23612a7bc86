export function download(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
}

/** Work that was opened from a file has that file's name as its title. */
const OLD_ENDING = /\.(kakuro|txt|pzprv3|csv|tsv|(lesson\.)?json)$/i;
const NOT_IN_NAMES = /[\p{Cc}\p{Cs}\p{Bidi_Control}\s"*/:<>?\\|]+/gu;
/** File systems allow 255 in all. This leaves room for details, the ending and a browser's “(1)”. */
const TITLE_BYTES = 150;

/** The name of a download: its title as nearly as a file can have it, then any details in brackets. */
export function fileName(title: string, ending: string, details: readonly string[] = []): string {
  const tidy = (text: string): string =>
    text.replace(NOT_IN_NAMES, ' ').replace(/^[. ]+|[. ]+$/g, '');
  const whole = tidy(title.replace(OLD_ENDING, ''));
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(TITLE_BYTES));
  const stem = tidy(whole.slice(0, read)) || 'Untitled';
  return `${stem}${details.length > 0 ? ` (${tidy(details.join(', '))})` : ''}.${ending}`;
}
