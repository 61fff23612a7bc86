import type { DigitSet } from '../../../lib/digits/digit-set.ts';
import type { Line, Matching, RunCells } from '../../../lib/explain/support.ts';
import type { Trial } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import type { Preset } from '../../kit/presets.ts';

export interface TrialState extends Trial {
  readonly cells: RunCells;
  readonly isEditing: boolean;
}

/** What a press on a cell, a digit or a line does. */
export interface Choosing {
  readonly chosen: Trial;
  readonly onChoose: (trial: Trial) => void;
  /** Whether a press on a cell also tries one of its candidates. */
  readonly triesMarks?: boolean;
  /** Then a candidate that is chosen comes or goes. */
  readonly isEditing?: boolean;
}

/** A run whose clue has just one set. */
export interface MagicRun {
  readonly set: DigitSet;
  readonly cells: RunCells;
}

export interface RunPreset extends Preset {
  readonly cells: RunCells;
}

/** A run that opens with one of its candidates being tried. */
interface TriedPreset extends RunPreset, Line {}

export function isSameRun(a: RunCells, b: RunCells): boolean {
  return a.join() === b.join();
}

export interface LinesProps {
  readonly set: DigitSet;
  readonly runs: readonly TriedPreset[];
}

export interface LinesState extends TrialState {
  /** The matching before the trial, or null for the first that is found. */
  readonly held: Matching | null;
}

export function openingOf({ cells, cell, digit }: TriedPreset): LinesState {
  return { cells, cell, digit, held: null, isEditing: false };
}
