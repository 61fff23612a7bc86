import { parseHTML } from 'linkedom';
import { entryOf } from '../catalogue.ts';
import {
  captionOf,
  versionOf,
  type BuiltFigure,
  type PuzzleShelf,
} from '../kit/catalogue/entry.ts';
import type { View } from '../kit/state/host.ts';
import { loadView, VIEWS } from './views.ts';

async function pathOf(view: View): Promise<string> {
  for (const [path, load] of Object.entries(VIEWS)) {
    if ((await load()) === view) return path;
  }
  throw new Error(`${view.name} must be in a file whose name ends in .view.tsx.`);
}

/** Works out, at build time, all that a host needs to draw a figure. */
export async function buildFigure(key: string, shelf: PuzzleShelf): Promise<BuiltFigure> {
  const entry = await entryOf(key);
  const { title, persistence = 'tab' } = entry;
  const props = await entry.props(shelf);
  const view = await pathOf((await entry.view()).default);
  await loadView(view);
  const built: BuiltFigure = {
    key,
    title,
    caption: captionOf(entry, props),
    view,
    props,
    start: entry.start(props),
    version: versionOf(entry),
    persistence,
    work: entry.work ?? [],
    restart: entry.restart,
    optsOut: entry.optsOut,
    unshared: entry.unshared ?? [],
    anchors: entry.anchors?.(props),
    drawing: await entry.drawing?.(props, parseHTML('<html></html>').document),
  };
  // A chapter must see the very data that other hosts fetch.
  return JSON.parse(JSON.stringify(built)) as BuiltFigure;
}
