import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import type { LivePuzzle } from '../model/puzzle-model.ts';

interface Props {
  readonly live: LivePuzzle;
}

/** Sets the wave going: for the first time if it is waiting, or else again. */
export function WatchButton({ live: { phase, send } }: Props): JSX.Element {
  const isHeld = phase.kind === 'held';
  return (
    <Button
      class={isHeld ? 'primary' : 'quiet wave-again'}
      disabled={phase.kind === 'playing'}
      onPress={() => send(isHeld ? 'forward' : 'replay')}
    >
      {isHeld ? 'See what happens' : 'Watch again'}
    </Button>
  );
}

/** Into the wave's steps, and out again. */
export function StepButton({ live: { phase, isAwaited, send } }: Props): JSX.Element {
  const isStepping = phase.kind === 'stepping';
  const leaving = isAwaited ? 'Skip to the end' : 'Stop stepping';
  return (
    <Button class="quiet" onPress={() => send(isStepping ? 'ended' : 'pause')}>
      {isStepping ? leaving : 'Step through it'}
    </Button>
  );
}

/** The menu would hide the wave. */
function closeMore({ currentTarget }: { readonly currentTarget: Element }): void {
  const more = currentTarget.closest('.more')?.querySelector<HTMLElement>('[aria-expanded=true]');
  more?.focus({ preventScroll: true });
  more?.click();
}

/** The ways to see a wave again, for a figure's More. */
export function Replays({ live }: Props): JSX.Element {
  return (
    <div class="wave-replays" role="presentation" onClick={closeMore}>
      <WatchButton live={live} />
      <StepButton live={live} />
    </div>
  );
}
