import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import type { Tweaks } from './useClueEditor.ts';
import { VerdictBadge } from './VerdictBadge.tsx';
import './tweak-bar.css';

export interface TweakBarProps {
  readonly tweaks: Tweaks;
  /** Names what is judged, where the picture shows something else. */
  readonly about?: string;
  /** For a figure that is about the verdict, and so shows it from the start. */
  readonly isSubject?: boolean;
  /** For a figure with an Undo among its own controls. */
  readonly hasOwnUndo?: boolean;
}

/** The verdict and the ways back. They appear with the first change. */
export function TweakBar({ tweaks, about, isSubject, hasOwnUndo }: TweakBarProps): JSX.Element {
  const { isEdited } = tweaks;
  const undo = hasOwnUndo ? undefined : tweaks.undo;
  return (
    <div class="tweak-bar">
      {(isSubject || isEdited || tweaks.isReaders) && (
        <VerdictBadge
          verdict={tweaks.verdict}
          judging={tweaks.judging}
          hidesVerdict={tweaks.isAwaited && !tweaks.verdict}
          about={about}
        />
      )}
      <div class="tweak-history">
        {undo && (
          <Button class="quiet" onPress={undo}>
            Undo
          </Button>
        )}
        {isEdited && (
          <Button class="quiet" onPress={tweaks.restore}>
            Undo all
          </Button>
        )}
      </div>
    </div>
  );
}
