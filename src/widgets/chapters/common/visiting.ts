import { strideOf } from '../../kit/catalogue/clickers.ts';
import type { Clicker } from '../../kit/catalogue/entry.ts';

/** A clicker that takes several fields through some stops. From anywhere else, forward leads to the first. */
export function visiting<State extends object>(
  stops: readonly Partial<State>[],
): Clicker<object, State> {
  return (way, state) => {
    const now = stops.findIndex(
      (stop) => JSON.stringify({ ...state, ...stop }) === JSON.stringify(state),
    );
    return stops[now + strideOf(way)] ?? null;
  };
}
