import * as v from 'valibot';
import type { PlayerPosition } from '../../../lib/play/position.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { bySteps } from '../../kit/catalogue/clickers.ts';
import type { Changes, Entry } from '../../kit/catalogue/entry.ts';
import {
  digitSet,
  entries,
  oneForEach,
  orNull,
  presetName,
  whole,
  type Field,
} from '../../kit/catalogue/fields.ts';
import { naming } from '../../kit/catalogue/migrations.ts';
import type { BoardsProps, BoardsState } from './usePlayedBoard.ts';

function position(puzzle: Puzzle): Field<PlayerPosition> {
  return v.strictObject({ entries: entries(puzzle), marks: oneForEach(puzzle.cells, digitSet) });
}

/** The parts of an entry that all boards to be played share. A clicker steps through Solve. */
export const PLAYED: Pick<
  Entry<BoardsProps, BoardsState>,
  'start' | 'schema' | 'clicker' | 'persistence' | 'work' | 'isToSolve' | 'unanswered'
> = {
  isToSolve: true,
  unanswered: { solving: null },
  persistence: 'work',
  work: ['positions'],
  start: ({ boards }) => ({ board: boards[0].name, positions: {}, selected: 0, solving: null }),
  schema: ({ boards }) => ({
    board: presetName(boards),
    positions: v.strictObject(
      Object.fromEntries(boards.map(({ name, puzzle }) => [name, v.optional(position(puzzle))])),
    ),
    // The view brings a cursor left over from a larger board within this one.
    selected: whole(0, Math.max(...boards.map(({ puzzle }) => puzzle.cells.length)) - 1),
    solving: orNull(whole(0)),
  }),
  clicker(way, { solving }, figure) {
    if (solving === null) return way === 'forward' ? { solving: 0 } : null;
    const next = bySteps(way, { step: solving }, figure);
    if (next) return { solving: next.step };
    return way === 'back' ? { solving: null } : null;
  },
};

/** The migration from version 1, which counted the boards. `names` is their order then. */
export function namingBoards(...names: string[]): (old: Changes) => Changes {
  return (old) => {
    const named = naming('board', names)(old);
    if (!Array.isArray(old.positions)) return named;
    const kept = old.positions.map(
      (each: unknown, place) => [names[place] ?? place, each] as const,
    );
    return { ...named, positions: Object.fromEntries(kept) };
  };
}

/** The parts of an entry for one of the site's puzzles, played alone. */
export function playedAlone(
  name: string,
): typeof PLAYED & Pick<Entry<BoardsProps, BoardsState>, 'props' | 'migrations'> {
  return {
    ...PLAYED,
    props: ({ puzzleNamed }) => ({ boards: [{ name, label: name, puzzle: puzzleNamed(name) }] }),
    migrations: [namingBoards(name)],
  };
}
