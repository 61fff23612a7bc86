import { digitsOf } from '../../../digits/digit-set.ts';
import { groupItem } from '../../../encode/encoding.ts';
import { tileItem, type Absorber } from '../../../encode/tiles.ts';
import { groupAt, setsOf } from '../../../puzzle/model.ts';
import { standingOf, type Standing } from '../../../xcc/standing.ts';
import { groupName } from '../../words/names.ts';
import { counted, inWords, strong } from '../../words/numbers.ts';
import { capitalised, prompt, say, type Sentence } from '../../words/sentence.ts';
import { braced } from '../../words/tiles.ts';
import { frameOfPicks, type Picks } from './cover-picks.ts';
import { coverStory, type CoverFrame } from './cover-story.ts';
import type { Story } from '../story.ts';
import type { Scene } from './tile-scene.ts';

/** A position, with the options that are on show as cards. */
export interface TileFrame extends CoverFrame {
  readonly cards?: readonly number[];
  /** Whether its option was tried, and is ruled out. */
  readonly isRefused?: boolean;
}

/** The first of the items that have the fewest options, which Algorithm C covers next. */
export function scarcestItem({ openOptions }: Standing): string | null {
  const [first] = [...openOptions].toSorted(([, one], [, other]) => one.length - other.length);
  return first?.[0] ?? null;
}

function opening({ naming }: Scene, frame: CoverFrame): TileFrame {
  const item = scarcestItem(frame.standing);
  if (item === null) return frame;
  const cards = frame.standing.openOptions.get(item) ?? [];
  const sentence = say`Algorithm C starts at the item with the fewest options: ${naming.item(item)} has ${cards.length === 0 ? 'none' : strong(inWords(cards.length))}.`;
  return { ...frame, item, cards, sentence };
}

function withCards({ problem, naming }: Scene, frame: CoverFrame): TileFrame {
  const { item, option, standing } = frame;
  if (item === undefined) return frame;
  if (option === undefined) return { ...frame, cards: [] };
  const before = standingOf(problem, standing.chosen.slice(0, -1));
  const cards = before.openOptions.get(item) ?? [];
  const name = naming.item(item);
  let lead = say`${capitalised(name)} has one option left.`;
  if (cards.length > 1)
    lead =
      cards[0] === option
        ? say`Guess the first of ${counted(cards.length, 'option')} for ${name}.`
        : say`Back up, and try the next option for ${name}.`;
  return { ...frame, cards, sentence: say`${lead} ${naming.taking(option, before, item)}` };
}

/** Algorithm C's search. Each step shows the options that the item being covered had. */
export function tileSearchStory(scene: Scene): Story<TileFrame> {
  const story = coverStory(scene.problem, scene.naming);
  return {
    ...story,
    frameAt: (step) => (step === 0 ? opening : withCards)(scene, story.frameAt(step)),
  };
}

/** A flag in the way is the reason given first, since it is the one that can be seen on the shelf. */
function whyRefused(
  { puzzle, meanings, naming }: Scene,
  { claims, blockedBy }: Standing,
  option: number,
): { item?: string; sentence: Sentence } {
  const meaning = meanings[option];
  for (const { group, set } of meaning.colourings) {
    const item = groupItem(group);
    const flagged = Number(claims.get(item)?.colour ?? set);
    if (flagged === set) continue;
    const run = groupName(puzzle, group);
    const sentence =
      meaning.kind === 'absorber' && meaning.absorbed === flagged
        ? say`An absorber must flag some other set, but the flag of ${run} is on ${braced(flagged)}. So its tiles are safe.`
        : say`That would flag ${braced(set)}, but the flag of ${run} is on ${braced(flagged)}. A run has only one colour.`;
    return { item, sentence };
  }
  const { item = '', by = option } = blockedBy[option] ?? {};
  return {
    item,
    sentence: say`That needs ${naming.item(item)}, which ${naming.option(by)} has taken.`,
  };
}

/** The position after a reader's own moves. */
export function playedFrame(scene: Scene, { chosen, refused }: Picks): TileFrame {
  const frame = frameOfPicks(scene.problem, scene.naming, { chosen, refused: null });
  const { standing, option } = frame;
  if (refused !== null)
    return {
      ...whyRefused(scene, standing, refused),
      title: 'Refused',
      standing,
      option: refused,
      cards: [refused],
      isRefused: true,
    };
  if (option === undefined)
    return {
      ...frame,
      sentence: prompt('Drag a tile to a cell or to the bin, or press one to see its options.'),
    };
  if (frame.item === undefined) return { ...frame, cards: [option] };
  // At a dead end the picture shows the move, and the words need only say what it has cost.
  const sentence = say`Now no option can cover ${scene.naming.item(frame.item)}.`;
  return { ...frame, cards: [option], sentence };
}

/** The absorbers of one run, by their places among the options. */
export function absorbersOfRun({ meanings }: Scene, group: number): Map<number, Absorber> {
  return new Map(
    meanings.flatMap((meaning, option) =>
      meaning.kind === 'absorber' && meaning.colourings[0].group === group
        ? [[option, meaning]]
        : [],
    ),
  );
}

/** Where the absorbers of one run leave it, when the reader has played nothing else. */
export function absorberFrame(scene: Scene, group: number, picks: Picks): TileFrame {
  const frame = playedFrame(scene, picks);
  if (frame.isRefused) return frame;
  const { standing, option, cards } = frame;
  const run = groupName(scene.puzzle, group);
  const played = absorbersOfRun(scene, group).get(option ?? -1);
  if (!played)
    return {
      standing,
      title: 'No colour yet',
      sentence: say`${capitalised(run)} has no flag yet. ${prompt('Drag any of its sets to the bin.')}`,
    };

  const [{ set }] = played.colourings;
  const stranded = digitsOf(set).find(
    (digit) => standing.openOptions.get(tileItem({ group, set, digit }))?.length === 0,
  );
  const isClear = standing.chosen.length === setsOf(groupAt(scene.puzzle, group)).length - 1;
  let news = isClear
    ? say`Only cells can take what is left.`
    : prompt('Drag another set after it.');
  if (stranded) news = say`But no cell can take that ${strong(stranded)}: a dead end.`;
  return {
    standing,
    option,
    cards,
    title: stranded ? 'Dead end' : 'The colour is set',
    sentence: say`An absorber tips ${braced(played.absorbed)} into the bin, and flags ${braced(set)}. ${news}`,
  };
}
