const DECLARATION = /^([\p{L}_][\p{L}\p{M}\p{N}_\s,]*)[:：](.*)/u;
const CONSTRAINT =
  /^[\p{L}\p{M}\p{N}\s_+*(),|!¬−×-]+[=<>≠≤≥∈]+\s*[^\s=<>]|^(all_?)?diff(erent)?\s*\(|^\w+ in [{\d]/iu;
const TELLING = /!=|[≠∈{]|\d\.\.|diff/i;
const NAME = /[\p{L}\p{M}\p{N}_]+/gu;
/** Two or more digits, dots or backslashes, and no word or sum. */
const isGridRow = (line: string): boolean =>
  !/\p{L}{2}|[+=<>≠≤≥(]|^\p{L}.*:/u.test(line) && /[\d.\\].*[\d.\\]/.test(line);

/**
 * Whether a text is meant as a constraint problem, even a faulty one. A grid's headings may look like
 * declarations, as “Level: easy” does, but no constraint goes on to use them.
 */
export function looksLikeConstraints(text: string): boolean {
  if (!/[:：=<>≠≤≥∈(]|\bin\b/.test(text)) return false;
  const all = text.split(/[\r\n]+/).map((line) => line.trim());
  const lines = all
    .map((line) => line.replace(/(^%|#|\/\/|\S?\bhttps?:).*/, ''))
    .filter((line) => line !== '');
  const declarations = lines
    .map((line) => DECLARATION.exec(line))
    .filter((match) => match !== null);
  const constraints = lines.filter((line) => CONSTRAINT.test(line));
  const names = new Set(declarations.flatMap((match) => match[1].match(NAME) ?? []));
  if (constraints.some((line) => line.match(NAME)?.some((name) => names.has(name)))) return true;
  if (all.some(isGridRow)) return false;
  if (declarations.some((match) => /^[\s{[-]*\d+\s*\.\./.test(match[2]))) return true;
  // A colour in DLX text, as in `bulb:red`, has no space after its colon.
  const spaced = declarations.filter((match) => /^\s/.test(match[2]));
  // With no names declared, equations alone may be a Kakuro's sums, or prose.
  const isTelling = spaced.length > 0 || constraints.some((line) => TELLING.test(line));
  return isTelling && 2 * (spaced.length + constraints.length) > lines.length;
}
