import { digitsOf, only } from '../../digits/digit-set.ts';
import { cellItem, groupItem } from '../../encode/encoding.ts';
import { tileItem, type Tile } from '../../encode/tiles.ts';
import type { Frame } from '../../narration/story/story.ts';
import { sceneOf, type Scene } from '../../narration/story/cover/tile-scene.ts';
import { groupName } from '../../narration/words/names.ts';
import { counted, inWords } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';
import { startingCandidates } from '../../propagate/candidates.ts';
import { groupsOf, setsOf, type Puzzle } from '../../puzzle/model.ts';
import { standingOf, type Standing } from '../../xcc/standing.ts';
import { refusalFrame } from './attempt-frames.ts';

/** A position, with the number of open options of each item. A covered item has null. */
export interface WatchFrame extends Pick<
  Frame,
  'title' | 'sentence' | 'outcome' | 'candidates' | 'cells'
> {
  readonly counts: readonly (number | null)[];
  /** The shelf of the last tile to have decided a move. */
  readonly shelf?: {
    readonly group: number;
    readonly name: Sentence;
    readonly sets: readonly (readonly {
      readonly digit: number;
      readonly count: number | null;
      readonly isChosen: boolean;
    }[])[];
  };
}

type Words = Pick<WatchFrame, 'title' | 'sentence' | 'outcome'>;

function frameAt(
  scene: Scene,
  standing: Standing,
  words: Words,
  item?: string,
  tile?: Tile,
): WatchFrame {
  const { puzzle, decode, meanings } = scene;
  const countOf = (name: string): number | null => standing.openOptions.get(name)?.length ?? null;
  const blank = startingCandidates(puzzle);
  const option = item === undefined ? undefined : standing.openOptions.get(item)?.at(0);
  const meaning = option === undefined ? undefined : meanings[option];
  return {
    ...words,
    candidates: decode(standing.chosen).map((digit, cell) => (digit ? only(digit) : blank[cell])),
    cells: meaning?.kind === 'cell' ? [meaning.cell] : [],
    counts: puzzle.cells.map((_, cell) => countOf(cellItem(cell))),
    shelf: tile && {
      group: tile.group,
      name: groupName(puzzle, tile.group),
      sets: setsOf(groupsOf(puzzle)[tile.group]).map((set) =>
        digitsOf(set).map((digit) => {
          const name = tileItem({ group: tile.group, set, digit });
          return { digit, count: countOf(name), isChosen: name === item };
        }),
      ),
    },
  };
}

/** Once a run has its colour, its absorbers are certain and tell the cells nothing. */
function withAbsorbersDue({ problem, meanings }: Scene, chosen: readonly number[]): Standing {
  const { claims, blockedBy } = standingOf(problem, chosen);
  const due = meanings.flatMap(({ kind, colourings }, option) =>
    kind === 'absorber' && claims.has(groupItem(colourings[0].group)) && !blockedBy[option]
      ? [option]
      : [],
  );
  return standingOf(problem, [...new Set([...chosen, ...due])]);
}

function ending(
  { meanings }: Scene,
  { chosen, openOptions }: Standing,
  tilesHelped: boolean,
): Words {
  if (openOptions.size > 0)
    return {
      title: 'A guess either way',
      sentence: say`Every cell and every tile that is left has two options or more. Algorithm C must guess now, with absorbers or without.`,
    };
  const absorbers = chosen.filter((option) => meanings[option].kind === 'absorber').length;
  return {
    title: 'No guess',
    outcome: 'solved',
    sentence: tilesHelped
      ? say`Every move was forced. The price was ${counted(absorbers, 'absorber')}, taken along the way to clear the unused sets.`
      : say`Some cell always had just one option, so primary tiles bought nothing here.`,
  };
}

/**
 * The forced moves of Knuth's encoding, from the first that only a primary tile can show. Up to
 * there, the encoding with secondary tiles is forced to make the same moves.
 */
export function watchingFrames(puzzle: Puzzle): WatchFrame[] {
  const refusal = refusalFrame(puzzle);
  if (refusal) return [{ ...refusal, counts: [] }];
  const scene = sceneOf(puzzle);
  const { naming } = scene;
  const tiles = new Map(scene.tiles.map((tile) => [tileItem(tile), tile]));
  const frames: WatchFrame[] = [];
  let lastTile: Tile | undefined;

  for (let standing = withAbsorbersDue(scene, []); ;) {
    const open = [...standing.openOptions];
    // Cells are listed first, so a tile is found only when no cell will do.
    const withJust = (count: number): (typeof open)[number] | undefined =>
      open.find(([, options]) => options.length === count);
    const scarce = withJust(0) ?? withJust(1);
    if (!scarce)
      return [
        ...frames,
        frameAt(scene, standing, ending(scene, standing, frames.length > 0), undefined, lastTile),
      ];

    const [item, options] = scarce;
    const tile = tiles.get(item);
    lastTile = tile ?? lastTile;
    const name = naming.item(item);
    if (options.length === 0) {
      const sentence = say`No option is left for ${name}. No guess has been made, so there is no cover.`;
      return [
        ...frames,
        frameAt(
          scene,
          standing,
          { title: 'Dead end', outcome: 'contradiction', sentence },
          item,
          lastTile,
        ),
      ];
    }

    const [option] = options;
    if (tile) {
      const fewest = Math.min(
        ...open.filter(([each]) => !tiles.has(each)).map(([, left]) => left.length),
      );
      const sentence = say`Every open cell has ${inWords(fewest)} options or more, so with secondary tiles Algorithm C must guess. But ${name} has just one: ${naming.option(option)}.`;
      frames.push(
        frameAt(scene, standing, { title: 'Only a tile can tell', sentence }, item, tile),
      );
    } else if (lastTile) {
      const sentence = say`${capitalised(name)} is down to one option, so that is forced too.`;
      frames.push(
        frameAt(scene, standing, { title: 'The cells take over', sentence }, item, lastTile),
      );
    }
    standing = withAbsorbersDue(scene, [...standing.chosen, option]);
  }
}
