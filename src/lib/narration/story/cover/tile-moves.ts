import { digitsOf, setsHolding } from '../../../digits/digit-set.ts';
import { cellItem, groupItem } from '../../../encode/encoding.ts';
import { tileItem, type Absorber, type CellOption, type Tile } from '../../../encode/tiles.ts';
import { groupAt, groupsThrough, setsOf } from '../../../puzzle/model.ts';
import type { Standing } from '../../../xcc/standing.ts';
import { cellName, groupName } from '../../words/names.ts';
import { articleFor, counted, strong } from '../../words/numbers.ts';
import { capitalised, prompt, say, type Sentence } from '../../words/sentence.ts';
import { braced } from '../../words/tiles.ts';
import type { Scene } from './tile-scene.ts';

export type Meaning = CellOption | Absorber;

/** A cell, or where absorbers put their tiles. */
export type Goal = number | 'bin';

/** Tiles and where they go. A reader who is half way through a move has named only part of one. */
export interface Journey {
  readonly tiles: readonly Tile[];
  readonly goal?: Goal;
}

export function journeyOf(meaning: Meaning): Required<Journey> {
  if (meaning.kind === 'cell') {
    const { cell, digit, colourings } = meaning;
    return { goal: cell, tiles: colourings.map((colouring) => ({ ...colouring, digit })) };
  }
  const [set, [{ group }]] = [meaning.absorbed, meaning.colourings];
  return { goal: 'bin', tiles: digitsOf(set).map((digit) => ({ group, set, digit })) };
}

export function itemsOf({ tiles, goal }: Journey): string[] {
  return [...(typeof goal === 'number' ? [cellItem(goal)] : []), ...tiles.map(tileItem)];
}

/** Every option of the encoding that makes the journey, whether or not it is ruled out. */
export function optionsMaking({ problem, meanings }: Scene, journey: Journey): number[] {
  const items = itemsOf(journey);
  return [...meanings.keys()].filter(
    (option) =>
      (journey.goal !== 'bin' || meanings[option].kind === 'absorber') &&
      items.every((item) => problem.options[option].includes(item)),
  );
}

/** What comes of a move: an option to play or to refuse, cards to choose from, or no such option. */
export type Reply =
  | { readonly kind: 'option'; readonly option: number }
  | {
      readonly kind: 'cards' | 'miss';
      readonly cards: readonly number[];
      readonly sentence: Sentence;
    };

function whyNoOption(scene: Scene, { group, digit }: Tile, goal: Goal): Sentence {
  const { puzzle } = scene;
  const run = groupName(puzzle, group);
  if (goal === 'bin')
    return setsOf(groupAt(puzzle, group)).length === 1
      ? say`That is the only set of ${run}, so it has no absorber. Its tiles must go to cells.`
      : say`Absorbers are switched off, so no option takes tiles to the bin.`;
  const [cell, groups] = [cellName(puzzle, goal), groupsThrough(puzzle, goal)];
  if (!groups.includes(group)) return say`That tile belongs to ${run}, and ${cell} does not.`;
  const lacking = groups.find(
    (other) => setsHolding(setsOf(groupAt(puzzle, other)), digit).length === 0,
  );
  return lacking === undefined
    ? say`No option puts ${articleFor(digit)} ${strong(digit)} in ${cell}, which has a given digit.`
    : say`The cell would need ${articleFor(digit)} ${strong(digit)} from ${groupName(puzzle, lacking)} as well, and no set there has one.`;
}

/** Of some ruled-out options, the one that agrees with most flags: it is the one that was meant. */
function nearestMiss({ meanings }: Scene, { claims }: Standing, options: number[]): number {
  const clashes = (option: number): number =>
    meanings[option].colourings.filter(
      ({ group, set }) => (claims.get(groupItem(group))?.colour ?? String(set)) !== String(set),
    ).length;
  return options.reduce((best, option) => (clashes(option) < clashes(best) ? option : best));
}

function invitation(scene: Scene, journey: Journey, count: number): Sentence {
  const [options, item] = [strong(counted(count, 'option')), itemsOf(journey).at(0)];
  if (item === undefined)
    return say`The bin is open to ${options}. ${prompt('Choose a set to tip into it.')}`;
  if (journey.tiles.length === 0 || journey.goal === undefined)
    return say`${capitalised(scene.naming.item(item))} has ${options} left. ${count > 0 ? prompt('Press a card to play it.') : ''}`;
  const [{ group, set }] = journey.tiles;
  return journey.goal === 'bin'
    ? say`To take ${braced(set)}, an absorber must flag another set of ${groupName(scene.puzzle, group)}. ${prompt('Press a card to say which.')}`
    : say`That leaves ${options}, with the other tile from different sets. ${prompt('Press a card to say which.')}`;
}

/** Looks a move up among the encoding's options. Nothing else decides what is allowed. */
export function replyTo(scene: Scene, standing: Standing, journey: Journey): Reply {
  const { tiles, goal } = journey;
  const options = optionsMaking(scene, journey);
  const isWhole = tiles.length > 0 && goal !== undefined;
  if (isWhole && options.length === 0)
    return { kind: 'miss', cards: [], sentence: whyNoOption(scene, tiles[0], goal) };

  const played = options.find((option) => standing.chosen.includes(option));
  const item = itemsOf(journey).at(0);
  if (played !== undefined && item !== undefined)
    return {
      kind: 'cards',
      cards: [played],
      sentence: say`This option has taken ${scene.naming.item(item)}. ${prompt('Press its card to give it back.')}`,
    };

  const cards = options.filter(
    (option) => !standing.blockedBy[option] && !standing.chosen.includes(option),
  );
  if (isWhole && cards.length < 2)
    return { kind: 'option', option: cards.at(0) ?? nearestMiss(scene, standing, options) };
  return { kind: 'cards', cards, sentence: invitation(scene, journey, cards.length) };
}
