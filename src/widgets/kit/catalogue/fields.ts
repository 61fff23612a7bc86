import * as v from 'valibot';
import type { Clue } from '../../../lib/digits/clue.ts';
import { ALL_DIGITS, productOf } from '../../../lib/digits/digit-set.ts';
import { MAX_LENGTH, MAX_SUM } from '../../../lib/digits/sum-table.ts';
import { isSolution } from '../../../lib/puzzle/check.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Step } from '../figure/useStepper.tsx';
import type { Spot } from '../page/channel.ts';
import { indexIn } from '../state/spotlight.ts';
import { puzzleAfter, type Edits } from '../model/edits.ts';

export type Field<Value> = v.GenericSchema<unknown, Value>;

/** More moves than anyone makes by hand, and few enough to replay at once. */
const LONGEST_LIST = 2000;
/** The first release let a reader type any two digits. */
const LARGEST_LINKED_CLUE = 99;

export const flag: Field<boolean> = v.boolean();

export function whole(least: number, most: number = Number.MAX_SAFE_INTEGER): Field<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const digit = whole(1, 9);
export const digitSet = whole(0, ALL_DIGITS);

/** A step past the end is the end, since how far a story goes depends on its puzzle. */
export const step: Field<Step> = v.union([whole(0), v.literal('end')]);

export function oneOf<const Value extends string | number>(values: readonly Value[]): Field<Value> {
  return v.picklist(values);
}

export function orNull<Value>(field: Field<Value>): Field<Value | null> {
  return v.nullable(field);
}

export function indexOf({ length }: ArrayLike<unknown>): Field<number> {
  return whole(0, length - 1);
}

export function listOf<Value>(
  field: Field<Value>,
  most: number = LONGEST_LIST,
): Field<readonly Value[]> {
  return v.pipe(v.array(field), v.maxLength(most));
}

/** A list with nothing in it twice. */
export function someOf<Value>(field: Field<Value>): Field<readonly Value[]> {
  return v.pipe(
    listOf(field),
    v.check((list) => new Set(list).size === list.length),
  );
}

export function oneForEach<Value>(
  { length }: ArrayLike<unknown>,
  field: Field<Value>,
): Field<readonly Value[]> {
  return v.pipe(v.array(field), v.length(length));
}

/** The sum may go one past the largest possible, as the dials do. */
export function clue(shortest: number = 2): Field<Clue> {
  return v.strictObject({ sum: whole(1, MAX_SUM + 1), length: whole(shortest, MAX_LENGTH) });
}

export function spot({ cells, runs, cages }: Puzzle): Field<Spot> {
  const isOnBoard = (place: Spot): boolean =>
    (indexIn(place, 'cell') ?? Infinity) < cells.length ||
    (indexIn(place, 'group') ?? Infinity) < runs.length + cages.length;
  return v.custom<Spot>(
    (place) =>
      typeof place === 'string' &&
      /^(cell|group):(0|[1-9]\d*)$/.test(place) &&
      isOnBoard(place as Spot),
  );
}

/** A reader's digits, with the givens in their places. */
export function entries({ cells }: Puzzle): Field<readonly (number | null)[]> {
  return v.pipe(
    oneForEach(cells, orNull(digit)),
    v.check((digits) => cells.every(({ given }, cell) => given === null || given === digits[cell])),
  );
}

export function edits(puzzle: Puzzle): Field<Edits> {
  const edit = v.strictObject({
    clues: oneForEach(puzzle.runs, orNull(whole(1, LARGEST_LINKED_CLUE))),
    cages: v.optional(oneForEach(puzzle.cages, whole(1, productOf(ALL_DIGITS)))),
    spot: orNull(spot(puzzle)),
    answer: v.optional(oneForEach(puzzle.cells, digit)),
  });
  return listOf(
    v.pipe(
      edit,
      v.check((made) => !made.answer || isSolution(puzzleAfter(puzzle, made), made.answer)),
    ),
  );
}

/** Links hold a preset's `name`, so that presets can be added, reordered and relabelled. */
export function presetName(presets: readonly { readonly name: string }[]): Field<string> {
  return oneOf(presets.map(({ name }) => name));
}
