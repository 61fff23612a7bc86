import type { RefObject } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Offer, Offers } from '../../../lib/diagnose/offers.ts';
import { ALL_DIGITS, digitsOf, productOf } from '../../../lib/digits/digit-set.ts';
import { propagate } from '../../../lib/propagate/propagate.ts';
import { nudgedClue, nudgedDigit } from '../../../lib/puzzle/changes.ts';
import { cluesOf, groupRepeating } from '../../../lib/puzzle/clues.ts';
import { groupAt, type Puzzle, type Solution } from '../../../lib/puzzle/model.ts';
import { ledBy } from '../../../lib/search/rivals.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { articleFor } from '../../../lib/narration/words/numbers.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import type { Handles } from '../board/targets.ts';
import {
  CLUE_LIMITS,
  DIGIT_LIMITS,
  newEntry,
  refusal,
  takesBack,
  TYPING_PAUSE,
  withDigit,
  withText,
  type Entry,
  type Limits,
} from '../controls/digit-entry.ts';
import type { Spot } from '../state/channel.ts';
import { indexIn } from '../state/spotlight.ts';
import { REPLACING, type StepKind } from '../state/history.ts';
import { useHost } from '../state/host.ts';
import { useEditedMark } from '../state/useEditedMark.ts';
import { useStateResetBy } from '../useStateResetBy.ts';
import { useJob, type JobState } from '../worker/useJob.ts';
import { clueEdit, digitEdit, puzzleAfter, withEdit, type Edit, type Edits } from './edits.ts';

/** A number being typed at the chosen clue or cell. */
interface Typing {
  readonly entry: Entry<Edits>;
  readonly isInBox: boolean;
  readonly problem: string | null;
}

function limitsAt(puzzle: Puzzle, spot: Spot): Limits {
  const group = indexIn(spot, 'group');
  if (group === null) return DIGIT_LIMITS;
  return groupAt(puzzle, group).kind === 'product'
    ? { least: 1, most: productOf(ALL_DIGITS) }
    : CLUE_LIMITS;
}

/** Search stays in the worker, so that a page need not load it to draw its first picture. */
function verdictWithoutSearch(puzzle: Puzzle): Verdict | undefined {
  const { status, candidates } = propagate(puzzle);
  if (status !== 'solved') return undefined;
  return { kind: 'one', solutions: [Array.from(candidates, (digits) => digitsOf(digits)[0])] };
}

interface Options {
  readonly original: Puzzle;
  /** A reader's puzzle may take any time to judge, so even unedited it goes to the worker. */
  readonly isReaders?: boolean;
  /** The `edits` field of the figure's state. Each change to it is a step in the figure's history. */
  readonly edits: Edits;
  /** The original's, worked out at build time. Needed only where exact propagation does not solve it. */
  readonly verdict?: Verdict;
  /** Other state to set in the same step for Undo as an edit. */
  readonly along?: object;
  /** For a figure that has more to change when the edits do. */
  readonly onEdits?: (edits: Edits) => void;
}

/** A puzzle that the reader can change, with the verdict on it as it stands. */
export interface Tweaks {
  readonly original: Puzzle;
  readonly puzzle: Puzzle;
  /** The puzzle before the latest edit. Changes in a row to one spot count as one. */
  readonly previous: Puzzle;
  readonly isEdited: boolean;
  readonly isReaders: boolean;
  readonly lastEdited: Spot | null;
  readonly verdict: Verdict | undefined;
  readonly judging: JobState<Verdict>;
  /** The changes that would give a solution again, sought whenever there is none. */
  readonly mends: JobState<Offers>;
  readonly takeMend: (offer: Offer) => void;
  /** A solution, whose digits the reader may change. */
  readonly answer: Solution | undefined;
  readonly selected: Spot | null;
  /** Why the last thing typed was refused. */
  readonly problem: string | null;
  /** What is in the box while the reader types there, usable or not. */
  readonly draft: string | undefined;
  readonly handles: RefObject<Handles>;
  readonly select: (spot: Spot | null) => void;
  readonly valueAt: (spot: Spot) => number | null;
  readonly set: (spot: Spot, value: number | null) => void;
  readonly typeDigit: (spot: Spot, digit: number) => void;
  /** Takes the whole text of the box. `goesOn` if it was made by editing the draft. */
  readonly typeText: (spot: Spot, text: string, goesOn: boolean) => void;
  readonly stopTyping: () => void;
  readonly nudge: (spot: Spot, steps: number) => void;
  readonly undo: (() => void) | undefined;
  readonly restore: () => void;
}

export function useTweaks({ original, edits, along, onEdits, ...options }: Options): Tweaks {
  const host = useHost();
  const { undo } = host;
  const isReaders = options.isReaders || host.isReaders;
  const edit = edits.at(-1);
  const earlier = edits.at(-2);
  const puzzle = useMemo(() => puzzleAfter(original, edit), [original, edit]);
  const previous = useMemo(() => puzzleAfter(original, earlier), [original, earlier]);
  const isEdited = puzzle !== original;

  const knownVerdict = useMemo(
    () => (isReaders ? undefined : (options.verdict ?? verdictWithoutSearch(original))),
    [original, isReaders, options.verdict],
  );
  const judging = useJob('verdict', isEdited || !knownVerdict ? puzzle : null);
  const found = judging.phase === 'idle' ? knownVerdict : judging.result;
  const verdict = useMemo(
    () => (found && edit?.answer ? ledBy(found, edit.answer) : found),
    [found, edit],
  );
  const answer = edit?.answer ?? (verdict?.kind === 'none' ? undefined : verdict?.solutions.at(0));

  const lastEdited = edit?.spot ?? null;
  const obstacle =
    verdict?.kind === 'none' && (isEdited || isReaders) ? verdict.obstacle : undefined;
  const edited = indexIn(lastEdited, 'group');
  const breakage = useMemo(
    () => (obstacle ? { puzzle, obstacle, edited, earlier: [previous, original] } : null),
    [puzzle, obstacle, edited, previous, original],
  );
  const mends = useJob('mends', breakage, judging.client);

  const [selected = null, setSelected] = useStateResetBy<Spot | null, Puzzle>(original);
  const [typed, setTyping] = useStateResetBy<Typing, Edits>(edits);
  const handles = useRef<Handles>(null);
  const typing = selected ? typed : undefined;

  /** Returns the edits to come. */
  function apply(next: Edit | undefined, kind?: StepKind): Edits {
    setTyping(undefined);
    if (!next) return edits;
    const after = withEdit(edits, next);
    host.act({ ...along, edits: after }, kind);
    onEdits?.(after);
    return after;
  }

  function editOf(spot: Spot, value: number | null): Edit | undefined {
    const cell = indexIn(spot, 'cell');
    if (cell === null) return clueEdit(puzzle, indexIn(spot, 'group') ?? 0, value);
    return answer && value !== null ? digitEdit(puzzle, answer, cell, value) : undefined;
  }

  function problemWith(spot: Spot, { text, value, isRefused }: Entry<Edits>): string | null {
    const cell = indexIn(spot, 'cell');
    if (isRefused)
      return refusal(text, cell === null ? 'A clue' : 'A digit', limitsAt(puzzle, spot));
    if (cell === null || value === null || !answer) return null;
    const clash = groupRepeating(puzzle, answer, cell, value);
    return clash === undefined
      ? null
      : `There is ${articleFor(value)} ${value} in ${plainText(groupName(puzzle, clash))} already.`;
  }

  function enter(spot: Spot, next: Entry<Edits>, isInBox: boolean): void {
    const problem = problemWith(spot, next);
    const entry = problem ? { ...next, value: null } : next;
    let after = edits;
    if (entry.value !== null) after = apply(editOf(spot, entry.value), `${spot}@${entry.began}`);
    else if (takesBack(typing?.entry, entry)) {
      undo.undo();
      after = entry.before;
    }
    setSelected(spot);
    setTyping({ entry, isInBox, problem }, after);
  }

  function typeDigit(spot: Spot, digit: number): void {
    const limits = { ...limitsAt(puzzle, spot), pause: TYPING_PAUSE };
    const moment = { now: edits, at: performance.now(), limits };
    enter(spot, withDigit(typing?.entry, digit, moment), false);
  }

  function typeText(spot: Spot, text: string, goesOn: boolean): void {
    const entry = goesOn && typing?.isInBox ? typing.entry : newEntry(edits, performance.now());
    enter(spot, withText(entry, text, limitsAt(puzzle, spot)), true);
  }

  function valueAt(spot: Spot): number | null {
    const cell = indexIn(spot, 'cell');
    return cell === null
      ? groupAt(puzzle, indexIn(spot, 'group') ?? 0).clue
      : (answer?.[cell] ?? null);
  }

  // Changes in a row to one spot are one step, so that Undo takes back a whole drag.
  const set = (spot: Spot, value: number | null): void => void apply(editOf(spot, value), spot);

  function nudge(spot: Spot, steps: number): void {
    const [cell, index] = [indexIn(spot, 'cell'), indexIn(spot, 'group')];
    if (cell !== null && answer) set(spot, nudgedDigit(puzzle, answer, cell, steps));
    if (index === null) return;
    const group = groupAt(puzzle, index);
    set(
      spot,
      group.clue === null
        ? (groupAt(original, index).clue ?? 1)
        : nudgedClue(group, group.clue, steps),
    );
  }

  const restore = (): void => void apply({ clues: cluesOf(original), spot: null }, REPLACING);
  useEditedMark(isEdited, restore);

  return {
    original,
    puzzle,
    previous,
    isEdited,
    isReaders,
    lastEdited,
    verdict,
    judging,
    mends,
    takeMend({ group, clue }) {
      // What was pressed is about to vanish, so the keyboard moves to the clue. Its editor would hide the result.
      handles.current?.focus(`group:${group}`);
      setSelected(null);
      set(`group:${group}`, clue);
    },
    answer,
    selected,
    problem: typing?.problem ?? null,
    draft: typing?.isInBox ? typing.entry.text : undefined,
    handles,
    valueAt,
    set,
    typeDigit,
    typeText,
    stopTyping: () => setTyping(undefined),
    nudge,
    restore,
    undo: edit && undo.canUndo ? undo.undo : undefined,
    select(spot) {
      judging.client.warm();
      setTyping(undefined);
      setSelected(spot);
    },
  };
}
