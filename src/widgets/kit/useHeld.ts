import { useRef } from 'preact/hooks';

/** The value as it was before `isHeld` came true. Undefined if it has been held from the start. */
export function useHeld<Value>(value: Value, isHeld: boolean): Value | undefined {
  const last = useRef<Value>();
  if (!isHeld) last.current = value;
  return last.current;
}
