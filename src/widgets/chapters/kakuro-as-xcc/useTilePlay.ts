import { useMemo } from 'preact/hooks';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { tileItem, type Tile } from '../../../lib/encode/tiles.ts';
import type { TileFrame } from '../../../lib/narration/story/cover/absorber-story.ts';
import {
  itemsOf,
  journeyOf,
  optionsMaking,
  replyTo,
  type Goal,
  type Journey,
} from '../../../lib/narration/story/cover/tile-moves.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { capitalised, plainText } from '../../../lib/narration/words/sentence.ts';
import { braced } from '../../../lib/narration/words/tiles.ts';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';
import type { CardPlay } from './Hand.tsx';
import { deal, groupsOfJourney, tableOf, type Table } from './table.ts';

/** What the reader can do with the tiles, by dragging or by pressing one thing and then another. */
export interface TilePlay extends CardPlay {
  /** What has been pressed so far. */
  readonly held?: Journey;
  readonly nameOfItem: (item: string) => string;
  readonly onTile: (tile: Tile) => void;
  readonly onGoal: (goal: Goal) => void;
  readonly onMove: (tile: Tile, goal: Goal) => void;
  readonly onLetGo: () => void;
}

export function optionInWords({ puzzle, meanings, naming }: Scene, option: number): string {
  const colours = meanings[option].colourings.map(
    ({ group, set }) => `${plainText(groupName(puzzle, group))} ${braced(set)}`,
  );
  return `${plainText(capitalised(naming.option(option)))}, with ${colours.join(' and ')}`;
}

export const wholeSet = ({ group, set }: Tile): Tile[] =>
  digitsOf(set).map((digit) => ({ group, set, digit }));

interface Playing {
  readonly table: Table;
  readonly words: Pick<TileFrame, 'title' | 'sentence' | 'outcome'>;
  readonly play: TilePlay;
}

/** Turns presses and drops into options for `onOption`, which takes, gives back or refuses them. */
export function useTilePlay(
  scene: Scene,
  frame: TileFrame,
  onOption: (option: number) => void,
): Playing {
  const { standing } = frame;
  const [held, hold] = useStateResetBy<Journey, TileFrame>(frame);
  const resting = useMemo(() => tableOf(scene, frame), [scene, frame]);

  function onCard(option: number): void {
    hold(undefined);
    onOption(option);
  }
  function attempt(journey: Journey): void {
    const reply = replyTo(scene, standing, journey);
    if (reply.kind === 'option') onCard(reply.option);
    else hold(journey);
  }
  const onMove = (tile: Tile, goal: Goal): void =>
    attempt({ goal, tiles: goal === 'bin' ? wholeSet(tile) : [tile] });
  const isLoose = (tile: Tile): boolean => !standing.claims.has(tileItem(tile));

  const reply = useMemo(() => held && replyTo(scene, standing, held), [scene, standing, held]);
  function onTile(tile: Tile): void {
    const { tiles = [], goal } = held ?? {};
    if (tiles.some((each) => tileItem(each) === tileItem(tile))) return hold(undefined);
    if (goal === undefined || !isLoose(tile)) return hold({ tiles: [tile] });
    if (tiles.length === 0) return onMove(tile, goal);
    // The second tile of an option says which of the cards is meant.
    const both = { goal, tiles: [...tiles, tile] };
    if (optionsMaking(scene, both).length > 0) attempt(both);
    else hold({ tiles: [tile] });
  }
  function onGoal(goal: Goal): void {
    const tile = held?.goal === undefined ? held?.tiles.at(0) : undefined;
    if (tile && isLoose(tile)) onMove(tile, goal);
    else hold(held?.goal === goal ? undefined : { tiles: [], goal });
  }
  const play = {
    held,
    onCard,
    onTile,
    onGoal,
    onMove,
    onLetGo: () => hold(undefined),
    nameOf: (option: number) => optionInWords(scene, option),
    nameOfItem: (item: string) => plainText(capitalised(scene.naming.item(item))),
  };
  if (!held || !reply || reply.kind === 'option') return { table: resting, words: frame, play };

  const isMiss = reply.kind === 'miss';
  const cards = deal(scene, reply.cards, standing.chosen);
  const played = cards
    .filter(({ status }) => status === 'played')
    .map(({ meaning }) => journeyOf(meaning));
  const isWaiting =
    !isMiss && played.length === 0 && held.goal !== undefined && held.tiles.length > 0;
  const partners =
    isWaiting && held.goal !== 'bin'
      ? cards.flatMap(({ meaning }) => itemsOf(journeyOf(meaning)))
      : [];
  const table = {
    ...resting,
    inPlay: groupsOfJourney(scene.puzzle, played.at(0) ?? held),
    trails: played,
    refused: isMiss ? held : undefined,
    waiting: isWaiting ? held : undefined,
    marked: isMiss ? [] : [...itemsOf(held), ...partners],
    faulty: [],
    cards: isMiss ? undefined : cards,
  };
  return {
    table,
    words: { title: isMiss ? 'No such option' : 'Your turn', sentence: reply.sentence },
    play,
  };
}
