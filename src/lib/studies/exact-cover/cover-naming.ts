import type { Naming } from '../../narration/words/covers.ts';
import { counted, strong } from '../../narration/words/numbers.ts';
import { list, say, type Phrase, type Sentence } from '../../narration/words/sentence.ts';
import type { CoverProblem } from '../../xcc/problem.ts';
import { standingOf } from '../../xcc/standing.ts';
import type { CoverBoard } from './cover-boards.ts';

const MOST_NAMED = 4;

function numbered(options: readonly number[]): Sentence {
  return say`${options.length > 1 ? 'options' : 'option'} ${list(options.map((at) => strong(at + 1)))}`;
}

/** For any problem: options go by their numbers, or by where they stand if there is a board. */
export function sandboxNaming(problem: CoverProblem, board: CoverBoard | null): Naming {
  function item(name: string): Phrase {
    const place = board?.places.get(name);
    if (!place) return strong(name);
    if (place.row > 0 && place.col > 0) return say`square ${strong(name)}`;
    return strong(place.row > 0 ? `row ${place.row}` : `column ${place.col}`);
  }
  const option = (index: number): Phrase => numbered([index]);

  function move(index: number): Sentence {
    if (!board) return say`Take ${option(index)}`;
    const { name, squares } = board.pieces[index];
    return board.kind === 'queens'
      ? say`Put a queen in row ${squares[0].row}, column ${squares[0].col}`
      : say`Lay ${name ? strong(name) : 'a piece'} on the board`;
  }

  return {
    item,
    option,
    options: numbered,
    colour: strong,
    taking(index, before) {
      const { blockedBy } = standingOf(problem, [...before.chosen, index]);
      const lost = [...blockedBy.keys()].filter((at) => blockedBy[at] && !before.blockedBy[at]);
      if (lost.length === 0) return say`${move(index)}.`;
      const named =
        board || lost.length > MOST_NAMED ? counted(lost.length, 'other option') : numbered(lost);
      return say`${move(index)}, which rules out ${named}.`;
    },
  };
}

/** For any problem as links, where a sentence may begin with an item, whose name must keep its case. */
export function linksNaming(problem: CoverProblem): Naming {
  return {
    ...sandboxNaming(problem, null),
    item: (name) => say`item ${strong(name)}`,
    colour: (colour) => say`to be ${strong(colour)}`,
  };
}
