import type { Frame } from '../../../lib/narration/story/story.ts';

/** The lines of the engine at which a step of the queue can stand. */
export const QUEUE_MARKS = {
  start: 'while (!this.queue.isEmpty)',
  nothingStruck: 'this.#filter(',
  struck: 'this.narrow(',
  contradiction: 'this.queue.take()',
  fixpoint: ['fixpoint', 'return true'],
} as const;

export type QueueMark = keyof typeof QUEUE_MARKS;

/** A story that is cut short ends at no line. */
export function queueMarkAt(
  { outcome, struck, groups }: Frame,
  step: number,
): QueueMark | undefined {
  if (outcome) return outcome === 'contradiction' ? outcome : 'fixpoint';
  if (step === 0) return 'start';
  return struck ? 'struck' : groups && 'nothingStruck';
}
