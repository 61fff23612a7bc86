import type { JSX } from 'preact';
import { only } from '../../../lib/digits/digit-set.ts';
import type { Trial } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { useFields } from '../../kit/state/host.ts';
import { useEditedMark } from '../../kit/state/useEditedMark.ts';
import type { Choosing, TrialState } from './runs.ts';

interface Options<State> {
  readonly isEdited: boolean;
  readonly original: Partial<State>;
  /** What else changes with each choice, and with each edit. */
  readonly withChoice?: Partial<State>;
  readonly withEdit?: Partial<State>;
}

/** Lets the reader try a run's candidates, or add and remove them with the same presses. */
export function useTrial<State extends TrialState>(
  options: Options<State>,
): { choosing: Choosing; editButton: JSX.Element } {
  const { withChoice, withEdit } = options;
  const { state, update, act } = useFields<TrialState>();
  const { cells, isEditing } = state;
  useEditedMark(options.isEdited, () => act({ ...options.original, isEditing: false }));

  function onChoose({ cell, digit }: Trial): void {
    if (!isEditing || digit === null) return update({ ...withChoice, cell, digit });
    act({ ...withEdit, cells: cells.with(cell, cells[cell] ^ only(digit)), cell, digit: null });
  }
  return {
    choosing: { chosen: state, onChoose, isEditing, triesMarks: true },
    editButton: (
      <Button
        class={isEditing ? 'primary' : 'quiet'}
        onPress={() => update({ ...withChoice, isEditing: !isEditing, digit: null })}
      >
        {isEditing ? 'Done' : 'Edit candidates'}
      </Button>
    ),
  };
}
