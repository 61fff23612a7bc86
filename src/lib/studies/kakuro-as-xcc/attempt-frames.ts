import type { CellOption } from '../../encode/tiles.ts';
import type { Frame } from '../../narration/story/story.ts';
import { tooManyOptions } from '../../narration/story/cover/tile-scene.ts';
import { groupName } from '../../narration/words/names.ts';
import { counted, numeral, strong } from '../../narration/words/numbers.ts';
import { list, say, type Phrase, type Sentence } from '../../narration/words/sentence.ts';
import { braced } from '../../narration/words/tiles.ts';
import { candidatesOfAnswer, startingCandidates } from '../../propagate/candidates.ts';
import { groupsOf, type Puzzle } from '../../puzzle/model.ts';
import {
  attemptAt,
  ENCODING_VERSIONS,
  type Accepted,
  type Attempt,
  type Audit,
  type EncodingVersion,
} from './encoding-attempts.ts';

export interface AttemptFrame extends Pick<
  Frame,
  'title' | 'sentence' | 'outcome' | 'candidates' | 'cells'
> {
  readonly version: EncodingVersion;
  /** The options of the cover on show. */
  readonly played: readonly CellOption[];
  /** For each run or cage, what is wrong with it, in a few words. */
  readonly faults: readonly (string | null)[];
  /** The one that the sentence is about. */
  readonly flawed?: number;
}

const TITLES: Record<EncodingVersion, string> = {
  cells: 'Cells alone',
  tiles: 'Cells and tiles',
  colours: 'Cells, tiles and colours',
  primary: 'Every tile must go',
};

function faultOf(puzzle: Puzzle, { group, repeated, fault }: Audit): string | null {
  return fault && (repeated ? `repeats ${repeated}` : `not ${groupsOf(puzzle)[group].clue}`);
}

function tally({ covers, right, isAll }: Attempt): Sentence {
  if (covers === 0) return say`Algorithm C finds no cover${isAll ? '' : ' before it gives up'}.`;
  const found = say`${isAll ? '' : 'at least '}${strong(counted(covers, 'cover'))}`;
  if (right === covers)
    return say`There ${covers === 1 ? 'is' : 'are'} ${found}, and ${covers === 1 ? 'it is' : 'each is'} a solution.`;
  return say`Of ${found}, ${right === 0 ? 'none gives' : `only ${counted(right, 'gives', 'give')}`} a right grid.`;
}

function flawIn(puzzle: Puzzle, { group, repeated, value, shelf }: Audit): Sentence {
  const used = shelf.filter(({ taken }) => taken).map(({ set }) => braced(set));
  const result = repeated
    ? say`repeats the ${strong(repeated)}`
    : say`comes to ${strong(numeral(value))}`;
  const cause = used.length > 1 ? say` mixes ${list(used)}, and` : '';
  return say`Here ${groupName(puzzle, group)}${cause} ${result}.`;
}

function wordsOnly(
  puzzle: Puzzle,
  version: EncodingVersion,
  words: Pick<Frame, 'title' | 'sentence'>,
): AttemptFrame {
  return {
    ...words,
    version,
    candidates: startingCandidates(puzzle),
    cells: [],
    played: [],
    faults: [],
  };
}

/** `stranded` is a grid to show where the attempt has no cover of its own. */
function frameOf(
  puzzle: Puzzle,
  attempt: Attempt,
  cover?: Accepted,
  stranded?: Accepted,
): AttemptFrame {
  const { version } = attempt;
  const shown = cover ?? stranded;
  if (!shown)
    return wordsOnly(puzzle, version, { title: TITLES[version], sentence: tally(attempt) });

  const { answer, played, audits } = shown;
  const flawed = audits.find(({ repeated }) => repeated) ?? audits.find(({ fault }) => fault);
  let remark: Phrase = version === 'colours' ? 'Each run keeps to its flag.' : '';
  if (flawed) remark = flawIn(puzzle, flawed);
  if (!cover) remark = 'Even the right grid leaves tiles over.';
  return {
    title: TITLES[version],
    sentence: say`${tally(attempt)} ${remark}`,
    outcome: flawed || !cover ? 'contradiction' : 'solved',
    candidates: candidatesOfAnswer(answer),
    cells: flawed
      ? groupsOf(puzzle)[flawed.group].cells.filter(
          (cell) => answer[cell] === (flawed.repeated ?? answer[cell]),
        )
      : [],
    version,
    played,
    faults: audits.map((audit) => faultOf(puzzle, audit)),
    flawed: flawed?.group,
  };
}

/** Several covers that one version accepts or, with no version named, one for each version in turn. */
export function attemptFrames({
  puzzle,
  version,
}: {
  puzzle: Puzzle;
  version: EncodingVersion | null;
}): AttemptFrame[] {
  const refusal = tooManyOptions(puzzle);
  if (refusal) return [wordsOnly(puzzle, 'cells', refusal)];
  if (version) {
    const attempt = attemptAt(puzzle, version);
    const covers = attempt.covers > 0 ? attempt.samples : [undefined];
    return covers.map((cover) => frameOf(puzzle, attempt, cover));
  }
  const attempts = ENCODING_VERSIONS.map((each) => attemptAt(puzzle, each));
  const solution = attempts[ENCODING_VERSIONS.indexOf('colours')].samples.at(0);
  return attempts.map((attempt) =>
    frameOf(
      puzzle,
      attempt,
      attempt.samples.at(0),
      attempt.version === 'primary' && attempt.isAll ? solution : undefined,
    ),
  );
}
