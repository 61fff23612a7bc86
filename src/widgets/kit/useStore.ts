import { useLayoutEffect, useState } from 'preact/hooks';
import type { Store } from './page/store.ts';

export function useStore<T>(store: Store<T>): T {
  const [heard, hear] = useState({ store, value: store.value });
  useLayoutEffect(
    () =>
      store.watch((value) =>
        hear((old) => (old.store === store && old.value === value ? old : { store, value })),
      ),
    [store],
  );
  return heard.store === store ? heard.value : store.value;
}
