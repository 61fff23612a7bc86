import type { DigitSet } from '../../digits/digit-set.ts';
import { tileEncodingSize } from '../../encode/tiles.ts';
import type { Frame } from '../../narration/story/story.ts';
import { MOST_SCENE_OPTIONS } from '../../narration/story/cover/tile-scene.ts';
import { groupName } from '../../narration/words/names.ts';
import { arithmetic, counted, numeral, strong } from '../../narration/words/numbers.ts';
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

/** One run's line in the check of a cover. */
export interface LedgerRow {
  readonly name: Sentence;
  /** "2 + 4 + 1 = 7". */
  readonly working: string;
  /** What is wrong with it, in a few words. */
  readonly fault: string | null;
  readonly shelf: readonly {
    readonly set: DigitSet;
    readonly taken: DigitSet;
    readonly role: 'plain' | 'mixed' | 'colour' | 'stranded';
  }[];
  readonly setsLeftOff: number;
}

export interface AttemptFrame extends Pick<
  Frame,
  'title' | 'sentence' | 'outcome' | 'candidates' | 'cells'
> {
  readonly rows: readonly LedgerRow[];
  readonly rowsLeftOff: number;
}

const MOST_ROWS = 8;
const MOST_SETS = 6;

const TITLES: Record<EncodingVersion, string> = {
  cells: 'Cells alone',
  tiles: 'Cells and tiles',
  colours: 'Cells, tiles and colours',
  primary: 'Every tile must go',
};

/** At most `most` of them, in their order, with those that matter kept first. */
function cutDown<T>(all: readonly T[], most: number, matters: (each: T) => unknown): T[] {
  const kept = new Set(
    [...all.filter(matters), ...all.filter((each) => !matters(each))].slice(0, most),
  );
  return all.filter((each) => kept.has(each));
}

function rowOf(puzzle: Puzzle, version: EncodingVersion, audit: Audit): LedgerRow {
  const { group, digits, value, repeated, fault, shelf } = audit;
  const run = groupsOf(puzzle)[group];
  const isMixed = shelf.filter(({ taken }) => taken).length > 1;
  function roleOf(taken: DigitSet): LedgerRow['shelf'][number]['role'] {
    if (version === 'tiles') return taken && isMixed ? 'mixed' : 'plain';
    if (taken) return 'colour';
    return version === 'primary' ? 'stranded' : 'plain';
  }
  const sets = version === 'cells' ? [] : shelf;
  const shown = cutDown(sets, MOST_SETS, ({ taken }) => taken);
  return {
    name: groupName(puzzle, group),
    working: `${arithmetic(digits, run.kind === 'product' ? '×' : '+')} = ${numeral(value)}`,
    fault: fault && (repeated ? `repeats ${repeated}` : `not ${run.clue}`),
    shelf: shown.map((each) => ({ ...each, role: roleOf(each.taken) })),
    setsLeftOff: sets.length - shown.length,
  };
}

function tally({ covers, right, isAll }: Attempt): Sentence {
  if (covers === 0) return say`Algorithm C finds no cover${isAll ? '' : ' before it gives up'}.`;
  const found = say`Algorithm C finds ${isAll ? '' : 'at least '}${strong(counted(covers, 'cover'))}`;
  if (right === covers) return say`${found}, and ${covers === 1 ? 'it is' : 'each is'} a solution.`;
  return say`${found}, and ${right === 0 ? 'none gives' : `only ${counted(right, 'gives', 'give')}`} a correct grid.`;
}

function flawIn(puzzle: Puzzle, { group, repeated, value, shelf }: Audit): Sentence {
  const used = shelf.filter(({ taken }) => taken).map(({ set }) => braced(set));
  const result = repeated
    ? say`repeats the ${strong(repeated)}`
    : say`comes to ${strong(numeral(value))}`;
  const cause = used.length > 1 ? say` takes tiles from ${list(used)}, and` : '';
  return say`In the cover shown, ${groupName(puzzle, group)}${cause} ${result}.`;
}

function wordsOnly(puzzle: Puzzle, title: string, sentence: Sentence): AttemptFrame {
  return {
    title,
    sentence,
    candidates: startingCandidates(puzzle),
    cells: [],
    rows: [],
    rowsLeftOff: 0,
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
  if (!shown) return wordsOnly(puzzle, TITLES[version], tally(attempt));

  const { answer, audits } = shown;
  const flawed = audits.find(({ repeated }) => repeated) ?? audits.find(({ fault }) => fault);
  let remark: Phrase = version === 'colours' ? 'Each run keeps to the set that is its colour.' : '';
  if (flawed) remark = flawIn(puzzle, flawed);
  if (!cover)
    remark = 'The tiles are now primary, but the right grid leaves some that no option can take.';
  const rows = cutDown(audits, MOST_ROWS, (audit) => audit === flawed);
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
    rows: rows.map((audit) => rowOf(puzzle, version, audit)),
    rowsLeftOff: audits.length - rows.length,
  };
}

/** The only frame of a figure whose clues need more options than it takes. Null if they don't. */
export function refusalFrame(puzzle: Puzzle): AttemptFrame | null {
  const { options } = tileEncodingSize(puzzle);
  if (options <= MOST_SCENE_OPTIONS) return null;
  return wordsOnly(
    puzzle,
    'Too many options',
    say`These clues need ${numeral(options)} options, and this figure takes up to ${numeral(MOST_SCENE_OPTIONS)}. Put back an erased clue.`,
  );
}

/** Several covers that one version accepts or, with no version named, one for each version in turn. */
export function attemptFrames({
  puzzle,
  version,
}: {
  puzzle: Puzzle;
  version: EncodingVersion | null;
}): AttemptFrame[] {
  const refusal = refusalFrame(puzzle);
  if (refusal) return [refusal];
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
