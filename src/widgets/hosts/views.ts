import type { View } from '../kit/state/host.ts';

/** Views are found apart from their entries, so that a page can wake a figure without its schema. */
export const VIEWS = import.meta.glob<View>('../**/*.view.tsx', { import: 'default' });

const loaded = new Map<string, View>();

export async function loadView(path: string): Promise<void> {
  loaded.set(path, await VIEWS[path]());
}

export function viewAt(path: string): View {
  const view = loaded.get(path);
  if (!view) throw new Error(`The view ${path} has not been loaded.`);
  return view;
}
