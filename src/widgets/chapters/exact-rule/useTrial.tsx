import type { JSX } from 'preact';
import { only, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { RunCells } from '../../../lib/explain/support.ts';
import type { Trial } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { useFields } from '../../kit/state/host.ts';
import { useEditedMark } from '../../kit/state/useEditedMark.ts';
import { CandidatePad } from './CandidatePad.tsx';
import type { Choosing } from './RunPicture.tsx';

export interface TrialState extends Trial {
  readonly cells: RunCells;
  readonly isEditing: boolean;
}

interface Options<State> {
  /** The digits that an edit may give a cell. */
  readonly allowed: DigitSet;
  readonly isEdited: boolean;
  readonly original: Partial<State>;
  /** What else changes with each choice, and with each edit. */
  readonly withChoice?: Partial<State>;
  readonly withEdit?: Partial<State>;
}

/** Lets the reader try a run's candidates, or change them. */
export function useTrial<State extends TrialState>(
  options: Options<State>,
): { choosing: Choosing; pad: JSX.Element } {
  const { allowed, withChoice, withEdit } = options;
  const { state, update, act } = useFields<TrialState>();
  const { cells, cell, digit, isEditing } = state;
  useEditedMark(options.isEdited, () => act({ ...options.original, isEditing: false }));

  const onChoose = (trial: Trial): void =>
    update({ ...withChoice, ...trial, digit: isEditing ? null : trial.digit });
  const toggle = (pressed: number): void =>
    act({ ...withEdit, cells: cells.with(cell, cells[cell] ^ only(pressed)), digit: null });
  const keys = isEditing
    ? { verb: 'Candidates of', offered: allowed, pressed: cells[cell], onPress: toggle }
    : {
        verb: 'Try in',
        offered: cells[cell],
        pressed: digit === null ? 0 : only(digit),
        onPress: (pressed: number) => onChoose({ cell, digit: pressed }),
      };

  return {
    choosing: { chosen: state, onChoose, isEditing },
    pad: (
      <CandidatePad cell={cell} {...keys}>
        <Button
          pressed={isEditing}
          onPress={() => update({ ...withChoice, isEditing: !isEditing, digit: null })}
        >
          Edit
        </Button>
      </CandidatePad>
    ),
  };
}
