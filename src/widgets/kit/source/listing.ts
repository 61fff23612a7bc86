import { excerpt } from '../prose/excerpt.ts';

/** A passage of the library's source, with the lines that a figure's steps can light. */
export interface Listing<Mark extends string = string> {
  /** From `src/lib`. */
  readonly file: string;
  readonly lines: readonly string[];
  /** The index in `lines` of each mark. */
  readonly marks: Readonly<Record<Mark, number>>;
}

interface Passage<Mark extends string> {
  readonly file: string;
  readonly regions: readonly string[];
  /** For each mark, some code that only its line holds. */
  readonly marks: Readonly<Record<Mark, string>>;
}

const isComment = (line: string): boolean => /^\s*(\/\/|\/?\*)/.test(line);

/** For an entry's `props`. It throws unless each mark finds one line, so no edit to the library can light a wrong one. */
export function listingOf<Mark extends string>(
  source: string,
  { file, regions, marks }: Passage<Mark>,
): Listing<Mark> {
  const lines = regions
    .map((region) => excerpt(source, region))
    .join('\n\n')
    .split(/\r?\n/)
    // The figure's sentence does the explaining, and room is short.
    .filter((line) => !isComment(line));
  const found = Object.entries<string>(marks).map(([mark, code]) => {
    const holding = [...lines.keys()].filter((index) => lines[index].includes(code));
    if (holding.length !== 1) throw new Error(`${holding.length} lines of ${file} hold “${code}”.`);
    return [mark, holding[0]];
  });
  return { file, lines, marks: Object.fromEntries(found) as Record<Mark, number> };
}
