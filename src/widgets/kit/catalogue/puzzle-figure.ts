import * as v from 'valibot';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Edits } from '../model/edits.ts';
import type { PuzzleState } from '../model/state.ts';
import { presetNamed, type PuzzlePreset } from '../presets.ts';
import type { StoryState } from '../puzzle/StoryFigure.tsx';
import { bySteps, through } from './clickers.ts';
import type { Changes, Clicker, Entry, PropsOf, Schema, ViewLoader } from './entry.ts';
import { digit, edits, indexOf, oneOf, presetName, step, whole } from './fields.ts';

type Own<State> = Omit<State, keyof PuzzleState>;

interface PuzzleEntry<Props, State> extends Omit<
  Entry<Props, State>,
  'view' | 'start' | 'schema' | 'clicker'
> {
  /** The puzzle that the edits are of, if it is neither the prop `puzzle` nor a preset's. */
  readonly original?: (props: Props, claimed: Changes) => Puzzle;
  /** The field that names one of the prop `presets`, for a view that calls `usePresetPuzzle`. */
  readonly presetField?: keyof State & string;
  /** Of the figure's own fields. */
  readonly start: (props: Props) => Own<State> & Partial<PuzzleState>;
  readonly schema?: (props: Props, claimed: Changes) => Partial<Schema<State>>;
  /** It hears the presses that the wave has no use for. Left out, it goes through the presets. */
  readonly clicker?: Clicker<Props, State>;
}

function puzzleFields(puzzle: Puzzle): Schema<PuzzleState> {
  const cell = v.strictObject({ cell: indexOf(puzzle.cells), digit: v.optional(digit) });
  return {
    edits: edits(puzzle),
    wave: v.nullish(v.union([oneOf(['held', 'rest']), whole(0)])),
    why: v.nullish(v.union([oneOf(['open', 'contradiction']), cell])),
  };
}

interface Presets {
  readonly presets: readonly PuzzlePreset[];
}

/** Each preset in turn, unedited. */
export function throughPresets<Props extends Presets, State>(
  field: keyof State,
  reset?: NoInfer<Partial<State>>,
): Clicker<Props, State> {
  const names = ({ presets }: Props): State[keyof State][] =>
    presets.map(({ name }) => name as never);
  return through(field, names, { ...(reset as Partial<State>), edits: [] });
}

/** As `figure`, for a view that draws a `PuzzleFigure`. It adds the fields of the model. */
export function puzzleFigure<Given extends { readonly state: PuzzleState }>(
  given: NoInfer<PuzzleEntry<PropsOf<Given>, Given['state']>> & {
    readonly view: ViewLoader<Given>;
  },
): Entry {
  type Props = Presets & { readonly puzzle: Puzzle };
  const {
    original,
    presetField: field,
    start,
    schema,
    clicker,
    ...rest
  } = given as unknown as PuzzleEntry<Props, Record<string, unknown>>;
  const entry: Omit<Entry<Props, Changes>, 'view'> = {
    ...rest,
    start: (props) => ({ edits: [], wave: null, why: null, ...start(props) }),
    schema(props, claimed) {
      const holder = field ? presetNamed(props.presets, claimed[field]) : props;
      return {
        ...(field && { [field]: presetName(props.presets) }),
        ...schema?.(props, claimed),
        ...puzzleFields(original?.(props, claimed) ?? holder.puzzle),
      } as Schema<Changes>;
    },
    clicker: clicker ?? (field ? throughPresets(field) : () => null),
  };
  return entry as unknown as Entry;
}

/** After a wave has landed, the next press goes on to the start of the figure's own story. */
export const byStory: Clicker<object, StoryState> = (way, state, figure) =>
  way === 'forward' && state.wave === 'rest'
    ? { step: 0, wave: null }
    : bySteps(way, state, figure);

/** The parts of a `puzzleFigure` for a `StoryFigure` with no other settings. */
export const storyEntry = {
  start: (): Own<StoryState> => ({ step: 0 }),
  schema: (): Schema<Own<StoryState>> => ({ step }),
  clicker: byStory,
};

/** The parts of a `puzzleFigure` whose clicker makes each edit of `tour` in turn, for a class to predict. */
export function touring<Props>(
  tour: (props: Props) => Edits,
): Pick<PuzzleEntry<Props, PuzzleState>, 'start' | 'clicker'> {
  const alongTour = through<Props, PuzzleState, 'edits'>('edits', (props) => [
    [],
    ...tour(props).map((edit) => [edit]),
  ]);
  return {
    start: () => ({ wave: undefined }),
    clicker(way, state, figure) {
      // From the reader's own edits, either way leads to the original.
      const own = way === 'back' && state.edits.length > 0 ? [] : undefined;
      const edits = alongTour(way, state, figure)?.edits ?? own;
      return edits ? { edits, wave: edits.some(({ answer }) => !answer) ? 'held' : null } : null;
    },
  };
}
