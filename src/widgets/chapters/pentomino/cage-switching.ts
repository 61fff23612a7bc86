import { cluesOf, withoutCages } from '../../../lib/puzzle/clues.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { puzzleAfter, type Edits } from '../../kit/model/edits.ts';

export interface Switches {
  readonly off: readonly number[];
  /** The clue that each cage in `off` had when it was switched off. Without one, its own. */
  readonly aside: readonly number[];
  /** Of the puzzle without the cages that are off. */
  readonly edits: Edits;
}

/** Every cage, on or off, with its clue as the reader has left it. */
function cagesNow(whole: Puzzle, { off, aside, edits }: Switches): Puzzle['cages'] {
  const on = [...whole.cages.keys()].filter((index) => !off.includes(index));
  return whole.cages.map((cage, index) => {
    const clue = off.includes(index)
      ? aside.at(off.indexOf(index))
      : edits.at(-1)?.cages?.[on.indexOf(index)];
    return { ...cage, clue: clue ?? cage.clue };
  });
}

/** Switching renumbers the cages, so the edits so far are restated as one. */
export function switched(whole: Puzzle, state: Switches, off: readonly number[]): Switches {
  const clues = cagesNow(whole, state).map(({ clue }) => clue);
  const edit = {
    clues: state.edits.at(-1)?.clues ?? cluesOf(whole),
    cages: clues.filter((_, index) => !off.includes(index)),
    spot: null,
  };
  const original = withoutCages(whole, off);
  return {
    off,
    aside: off.map((index) => clues[index]),
    edits: puzzleAfter(original, edit) === original ? [] : [edit],
  };
}
