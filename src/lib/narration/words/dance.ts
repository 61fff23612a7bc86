import {
  columnOf,
  isLinked,
  type DanceMoment,
  type Deed,
  type LinksState,
} from '../../xcc/dance.ts';
import { colourOf, itemOf, type CoverProblem } from '../../xcc/problem.ts';
import { describeStranded, type Naming } from './covers.ts';
import { counted, inWords } from './numbers.ts';
import { capitalised, list, plainText, say, type Phrase, type Sentence } from './sentence.ts';

export function itemNumbered({ primary, secondary }: CoverProblem, item: number): string {
  return [...primary, ...secondary][item - 1];
}

export function colourAt(problem: CoverProblem, option: number, item: number): string | undefined {
  const name = itemNumbered(problem, item);
  return colourOf(problem.options[option].find((use) => itemOf(use) === name) ?? name);
}

export function optionsIn(stack: readonly Deed[], verb: 'take' | 'hide'): number[] {
  return stack.flatMap((deed) => (deed.verb === verb ? [deed.option] : []));
}

export function describeDeed(problem: CoverProblem, naming: Naming, deed: Deed): string {
  const object = 'item' in deed ? itemNumbered(problem, deed.item) : naming.option(deed.option);
  return plainText(say`${deed.verb} ${object}`);
}

interface Step {
  readonly moment: DanceMoment & LinksState;
  /** The nodes that have moved since the step before, in order. */
  readonly moved: readonly number[];
  readonly coverCount: number;
}

export function describeDance(
  problem: CoverProblem,
  naming: Naming,
  { moment: { event, nodes, lengths, stack }, moved, coverCount }: Step,
): [title: string, sentence: Sentence] {
  const number = 'item' in event ? event.item : 0;
  const item = number > 0 ? naming.item(itemNumbered(problem, number)) : '';
  const option = 'option' in event ? naming.option(event.option) : '';
  const taken = optionsIn(stack, 'take');
  const optionAt = (node: number): number => nodes[node].option as number;
  const optionsAt = (some: readonly number[]): number[] => [...new Set(some.map(optionAt))];
  const titled = (verb: string, object: Phrase): string => plainText(say`${verb} ${object}`);
  const doing = (subjects: number[], one: string, many: string): Sentence =>
    capitalised(
      say`${naming.options?.(subjects) ?? list(subjects.map((each) => naming.option(each)))} ${subjects.length > 1 ? many : one}`,
    );

  const movers = optionsAt(moved);
  const news =
    moved.length === 0
      ? 'No node has to move.'
      : isLinked(nodes, moved[0])
        ? doing(movers, 'steps back in.', 'step back in, in that order.')
        : doing(movers, 'steps out of its other lists.', 'step out of their other lists.');
  const wish = (): Sentence => {
    const latest = taken[taken.length - 1];
    const colour = naming.colour(colourAt(problem, latest, number) ?? '');
    return capitalised(say`${naming.option(latest)} needs ${item} ${colour}.`);
  };
  const neighbours = (node: number): Sentence => {
    const ends = [...new Set([nodes[node].up, nodes[node].down])];
    return list(ends.map((end) => (end === number ? 'the head' : naming.option(optionAt(end)))));
  };

  switch (event.type) {
    case 'start':
      return [
        'The start',
        say`Each item heads a list, with a node for every option that uses it. Nothing has moved yet.`,
      ];
    case 'choose':
      return [
        titled('Choose', item),
        say`No primary item still to cover has a shorter list than ${item}, with ${counted(lengths[number], 'option')}.`,
      ];
    case 'stuck':
      return [
        'Dead end',
        say`${describeStranded(naming, [itemNumbered(problem, number)])} Its head links only to itself. Back up.`,
      ];
    case 'cover':
      return [
        titled('Cover', item),
        lengths[number] === 0
          ? say`Cover ${item}. Its list is empty already, so there is nothing to hide.`
          : say`Go down the list for ${item}, and hide each option from any other lists that it is in.`,
      ];
    case 'covered':
      return [titled('Cover', item), say`Cover ${item}, leaving its own list as it is. ${news}`];
    case 'purify':
      return [
        titled('Purify', item),
        say`${wish()} Go down its list, tick the options that agree, and hide the rest.`,
      ];
    case 'purified': {
      const agreeing = optionsAt(columnOf(nodes, number).filter((node) => nodes[node].isAgreed));
      const ticks = agreeing.length > 0 ? say` ${doing(agreeing, 'agrees.', 'agree.')}` : '';
      return [titled('Purify', item), say`${wish()}${ticks} ${news}`];
    }
    case 'out':
      return [
        titled('Hide', option),
        say`${capitalised(option)} steps out of the list for ${item}, which links past it. It still points to ${neighbours(event.node)}.`,
      ];
    case 'in':
      return [
        titled('Unhide', option),
        say`${capitalised(option)} is on top of the stack. It follows its own links to ${neighbours(event.node)}, and is back in the list for ${item}.`,
      ];
    case 'uncovered':
      return [
        titled('Uncover', item),
        say`${moved.length > 0 ? say`${news} ` : ''}${capitalised(item)} is in play again.`,
      ];
    case 'unpurified':
      return [
        titled('Unpurify', item),
        say`${moved.length > 0 ? say`${news} ` : ''}${capitalised(item)} may have any colour again.`,
      ];
    case 'take': {
      const others = problem.options[event.option].length - 1;
      const agreed = nodes.filter((node) => node.option === event.option && node.isAgreed);
      const ticks = list(agreed.map((node) => naming.item(itemNumbered(problem, node.item))));
      const rest =
        others === 0
          ? 'It has no other item.'
          : agreed.length === others
            ? say`It is ticked for ${ticks}, so there is nothing more to do.`
            : `Now see to its other ${others === 1 ? 'item' : `${inWords(others)} items`}.`;
      return [titled('Take', option), say`Try ${option}, the next in the chosen list. ${rest}`];
    }
    case 'taken':
      return [titled('Take', option), say`Try ${option}. ${news}`];
    case 'untaken':
      return [
        titled('Give back', option),
        say`Give back ${option}. ${moved.length > 0 ? news : 'The links are just as they were before it was tried.'}`,
      ];
    case 'found':
      return [
        'An exact cover',
        say`${doing(taken, 'covers', 'cover')} every primary item. Note that down, and back up to look for more.`,
      ];
    case 'cut':
      return [
        'Cut short',
        say`The search goes on, but the record of its moves stops here, with ${counted(coverCount, 'cover')} found so far.`,
      ];
    case 'end':
      return [
        'All undone',
        say`The search has found ${counted(coverCount, 'cover')}, and every link is back where it began.`,
      ];
  }
}
