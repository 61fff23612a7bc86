import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import type { Tweaks } from './useClueEditor.ts';
import { VerdictBadge } from './VerdictBadge.tsx';
import './tweak-bar.css';

export interface TweakBarProps {
  readonly tweaks: Tweaks;
  readonly hint?: string;
  /** Names what is judged, where the picture shows something else. The verdict then waits until it is news. */
  readonly about?: string;
  /** For a figure with an Undo among its own controls. */
  readonly hasOwnUndo?: boolean;
}

/** The verdict, with a hint until there is something to undo. Its height never changes. */
export function TweakBar({
  tweaks,
  hint = 'Choose a clue to change it.',
  about,
  hasOwnUndo,
}: TweakBarProps): JSX.Element {
  const { isEdited } = tweaks;
  const undo = hasOwnUndo ? undefined : tweaks.undo;
  return (
    <div class="tweak-bar">
      {(!about || isEdited || tweaks.isReaders) && (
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
        {!undo && !isEdited && <p class="hint">{hint}</p>}
      </div>
    </div>
  );
}
