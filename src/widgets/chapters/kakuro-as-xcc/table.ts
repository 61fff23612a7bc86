import { only } from '../../../lib/digits/digit-set.ts';
import { cellItem } from '../../../lib/encode/encoding.ts';
import type { TileFrame } from '../../../lib/narration/story/cover/absorber-story.ts';
import {
  itemsOf,
  journeyOf,
  type Journey,
  type Meaning,
} from '../../../lib/narration/story/cover/tile-moves.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { startingCandidates } from '../../../lib/propagate/candidates.ts';
import { groupsThrough, type Puzzle } from '../../../lib/puzzle/model.ts';
import { tileItem, type Colouring } from '../../../lib/encode/tiles.ts';
import { strandedItems } from '../../../lib/xcc/standing.ts';
import type { BoardView } from '../../kit/board/Board.tsx';

export interface Dealt {
  readonly option: number;
  readonly meaning: Meaning;
  readonly status: 'open' | 'played' | 'refused';
}

/** One position, as it is drawn round a board. Items go by their names in the encoding. */
export interface Table {
  readonly puzzle: Puzzle;
  /** The options whose tiles have left their shelves. */
  readonly played: readonly Meaning[];
  readonly flags: readonly Colouring[];
  /** The groups that are in colour. With none, all are. */
  readonly inPlay: readonly number[];
  /** The journeys that the words are about, which leave trails. */
  readonly trails: readonly Journey[];
  readonly refused?: Journey;
  /** A move that waits for the reader to choose among its cards. */
  readonly waiting?: Journey;
  readonly marked: readonly string[];
  /** Tiles that nothing can take, a flag that is in the way, or a run that mixes its sets. */
  readonly faulty: readonly string[];
  readonly cards?: readonly Dealt[];
}

export const flagsOf = (played: readonly Meaning[]): Colouring[] => [
  ...new Map(
    played.flatMap(({ colourings }) => colourings).map((flag) => [flag.group, flag]),
  ).values(),
];

export function groupsOfJourney(puzzle: Puzzle, { tiles, goal }: Journey): number[] {
  const through = typeof goal === 'number' ? groupsThrough(puzzle, goal) : [];
  return [...new Set([...through, ...tiles.map(({ group }) => group)])];
}

function journeyOfItem({ puzzle, tiles }: Scene, item: string | undefined): Journey {
  const cell = puzzle.cells.findIndex((_, each) => cellItem(each) === item);
  return {
    tiles: tiles.filter((tile) => tileItem(tile) === item),
    goal: cell < 0 ? undefined : cell,
  };
}

export function deal(
  { meanings }: Scene,
  cards: readonly number[],
  played: readonly number[],
  refused?: number,
): Dealt[] {
  const statusOf = (option: number): Dealt['status'] =>
    option === refused ? 'refused' : played.includes(option) ? 'played' : 'open';
  return cards.map((option) => ({ option, meaning: meanings[option], status: statusOf(option) }));
}

/** `chosen` is for a frame that shows an option without having taken it. */
export function tableOf(
  scene: Scene,
  { standing, option, item, cards, isRefused }: TileFrame,
  chosen: readonly number[] = standing.chosen,
): Table {
  const { puzzle, meanings } = scene;
  const played = chosen.map((each) => meanings[each]);
  const journey = option === undefined ? undefined : journeyOf(meanings[option]);
  const subject = journeyOfItem(scene, item);
  // A search is at a dead end only once it has said so.
  const stranded = option === undefined || !item ? strandedItems(standing) : [];
  const isStuck = item !== undefined && (isRefused || standing.openOptions.get(item)?.length === 0);
  return {
    puzzle,
    played,
    flags: flagsOf(played),
    inPlay: [
      ...new Set([journey ?? subject, subject].flatMap((each) => groupsOfJourney(puzzle, each))),
    ],
    trails: journey && !isRefused ? [journey] : [],
    refused: isRefused ? journey : undefined,
    marked: isStuck ? [] : itemsOf(subject),
    faulty: isStuck ? [item, ...stranded] : stranded,
    cards: cards && deal(scene, cards, chosen, isRefused ? option : undefined),
  };
}

/** What the board under the tiles shows, and tells a screen reader. */
export function boardViewOf({ puzzle, played, inPlay, trails, marked, faulty }: Table): BoardView {
  const candidates = [...startingCandidates(puzzle)];
  for (const each of played) if (each.kind === 'cell') candidates[each.cell] = only(each.digit);
  const among = (items: readonly string[]): number[] =>
    [...puzzle.cells.keys()].filter((cell) => items.includes(cellItem(cell)));
  const stuck = among(faulty);
  return stuck.length > 0
    ? { candidates, groups: inPlay, cells: stuck, outcome: 'contradiction' }
    : { candidates, groups: inPlay, cells: among([...marked, ...trails.flatMap(itemsOf)]) };
}
