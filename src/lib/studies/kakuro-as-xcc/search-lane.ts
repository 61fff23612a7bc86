import { tileItem, type Tile, type TileEncoding } from '../../encode/tiles.ts';
import type { Meaning } from '../../narration/story/cover/tile-moves.ts';
import type { Solution } from '../../puzzle/model.ts';
import { findCovers, type CoverEvent } from '../../xcc/algorithm-c.ts';
import { standingOf } from '../../xcc/standing.ts';

/** Where a search stands before one of its moves, or at the end of a branch. */
export interface Turn {
  readonly kind: 'forced' | 'guess' | 'retry' | 'dead end' | 'solution';
  readonly digits: Solution;
  /** The item to be covered. A solution has none. */
  readonly item?: string;
  readonly tile?: Tile;
  /** That item's options, and which of them is tried. */
  readonly cards: readonly Meaning[];
  readonly tried: number;
}

export interface Lane {
  readonly turns: readonly Turn[];
  /** False if it goes on past the turns that are kept. */
  readonly isFinished: boolean;
}

const MOST_TURNS = 60;
const BUDGET = 2000;

/**
 * Algorithm C, looking for a solution and then a second. A forced absorber fills no cell and risks
 * nothing, so it is not a turn.
 */
export function laneOf({ problem, meanings, tiles, decode }: TileEncoding): Lane {
  const turns: Turn[] = [];
  const chosen: number[] = [];
  const choices: { item: string; options: number }[] = [];

  function note(kind: Turn['kind'], item?: string, option: number = -1): void {
    if (turns.length > MOST_TURNS) return;
    const open = standingOf(problem, chosen).openOptions.get(item ?? '') ?? [];
    const tried = open.indexOf(option);
    turns.push({
      kind: tried > 0 ? 'retry' : kind,
      digits: decode(chosen),
      item,
      tile: tiles.find((tile) => tileItem(tile) === item),
      cards: open.map((each) => meanings[each]),
      tried,
    });
  }

  function observer(event: CoverEvent): void {
    if (event.type === 'cover') note('solution');
    else if (event.type === 'choose') {
      const item = problem.primary[event.item];
      choices[chosen.length] = { item, options: event.options };
      if (event.options === 0) note('dead end', item);
    } else if (event.type === 'untake') chosen.pop();
    else {
      const { item, options } = choices[chosen.length];
      if (options > 1) note('guess', item, event.option);
      else if (meanings[event.option].kind === 'cell') note('forced', item, event.option);
      chosen.push(event.option);
    }
  }

  const { finished } = findCovers(problem, { limit: 2, budget: BUDGET, observer });
  return { turns: turns.slice(0, MOST_TURNS), isFinished: finished && turns.length <= MOST_TURNS };
}
