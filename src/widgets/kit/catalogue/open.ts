import * as v from 'valibot';
import {
  captionOf,
  startingSetup,
  versionOf,
  type BuiltFigure,
  type Changes,
  type Entry,
  type Setup,
} from './entry.ts';

/** Settings that a figure cannot use. The message is a clause that gives the cause. */
export class InvalidFigureState extends Error {}

/** Settings from a later release. */
export class TooNew extends Error {}

/** The figure at its start, on a puzzle of the reader's. */
export async function setupWithPuzzle(
  entry: Entry,
  built: BuiltFigure,
  own: string,
): Promise<Setup> {
  if (!entry.customPuzzle) throw new InvalidFigureState('This figure shows only its own puzzle.');
  const { showable } = await import('../board/showable.ts');
  let puzzle;
  try {
    puzzle = showable(own);
  } catch (error) {
    throw new InvalidFigureState((error as Error).message, { cause: error });
  }
  const refusal = entry.customPuzzle.refusal(puzzle);
  if (refusal !== null) throw new InvalidFigureState(refusal);
  const props = entry.customPuzzle.props(puzzle, built.props);
  return {
    props,
    start: entry.start(props),
    changes: {},
    own,
    caption: entry.customPuzzle.caption ?? captionOf(entry, props),
  };
}

function describe([issue]: readonly v.BaseIssue<unknown>[]): string {
  const field = issue.path?.[0].key;
  const isStranger = issue.path?.length === 1 && issue.path[0].origin === 'key';
  return isStranger
    ? `The figure has no setting called “${String(field).slice(0, 40)}”.`
    : `Its setting “${String(field)}” does not fit the figure.`;
}

/** Brings stored changes up to date and checks them. Any error but `Misfit` or `TooNew` is a bug. */
export async function openChanges(
  entry: Entry,
  built: BuiltFigure,
  stored: Changes,
  version: number,
): Promise<Setup> {
  const latest = versionOf(entry);
  if (version > latest)
    throw new TooNew(`It is in format ${version}, and this release reads up to format ${latest}.`);
  if (!Number.isInteger(version) || version < 1)
    throw new InvalidFigureState('It has lost its version number.');
  const { own, ...changes } = (entry.migrations ?? [])
    .slice(version - 1)
    .reduce((old, migrate) => migrate(old), stored);
  if (own !== undefined && typeof own !== 'string')
    throw new InvalidFigureState('Its puzzle is not text.');

  const setup = own === undefined ? startingSetup(built) : await setupWithPuzzle(entry, built, own);
  const claimed = { ...setup.start, ...changes };
  const result = v.safeParse(v.strictObject({ ...entry.schema(setup.props, claimed) }), claimed, {
    abortEarly: true,
  });
  if (!result.success) throw new InvalidFigureState(describe(result.issues));
  const conflict = entry.conflict?.(result.output, setup.props);
  if (conflict) throw new InvalidFigureState(conflict);
  const checked = result.output as Changes;
  return {
    ...setup,
    changes: Object.fromEntries(Object.keys(changes).map((field) => [field, checked[field]])),
  };
}
