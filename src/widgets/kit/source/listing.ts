import { excerpt } from '../prose/excerpt.ts';

/** A passage of the library's source, with the lines that a figure's steps can light. */
export interface Listing<Mark extends string = string> {
  /** From `src/lib`. */
  readonly file: string;
  readonly lines: readonly string[];
  /** The index in `lines` of each mark. */
  readonly marks: Readonly<Record<Mark, number>>;
  /** Whether any code has been left out. */
  readonly isAbridged?: boolean;
}

/** Some code that only one line holds: in the whole passage, or in one region of it. */
type Place = string | readonly [region: string, code: string];

interface Passage<Mark extends string> {
  readonly file: string;
  readonly regions: readonly string[];
  readonly marks: Readonly<Record<Mark, Place>>;
  /** Matches the statements that only report to a watcher. It needs the `g` flag. */
  readonly omits?: RegExp;
}

const OMITTED = '// omitted';

const isComment = (line: string): boolean => /^\s*(\/\/|\/?\*)/.test(line);

/** For an entry's `props`. It throws unless each mark finds one line, so no edit to the library can light a wrong one. */
export function listingOf<Mark extends string>(
  source: string,
  { file, regions, marks, omits }: Passage<Mark>,
): Listing<Mark> {
  const kept = omits ? source.replaceAll(omits, OMITTED) : source;
  const rows = regions
    .flatMap((region, index) =>
      [...(index > 0 ? [''] : []), ...excerpt(kept, region).split(/\r?\n/)].map((line) => ({
        region,
        line,
      })),
    )
    // The figure's sentence does the explaining, and room is short.
    .filter(({ line }) => !isComment(line));
  const found = Object.entries<Place>(marks).map(([mark, place]) => {
    const [within, code] = typeof place === 'string' ? [undefined, place] : place;
    const holding = rows.flatMap(({ region, line }, index) =>
      region === (within ?? region) && line.includes(code) ? [index] : [],
    );
    if (holding.length !== 1) throw new Error(`${holding.length} lines of ${file} hold “${code}”.`);
    return [mark, holding[0]];
  });
  return {
    file,
    lines: rows.map(({ line }) => line),
    marks: Object.fromEntries(found) as Record<Mark, number>,
    isAbridged: kept !== source,
  };
}
