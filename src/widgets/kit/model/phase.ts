/** Where a board is in the life of an edit. */
export type Phase =
  /** The figure's own picture. */
  | { readonly kind: 'story' }
  /** The wave waits for the clicker, so that a class can predict it. */
  | { readonly kind: 'held' }
  /** `step` is the beat that the motion has reached. */
  | { readonly kind: 'playing'; readonly step: number }
  | { readonly kind: 'stepping'; readonly step: number }
  /** The wave has landed. */
  | { readonly kind: 'result' };

export type PhaseEvent =
  | 'edit'
  | 'forward'
  | 'back'
  | 'replay'
  | 'pause'
  | 'ended'
  /** The motion reaches a beat. */
  | { readonly beat: number }
  /** The reader chooses a step. */
  | { readonly step: number };

export interface Setting {
  readonly isStaged: boolean;
  /** Whether nothing is to move, so that a wave lands at once. */
  readonly isStill: boolean;
  /** Of the wave. */
  readonly lastStep: number;
}

const STORY: Phase = { kind: 'story' };
const HELD: Phase = { kind: 'held' };
const RESULT: Phase = { kind: 'result' };
const stepping = (step: number): Phase => ({ kind: 'stepping', step });
const letIn = (isStill: boolean): Phase => (isStill ? RESULT : { kind: 'playing', step: 0 });

/** A press that leads to `story` is one that the wave has no use for, and so is the figure's. */
export function next(phase: Phase, event: PhaseEvent, setting: Setting): Phase {
  const { isStaged, isStill, lastStep } = setting;
  const step = 'step' in phase ? Math.min(phase.step, lastStep) : undefined;
  switch (event) {
    case 'edit':
      return isStaged ? HELD : letIn(isStill);
    case 'replay':
      return isStill ? stepping(0) : letIn(false);
    case 'pause':
      return stepping(step ?? 0);
    case 'ended':
      return step === undefined ? phase : RESULT;
    case 'forward':
      if (step !== undefined) return step < lastStep ? stepping(step + 1) : RESULT;
      return phase.kind === 'held' ? letIn(isStill) : STORY;
    case 'back':
      if (step) return stepping(step - 1);
      return phase.kind === 'held' || phase.kind === 'story' ? STORY : HELD;
    default:
      if ('step' in event) return stepping(event.step);
      // A browser that is running late may report one beat after the next.
      return phase.kind === 'playing'
        ? { ...phase, step: Math.max(phase.step, event.beat) }
        : phase;
  }
}

/** A phase as links and saved work hold it, in the field `wave`. Motion is not stored. */
export type StoredPhase = null | 'held' | 'rest' | number;

export function storedPhase(phase: Phase): StoredPhase {
  if (phase.kind === 'stepping') return phase.step;
  return ({ story: null, held: 'held', playing: 'rest', result: 'rest' } as const)[phase.kind];
}

export function openPhase(stored: StoredPhase, isStill: boolean): Phase {
  if (typeof stored === 'number') return stepping(stored);
  if (stored === 'rest') return letIn(isStill);
  return stored === 'held' ? HELD : STORY;
}
