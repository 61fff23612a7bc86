import { colourOf, itemOf, type CoverProblem } from '../../xcc/problem.ts';
import { standingOf, type Standing } from '../../xcc/standing.ts';
import { counted, strong } from './numbers.ts';
import { capitalised, join, list, say, type Phrase, type Sentence } from './sentence.ts';

/** How to speak of one problem's items and options. */
export interface Naming {
  item(item: string): Phrase;
  option(option: number): Phrase;
  /** Several together, if there is a shorter way than a list. */
  options?(options: readonly number[]): Phrase;
  colour(colour: string): Phrase;
  /** What taking an option does, from the position before it. `mentioned` is an item just spoken of. */
  taking(option: number, before: Standing, mentioned?: string): Sentence;
}

/** For a problem whose items and options have everyday names. */
export function plainNaming(problem: CoverProblem, optionNames: readonly string[]): Naming {
  const option = (index: number): Phrase => strong(optionNames[index]);
  return {
    item: (item) => (problem.primary.includes(item) ? item : `the ${item}`),
    option,
    colour: (colour) => colour,
    taking(index, before) {
      const after = standingOf(problem, [...before.chosen, index]);
      const uses = problem.options[index];
      const lost = [...problem.options.keys()].filter(
        (other) => after.blockedBy[other] && !before.blockedBy[other],
      );
      const byColour = lost.filter((other) => after.blockedBy[other]?.colour !== undefined);
      const byUse = lost.filter((other) => !byColour.includes(other));
      const covered = list(
        uses.filter((use) => colourOf(use) === undefined).map((use) => this.item(itemOf(use))),
      );
      const colourings = uses
        .filter((use) => colourOf(use) !== undefined)
        .map((use) => {
          const [item, colour] = [this.item(itemOf(use)), colourOf(use) ?? ''];
          if (before.claims.has(itemOf(use))) return say`It agrees that ${item} is ${colour}.`;
          return say`It makes ${item} ${colour}${byColour.length > 0 ? say`, which does not suit ${list(byColour.map(option))}` : ''}.`;
        });
      return join([
        say`${capitalised(option(index))} takes ${covered}${byUse.length > 0 ? say`, which rules out ${list(byUse.map(option))}` : ''}.`,
        ...colourings,
      ]);
    },
  };
}

/** Null if the option is chosen or still open. */
export function describeBlock(
  problem: CoverProblem,
  naming: Naming,
  standing: Standing,
  option: number,
): Sentence | null {
  const claim = standing.blockedBy[option];
  if (!claim) return null;
  const wanted = colourOf(problem.options[option].find((use) => itemOf(use) === claim.item) ?? '');
  const [item, claimant] = [naming.item(claim.item), naming.option(claim.by)];
  return claim.colour !== undefined && wanted !== undefined
    ? say`It needs ${item} to be ${naming.colour(wanted)}, but ${claimant} has made it ${naming.colour(claim.colour)}.`
    : say`It needs ${item}, which ${claimant} has taken.`;
}

export function describeStranded(naming: Naming, items: readonly string[]): Sentence {
  const others = items.length > 1 ? `, or ${counted(items.length - 1, 'other item')}` : '';
  return say`No option is left that could cover ${naming.item(items[0])}${others}.`;
}
