import { REPLACING, type StepKind } from './history.ts';

/** Less than this is quickly typed again. */
const LEAST_MISSED = 40;

/** One key or paste that takes most of a long text, as after Select all, is a replacement and not typing. */
export function kindOfTyping(before: string, after: string, name: string = 'typing'): StepKind {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const lost = before.length - head - tail;
  return lost >= LEAST_MISSED && lost > before.length / 2 ? REPLACING : name;
}
