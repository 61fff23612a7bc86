import { encodeWithTiles, tileEncodingSize, type TileEncoding } from '../../../encode/tiles.ts';
import { answerFrom } from '../../../encode/encoding.ts';
import type { Puzzle } from '../../../puzzle/model.ts';
import type { Naming } from '../../words/covers.ts';
import { numeral } from '../../words/numbers.ts';
import { say } from '../../words/sentence.ts';
import { tileNaming } from '../../words/tiles.ts';
import type { Frame } from '../story.ts';

/** A puzzle with its encoding and the words for it. */
export interface Scene extends TileEncoding {
  readonly puzzle: Puzzle;
  readonly naming: Naming;
  /** The number of options, if there were too many to build. The encoding is then empty. */
  readonly tooMany?: number;
}

/** Scenes are built in the page. This allows for six cells with every clue erased. */
const MOST_SCENE_OPTIONS = 40_000;

/** What a figure says of clues that need more options than it takes. Null if they don't. */
export function tooManyOptions(puzzle: Puzzle): Pick<Frame, 'title' | 'sentence'> | null {
  const { options } = tileEncodingSize(puzzle);
  if (options <= MOST_SCENE_OPTIONS) return null;
  return {
    title: 'Too many options',
    sentence: say`These clues need ${numeral(options)} options, and this figure takes up to ${numeral(MOST_SCENE_OPTIONS)}. Put back an erased clue.`,
  };
}

function emptyEncoding(puzzle: Puzzle): TileEncoding {
  const problem = { primary: [], secondary: [], options: [] };
  return { problem, meanings: [], tiles: [], decode: () => answerFrom(puzzle, []) };
}

export function sceneOf(puzzle: Puzzle, absorbers: boolean = true): Scene {
  const { options } = tileEncodingSize(puzzle);
  const tooMany = options > MOST_SCENE_OPTIONS ? options : undefined;
  const encoding = tooMany ? emptyEncoding(puzzle) : encodeWithTiles(puzzle, { absorbers });
  return { ...encoding, puzzle, tooMany, naming: tileNaming(puzzle, encoding) };
}
