import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import type { Offer } from '../../../lib/diagnose/offers.ts';
import { ALL_DIGITS, productOf } from '../../../lib/digits/digit-set.ts';
import { nudgedClue, nudgedDigit } from '../../../lib/puzzle/changes.ts';
import { cluesOf, groupRepeating } from '../../../lib/puzzle/clues.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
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
import type { Spot } from '../page/channel.ts';
import { indexIn } from '../state/spotlight.ts';
import { REPLACING, type StepKind } from '../state/history.ts';
import type { Undo } from '../state/undo.ts';
import { useStateResetBy } from '../useStateResetBy.ts';
import type { LivePuzzle } from '../model/puzzle-model.ts';
import { clueEdit, digitEdit, type Edit, type Edits } from '../model/edits.ts';
import { offersOf } from './offers.ts';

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

/** A puzzle that the reader can change, with the clue or digit that they are at. */
export interface Tweaks extends LivePuzzle {
  readonly takeMend: (offer: Offer) => void;
  /** The mends on offer: one, until the reader asks for more. */
  readonly offers: readonly Offer[];
  /** Whether the reader has asked for more on the verdict: its reason, and any other mends. */
  readonly isExpanded: boolean;
  readonly expand: (isExpanded: boolean) => void;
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

/** Turns choosing, typing and nudging into the model's edits. */
export function useClueEditor(live: LivePuzzle, undo: Undo): Tweaks {
  const { original, puzzle, edits, answer } = live;
  const [selected = null, setSelected] = useStateResetBy<Spot | null, Puzzle>(original);
  const [typed, setTyping] = useStateResetBy<Typing, Edits>(edits);
  const [isExpanded = false, expand] = useStateResetBy<boolean, Puzzle>(puzzle);
  const handles = useRef<Handles>(null);
  const typing = selected ? typed : undefined;

  /** Returns the edits to come. */
  function apply(next: Edit | undefined, kind?: StepKind): Edits {
    setTyping(undefined);
    return next ? live.edit(next, kind) : edits;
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

  return {
    ...live,
    takeMend({ group, clue }) {
      // What was pressed is about to vanish, so the keyboard moves to the clue. Its editor would hide the result.
      handles.current?.focus(`group:${group}`);
      setSelected(null);
      set(`group:${group}`, clue);
    },
    offers: offersOf(live.mends.result, isExpanded),
    isExpanded,
    expand: (isOn) => expand(isOn),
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
    restore: () => void apply({ clues: cluesOf(original), spot: null }, REPLACING),
    undo: edits.length > 0 && undo.canUndo ? undo.undo : undefined,
    select(spot) {
      live.warm();
      setTyping(undefined);
      setSelected(spot);
    },
  };
}
