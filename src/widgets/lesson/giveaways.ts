import { writeText } from '../../lib/formats/write-text.ts';
import type { Puzzle } from '../../lib/puzzle/model.ts';
import type { Setup } from '../kit/catalogue/entry.ts';
import { puzzleAfter, type Edits } from '../kit/model/edits.ts';
import type { Slide } from './format.ts';
import type { LiveFigure } from './open-figure.ts';

/** A slide on a handout, with its figure if that has opened. */
export interface Item {
  readonly slide: Slide;
  readonly live?: LiveFigure;
}

/** What a pupil's handout leaves out of an item, beyond what it leaves out of all. */
export interface Withheld {
  /** The figure's own words, which may answer a question. */
  readonly words: boolean;
  /** The whole figure, which goes on from the question before it. */
  readonly figure: boolean;
  /** A puzzle that another item sets. If the figure has worked on it, it is printed bare instead. */
  readonly workOn?: Puzzle;
}

interface Holder {
  readonly name?: string;
  readonly puzzle?: Puzzle | null;
}

/** Props hold the puzzle itself, or a list of presets of which the state names one. */
function originalIn({ props, start, changes }: Setup): Puzzle | undefined {
  const names = Object.values({ ...start, ...changes });
  const presets = Object.values(props).flat() as (Holder | null)[];
  const chosen = presets.find((preset) => preset?.puzzle && names.includes(preset.name));
  return (props as Holder).puzzle ?? chosen?.puzzle ?? undefined;
}

interface Subject {
  readonly isAsked: boolean;
  /** Left out for a figure that can take its own answer back. */
  readonly key?: string;
  /** The figure's puzzle as text, before any edit: a changed clue alters few of its digits. */
  readonly text?: string;
  readonly puzzle?: Puzzle;
  /** Whether the pupil is to fill that puzzle in. */
  readonly isSet?: boolean;
}

function subjectOf({ slide, live }: Item): Subject {
  const isAsked = Boolean(slide.question || slide.asksFirst);
  if (!live) return { isAsked };
  const setup = live.session.value.now;
  const original = originalIn(setup);
  const { edits = [] } = { ...setup.start, ...setup.changes } as { edits?: Edits };
  const isUntouched = Object.keys(setup.changes).length === 0;
  return {
    isAsked,
    key: live.entry.unanswered ? undefined : live.built.key,
    text: original && writeText(original),
    puzzle: original && puzzleAfter(original, edits.at(-1)),
    isSet: original && live.entry.isToSolve && (isAsked || isUntouched),
  };
}

/** For each item, what would answer its own question or another's. */
export function withheldFrom(items: readonly Item[]): Withheld[] {
  const subjects = items.map(subjectOf);
  let asker: Subject | undefined;
  return subjects.map((subject) => {
    const { isAsked, key, text, puzzle } = subject;
    const isSequel = !isAsked && key !== undefined && asker?.key === key && asker.text === text;
    if (!isSequel) asker = isAsked ? subject : undefined;
    const isSetElsewhere = subjects.some(
      (other) => other !== subject && other.isSet && other.text === text,
    );
    return {
      words: isAsked || isSetElsewhere,
      figure: isSequel,
      workOn: isSetElsewhere ? puzzle : undefined,
    };
  });
}
