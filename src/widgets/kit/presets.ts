import type { Puzzle } from '../../lib/puzzle/model.ts';
import type { Verdict } from '../../lib/search/verdict.ts';

/** One of a figure's ready-made puzzles or settings. */
export interface Preset {
  /** What links hold. Once released it stays. */
  readonly name: string;
  readonly label: string;
}

export interface PuzzlePreset extends Preset {
  readonly puzzle: Puzzle;
  /** Needed only where exact propagation does not solve it. */
  readonly verdict?: Verdict;
}

/** The first, if none has that name: a schema asks before the name has been checked. */
export function presetNamed<Each extends Preset>(presets: readonly Each[], name: unknown): Each {
  return presets.find((preset) => preset.name === name) ?? presets[0];
}

export function presetOptions(presets: readonly Preset[]): [name: string, label: string][] {
  return presets.map(({ name, label }) => [name, label]);
}
