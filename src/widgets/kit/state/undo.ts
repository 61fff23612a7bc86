import { redone, undone, type History } from './history.ts';

export interface Undo {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly undo: () => void;
  readonly redo: () => void;
}

/** It stops short of a value that it may not `reach`. */
export function undoOf<T>(
  history: History<T>,
  onHistory: (next: History<T>) => void,
  reaches: (other: T) => boolean = () => true,
): Undo {
  const canUndo = history.past.slice(-1).some(reaches);
  const canRedo = history.future.slice(0, 1).some(reaches);
  return {
    canUndo,
    canRedo,
    undo: () => canUndo && onHistory(undone(history)),
    redo: () => canRedo && onHistory(redone(history)),
  };
}

/** A field that is undone apart from the rest, then the fields that follow it, such as its cursor. */
export type Part<T> = readonly [keyof T, ...(keyof T)[]];

/** Takes back the changes to one part, and leaves later changes to the others as they are. */
export function undoOfPart<T>(
  { past, now, future }: History<T>,
  onHistory: (next: History<T>) => void,
  part: Part<T>,
): Undo {
  const differs = (other: T): boolean => other[part[0]] !== now[part[0]];
  const taking =
    (source: T) =>
    (value: T): T => ({ ...value, ...Object.fromEntries(part.map((key) => [key, source[key]])) });
  const [back, on] = [past.findLastIndex(differs), future.findIndex(differs)];
  return {
    canUndo: back >= 0,
    canRedo: on >= 0,
    undo() {
      if (back < 0) return;
      const restore = taking(past[back]);
      onHistory({
        past: [...past.slice(0, back), ...past.slice(back + 1).map(restore)],
        now: restore(now),
        future: [now, ...future],
      });
    },
    redo() {
      if (on < 0) return;
      const restore = taking(future[on]);
      onHistory({
        past: [...past, now],
        now: restore(now),
        future: [...future.slice(0, on).map(restore), ...future.slice(on + 1)],
      });
    },
  };
}

/** A layout with no Latin letters has its shortcuts where a QWERTY keyboard does. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. */
export function hearUndoKeys(event: KeyboardEvent, { undo, redo }: Undo): void {
  const letter = letterOf(event);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(letter)) return;
  // A text field has an undo of its own.
  if ((event.target as Element).matches('.field input, textarea')) return;
  event.preventDefault();
  if (letter === 'y' || event.shiftKey) redo();
  else undo();
}
