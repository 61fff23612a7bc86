import { only } from '../../../lib/digits/digit-set.ts';
import { cellItem } from '../../../lib/encode/encoding.ts';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { startingCandidates, type Candidates } from '../../../lib/propagate/candidates.ts';
import type { BoardView } from '../../kit/board/Board.tsx';

/** The givens, and the digits that some options put in. */
export function digitsPlaced({ puzzle, decode }: Scene, options: readonly number[]): Candidates {
  const blank = startingCandidates(puzzle);
  return decode(options).map((digit, cell) => (digit === 0 ? blank[cell] : only(digit)));
}

/** The digits of the chosen options, with the cell and runs of the option in question lit. */
export function boardViewOf(
  scene: Scene,
  { standing, option, item, outcome }: CoverFrame,
): BoardView {
  const { puzzle, meanings } = scene;
  const meaning = option === undefined ? undefined : meanings[option];
  const inQuestion = [...puzzle.cells.keys()].filter((cell) => cellItem(cell) === item);
  return {
    candidates: digitsPlaced(scene, standing.chosen),
    groups: meaning?.colourings.map(({ group }) => group),
    cells: meaning?.kind === 'cell' && outcome !== 'contradiction' ? [meaning.cell] : inQuestion,
    outcome,
  };
}
