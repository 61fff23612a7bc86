import { only, type DigitSet } from '../../digits/digit-set.ts';
import { cellItem } from '../../encode/encoding.ts';
import { encodeWithSecondaryTiles } from '../../encode/secondary-tiles.ts';
import { encodeWithTiles, type CellOption, type TileEncoding } from '../../encode/tiles.ts';
import { valueIn } from '../../puzzle/clues.ts';
import { groupsOf, setsOf, type Puzzle, type Solution } from '../../puzzle/model.ts';
import { findCovers } from '../../xcc/algorithm-c.ts';
import type { Cover } from '../../xcc/problem.ts';

/** The steps towards Knuth's encoding. Each adds one thing to the last. */
export const ENCODING_VERSIONS = ['cells', 'tiles', 'colours', 'primary'] as const;
export type EncodingVersion = (typeof ENCODING_VERSIONS)[number];

/** What a cover has done to one run or cage. */
export interface Audit {
  readonly group: number;
  readonly digits: readonly number[];
  readonly value: number;
  readonly repeated: number | null;
  readonly fault: 'repeat' | 'total' | null;
  /** Each of its sets, with the tiles that cells took from it. */
  readonly shelf: readonly { readonly set: DigitSet; readonly taken: DigitSet }[];
}

export interface Accepted {
  readonly answer: Solution;
  readonly played: readonly CellOption[];
  readonly audits: readonly Audit[];
}

export interface Attempt {
  readonly version: EncodingVersion;
  readonly covers: number;
  /** How many of them solve the puzzle. */
  readonly right: number;
  /** False if the search stopped before it had found them all. */
  readonly isAll: boolean;
  /** A few covers, with the one that best shows this version's flaw first. */
  readonly samples: readonly Accepted[];
}

const MOST_COVERS = 2000;
const BUDGET = 50_000;
const MOST_SAMPLES = 6;

/** One option for each digit that a cell's clues allow, which takes the cell and nothing else. */
function encodeCellsAlone(puzzle: Puzzle): TileEncoding {
  const { meanings, problem, decode } = encodeWithSecondaryTiles(puzzle);
  const kept = [
    ...new Map(
      meanings.flatMap((meaning, option) =>
        meaning.kind === 'cell'
          ? [[`${meaning.cell} ${meaning.digit}`, { ...meaning, colourings: [], option }] as const]
          : [],
      ),
    ).values(),
  ];
  return {
    meanings: kept,
    tiles: [],
    problem: { ...problem, secondary: [], options: kept.map(({ cell }) => [cellItem(cell)]) },
    decode: (cover) => decode(cover.map((index) => kept[index].option)),
  };
}

function encodeWithoutColours(puzzle: Puzzle): TileEncoding {
  const { problem, ...rest } = encodeWithSecondaryTiles(puzzle);
  const options = problem.options.map((uses) => uses.filter((use) => typeof use === 'string'));
  return { ...rest, problem: { ...problem, options } };
}

const ENCODERS: Record<EncodingVersion, (puzzle: Puzzle) => TileEncoding> = {
  cells: encodeCellsAlone,
  tiles: encodeWithoutColours,
  colours: encodeWithSecondaryTiles,
  primary: (puzzle) => encodeWithTiles(puzzle, { absorbers: false }),
};

function auditor(puzzle: Puzzle, { meanings, decode }: TileEncoding): (cover: Cover) => Accepted {
  const groups = groupsOf(puzzle);
  const sets = groups.map(setsOf);
  return (cover) => {
    const answer = decode(cover);
    const shelves = sets.map((each) => each.map((set) => ({ set, taken: 0 })));
    const played = cover.map((option) => meanings[option]).filter((each) => each.kind === 'cell');
    for (const meaning of played) {
      for (const { group, set } of meaning.colourings)
        shelves[group][sets[group].indexOf(set)].taken |= only(meaning.digit);
    }
    const audits = groups.map((run, group): Audit => {
      const digits = run.cells.map((cell) => answer[cell]);
      const repeated = digits.find((digit, place) => digits.indexOf(digit) < place) ?? null;
      const value = valueIn(run, answer);
      const fault = repeated ? 'repeat' : value === (run.clue ?? value) ? null : 'total';
      return { group, digits, value, repeated, fault, shelf: shelves[group] };
    });
    return { answer, played, audits };
  };
}

const faultsIn = ({ audits }: Accepted): number => audits.filter(({ fault }) => fault).length;

/** Runs Algorithm C on one version of the encoding, and checks what it accepts against the rules. */
export function attemptAt(puzzle: Puzzle, version: EncodingVersion): Attempt {
  const encoding = ENCODERS[version](puzzle);
  const { covers, finished } = findCovers(encoding.problem, { limit: MOST_COVERS, budget: BUDGET });
  const accepted = covers.map(auditor(puzzle, encoding));
  const wrong = accepted.filter(faultsIn);

  // The first attempt is there to show a repeat, and the second to show what is wrong without one.
  const isBesideThePoint = ({ audits }: Accepted): number =>
    Number(audits.some(({ repeated }) => repeated) !== (version === 'cells'));
  const grids = new Map(
    (wrong.length > 0 ? wrong : accepted).map((each) => [each.answer.join(), each]),
  );
  const ranked = [...grids.values()].sort(
    (a, b) => isBesideThePoint(a) - isBesideThePoint(b) || faultsIn(a) - faultsIn(b),
  );
  const stride = Math.ceil(ranked.length / MOST_SAMPLES);
  return {
    version,
    covers: covers.length,
    right: accepted.length - wrong.length,
    isAll: finished && covers.length < MOST_COVERS,
    samples: ranked.filter((_, place) => place % stride === 0),
  };
}
