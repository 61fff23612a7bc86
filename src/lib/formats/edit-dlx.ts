import { colourOf, itemOf, type Use } from '../xcc/problem.ts';
import { columnName } from './dlx-matrix.ts';
import { COMMENT, keptAsNames, readCoverText, type CoverReading } from './dlx.ts';
import { COLOURS, itemLineOf, optionLineOf } from './write-dlx.ts';

// Each edit rewrites only the lines that it must, so comments and spacing elsewhere survive.

/** What an edit leaves: the items, and the uses on each option line. One more row is a new option. */
interface Edited {
  readonly primary: readonly string[];
  readonly secondary: readonly string[];
  readonly rows: readonly (readonly Use[])[];
}

/** `changes` has the new text for some lines, by number. A line left with nothing is taken out. */
function withLines(text: string, changes: ReadonlyMap<number, string>): string {
  return text
    .split(/\r\n|\r|\n/)
    .flatMap((line, index) => {
      const change = changes.get(index + 1);
      if (change === undefined) return line;
      const comment = COMMENT.exec(line)?.[0].trim() ?? '';
      return `${change} ${comment}`.trim() || [];
    })
    .join('\n');
}

/** A matrix stays one until it has a secondary item, which only DLX text can say. */
function rewritten(text: string, reading: CoverReading, edit: Partial<Edited>): string {
  const { problem, itemLine, optionLines } = reading;
  const before = { ...problem, rows: optionLines.map(({ uses }) => uses) };
  const { primary, secondary, rows } = { ...before, ...edit };
  const staysMatrix = itemLine === null && secondary.length === 0;
  const lineOf = (uses: readonly Use[]): string =>
    staysMatrix ? primary.map((item) => Number(uses.includes(item))).join(' ') : optionLineOf(uses);

  const hasOtherItems = primary !== problem.primary || secondary !== problem.secondary;
  const changes = new Map<number, string>();
  optionLines.forEach(({ line, uses }, row) => {
    if (rows[row] !== uses || (itemLine === null && hasOtherItems))
      changes.set(line, lineOf(rows[row]));
  });
  if (hasOtherItems && !staysMatrix) {
    const names = itemLineOf(primary, secondary);
    if (itemLine === null) changes.set(optionLines[0].line, `${names}\n${lineOf(rows[0])}`);
    else changes.set(itemLine, names);
  }
  const changed = withLines(text, changes);
  const added = rows.slice(optionLines.length).map((uses) => `${lineOf(uses)}\n`);
  const whole = added.length > 0 ? `${changed.replace(/\n$/, '')}\n${added.join('')}` : changed;
  return staysMatrix ? whole : keptAsNames(whole);
}

/** After no use comes a plain one, then each colour that other options give the item, then a new one. */
function nextUse({ problem, optionLines }: CoverReading, row: number, item: string): Use | null {
  const isOfItem = (use: Use): boolean => itemOf(use) === item;
  const use = optionLines[row]?.uses.find(isOfItem);
  if (use === undefined) return item;
  if (problem.primary.includes(item)) return null;
  const others = new Set(
    optionLines.flatMap(({ uses }, at) => (at === row ? [] : uses.filter(isOfItem).map(colourOf))),
  );
  const cycle = [...new Set([undefined, ...others, COLOURS.find((each) => !others.has(each))])];
  const place = cycle.indexOf(colourOf(use));
  const colour = place < 0 ? undefined : cycle[place + 1];
  return colour === undefined ? null : [item, colour];
}

/** The text after a press on a square of its matrix. The row after the last starts a new option. */
export function withSquarePressed(text: string, row: number, item: string): string {
  const reading = readCoverText(text);
  const rows = reading.optionLines.map(({ uses }) => uses);
  const order = [...reading.problem.primary, ...reading.problem.secondary];
  const next = nextUse(reading, row, item);
  const others = (rows[row] ?? []).filter((use) => itemOf(use) !== item);
  rows[row] = [...others, ...(next ? [next] : [])].sort(
    (a, b) => order.indexOf(itemOf(a)) - order.indexOf(itemOf(b)),
  );
  return rewritten(text, reading, { rows });
}

/** Adds an item, named with the first letter that is free. */
export function withNewItem(text: string, kind: 'primary' | 'secondary'): string {
  const reading = readCoverText(text);
  const { problem } = reading;
  const taken = new Set([...problem.primary, ...problem.secondary]);
  let index = 0;
  while (taken.has(columnName(index))) index++;
  return rewritten(text, reading, { [kind]: [...problem[kind], columnName(index)] });
}

/** The item must not be the only primary one. */
export function withoutItem(text: string, item: string): string {
  const reading = readCoverText(text);
  const isKept = (use: Use): boolean => itemOf(use) !== item;
  return rewritten(text, reading, {
    primary: reading.problem.primary.filter(isKept),
    secondary: reading.problem.secondary.filter(isKept),
    rows: reading.optionLines.map(({ uses }) => (uses.every(isKept) ? uses : uses.filter(isKept))),
  });
}
