import type { JSX } from 'preact';
import { Choice } from '../controls/Choice.tsx';
import type { PuzzleOptions } from '../model/puzzle-model.ts';
import { presetNamed, presetOptions, type PuzzlePreset } from '../presets.ts';
import { useFields, useHost } from '../state/host.ts';
import type { Tweaks } from '../tweak/useClueEditor.ts';
import { useStateResetBy } from '../useStateResetBy.ts';
import { usePuzzle } from './usePuzzle.ts';

interface Options extends Omit<PuzzleOptions, 'original' | 'verdict'> {
  readonly label?: string;
  /** What else a change of preset sets, if not what an edit does. */
  readonly resetWithPreset?: object;
}

interface Chosen<Preset> {
  readonly preset: Preset;
  readonly tweaks: Tweaks;
  /** Absent where there is nothing to choose from, as with a reader's puzzle. */
  readonly choice: JSX.Element | false;
}

/** As `usePuzzle`, for the preset that `field` names. Choosing another drops the edits, as a step for Undo. */
export function usePresetPuzzle<Preset extends PuzzlePreset>(
  presets: readonly Preset[],
  field: string,
  { label = 'Puzzle', resetWithPreset, ...options }: Options = {},
): Chosen<Preset> {
  const { state, act } = useFields<Record<string, unknown>>();
  const preset = presetNamed(presets, state[field]);
  const reset = resetWithPreset ?? options.resetWithEdit;
  const tweaks = usePuzzle({ ...options, original: preset.puzzle, verdict: preset.verdict });
  const { undo } = useHost();
  const [hasDropped, setDropped] = useStateResetBy<boolean, string>(preset.name);
  function choose(name: string): void {
    setDropped(tweaks.isEdited, name);
    act({ ...reset, [field]: name, edits: [] });
  }
  return {
    preset,
    tweaks: hasDropped && undo.canUndo ? { ...tweaks, undo: undo.undo } : tweaks,
    choice: presets.length > 1 && (
      <Choice
        label={label}
        options={presetOptions(presets)}
        value={preset.name}
        onChange={choose}
      />
    ),
  };
}
