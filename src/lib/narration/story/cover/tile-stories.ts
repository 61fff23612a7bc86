import { setOf } from '../../../digits/digit-set.ts';
import { cellItem } from '../../../encode/encoding.ts';
import { groupsOf, type Solution } from '../../../puzzle/model.ts';
import type { Verdict } from '../../../search/verdict.ts';
import { standingOf, strandedItems } from '../../../xcc/standing.ts';
import { counted, strong } from '../../words/numbers.ts';
import { capitalised, say } from '../../words/sentence.ts';
import type { TileFrame } from './absorber-story.ts';
import type { CoverFrame } from './cover-story.ts';
import { type Scene } from './tile-scene.ts';

export function optionsOfCell({ problem }: Scene, cell: number): readonly number[] {
  return standingOf(problem, []).openOptions.get(cellItem(cell)) ?? [];
}

/** What one of a cell's options would take. `choice` is its place among them. */
export function cellOptionFrame(scene: Scene, cell: number, choice: number): TileFrame {
  const standing = standingOf(scene.problem, []);
  const options = optionsOfCell(scene, cell);
  const option = options.at(choice);
  if (option === undefined)
    return {
      standing,
      cards: [],
      item: cellItem(cell),
      outcome: 'contradiction',
      title: 'This cell has no options',
      sentence: say`No digit that it may hold is on all of its shelves, so nothing can cover it.`,
    };
  const item = cellItem(cell);
  return {
    standing,
    option,
    item,
    cards: options,
    title: `This cell has ${counted(options.length, 'option')}`,
    sentence: say`This is ${options.length === 1 ? 'the only option' : `one of ${counted(options.length, 'option')}`} for ${scene.naming.item(item)}. ${scene.naming.taking(option, standing, item)}`,
  };
}

/** The options that spell out a solution, with their absorbers if the scene has any. */
function optionsOfAnswer({ puzzle, meanings }: Scene, answer: Solution): number[] {
  const used = groupsOf(puzzle).map(({ cells }) => setOf(cells.map((cell) => answer[cell])));
  return meanings.flatMap((meaning, option) =>
    meaning.colourings.every(({ group, set }) => set === used[group]) &&
    (meaning.kind === 'absorber' || meaning.digit === answer[meaning.cell])
      ? [option]
      : [],
  );
}

function withoutAnswer(verdict: Verdict | undefined): Pick<CoverFrame, 'title' | 'sentence'> {
  return verdict?.kind === 'none'
    ? {
        title: 'No cover',
        sentence: say`These clues have no solution, so there is no cover, with absorbers or without.`,
      }
    : {
        title: 'No answer yet',
        sentence: say`The tiles stay on their shelves until a solution is found.`,
      };
}

/** Where a solution's options leave the cover. The scene may be with absorbers or without. */
export function endingOf(scene: Scene, verdict: Verdict | undefined): CoverFrame {
  const { puzzle, problem, tiles } = scene;
  const answer = verdict?.kind === 'none' ? undefined : verdict?.solutions.at(0);
  if (!answer || scene.tooMany)
    return { standing: standingOf(problem, []), ...withoutAnswer(verdict) };

  const chosen = optionsOfAnswer(scene, answer);
  const standing = standingOf(problem, chosen);
  const left = tiles.length - groupsOf(puzzle).flatMap(({ cells }) => cells).length;
  const absorbers = chosen.length - answer.length;
  if (strandedItems(standing).length > 0)
    return {
      standing,
      title: 'No cover',
      outcome: 'contradiction',
      sentence: say`The grid is ${verdict?.kind === 'one' ? 'right' : 'one of the solutions'}, but ${strong(left)} tiles are left on the shelves, and no option can take them.`,
    };
  return {
    standing,
    title: 'An exact cover',
    outcome: 'solved',
    sentence:
      left === 0
        ? say`Every clue has just one set, so the cells take every tile and nothing is left to absorb.`
        : say`${capitalised(counted(absorbers, 'absorber tips', 'absorbers tip'))} the ${strong(left)} leftover tiles into the bin, one unused set each.`,
  };
}
