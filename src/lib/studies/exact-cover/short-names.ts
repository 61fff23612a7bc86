import { colourOf, itemOf, type CoverProblem, type Use } from '../../xcc/problem.ts';

const LONGEST_ITEM = 14;
const LONGEST_COLOUR = 10;

/** Cuts each long name at its end, or else its start, or else its middle: wherever that leaves no two alike. */
function shortener(all: readonly string[], longest: number): (name: string) => string {
  const names = [...new Set(all)];
  const keeping = (head: number): string[] =>
    names.map((name) => {
      const letters = [...name];
      if (letters.length <= longest) return name;
      return letters.toSpliced(head, letters.length - longest + 1, '…').join('');
    });
  const cuts = [longest - 1, 0, longest / 2].map(keeping);
  const short =
    cuts.find((cut) => new Set(cut).size === names.length) ??
    cuts[0].map((cut, index) => (cut === names[index] ? cut : `${cut} ${index + 1}`));
  return (name) => short[names.indexOf(name)];
}

/** The same problem, with names that a drawing has room for. */
export function withShortNames({ primary, secondary, options }: CoverProblem): CoverProblem {
  const item = shortener([...primary, ...secondary], LONGEST_ITEM);
  const colour = shortener(
    options.flat().flatMap((use) => colourOf(use) ?? []),
    LONGEST_COLOUR,
  );
  const shortened = (use: Use): Use =>
    typeof use === 'string' ? item(use) : [item(itemOf(use)), colour(use[1])];
  return {
    primary: primary.map(item),
    secondary: secondary.map(item),
    options: options.map((option) => option.map(shortened)),
  };
}
