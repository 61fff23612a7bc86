import { range } from '../digits/clue.ts';
import { numberItems, type CoverProblem, type Option } from '../xcc/problem.ts';
import { BAR, COMMENT, keptAsNames, OTHER_COMMENT } from './dlx.ts';

/** Printable ASCII, without the space, the colon and the bar. */
const NAME = /^[!-9;-{}~]{1,8}$/;

/** Each character that can be a colour, the most readable first. */
export const COLOURS: readonly string[] = [
  ...new Set([
    ...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789',
    ...String.fromCharCode(...range(33, 126)),
  ]),
].filter((character) => NAME.test(character));

export function itemLineOf(primary: readonly string[], secondary: readonly string[]): string {
  return [...primary, ...(secondary.length > 0 ? [BAR, ...secondary] : [])].join(' ');
}

export function optionLineOf(option: Option): string {
  return option.map((use) => (typeof use === 'string' ? use : use.join(':'))).join(' ');
}

/** Keeps the names that fit, and numbers the others. */
function shortNames(items: readonly string[]): Map<string, string> {
  const taken = new Set(items);
  let number = 0;
  function unused(): string {
    while (taken.has(`i${++number}`));
    return `i${number}`;
  }
  const fits = (item: string): boolean =>
    NAME.test(item) && !COMMENT.test(item) && !OTHER_COMMENT.test(item);
  return new Map(items.map((item) => [item, fits(item) ? item : unused()]));
}

/** Colours are only compared within an item, so each item can use every character afresh. */
function shortColours(item: string, colours: readonly string[]): Map<string, string> {
  if (colours.length > COLOURS.length)
    throw new RangeError(
      `The item “${item}” has ${colours.length} colours, and DLX text holds ${COLOURS.length} for one item.`,
    );
  const doFit = colours.every((colour) => COLOURS.includes(colour));
  return new Map(colours.map((colour, index) => [colour, doFit ? colour : COLOURS[index]]));
}

/** DLX text within Knuth's limits, with items and options in order. Throws `RangeError` if it cannot fit. */
export function formatCoverProblem(problem: CoverProblem): string {
  const { primary, secondary, options } = problem;
  const names = shortNames([...numberItems(problem).keys()]);
  if (primary.length === 0) throw new RangeError('DLX text needs at least one primary item.');

  const used = new Map(secondary.map((item) => [item, new Set<string>()]));
  for (const option of options)
    for (const use of option) if (typeof use !== 'string') used.get(use[0])?.add(use[1]);
  const palettes = new Map([...used].map(([item, set]) => [item, shortColours(item, [...set])]));

  const nameOf = (item: string): string => names.get(item) ?? item;
  const shortened = (option: Option): Option =>
    option.map((use) =>
      typeof use === 'string'
        ? nameOf(use)
        : [nameOf(use[0]), palettes.get(use[0])?.get(use[1]) ?? use[1]],
    );
  const itemLine = itemLineOf(primary.map(nameOf), secondary.map(nameOf));
  return keptAsNames(`${[itemLine, ...options.map(shortened).map(optionLineOf)].join('\n')}\n`);
}
