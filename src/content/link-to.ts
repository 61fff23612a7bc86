import { entryOf } from '../widgets/catalogue.ts';
import type { Changes } from '../widgets/kit/catalogue/entry.ts';
import { InvalidFigureState, openChanges } from '../widgets/kit/catalogue/open.ts';
import { encodeLink } from '../widgets/kit/link/codec.ts';
import { builtFigure } from './figures.ts';

/** The address of the figure `page/id`. It throws, and so fails the build, if the link would not open. */
export async function linkTo(key: string, state?: Changes): Promise<string> {
  const built = await builtFigure(key);
  const address = key.replace('/', '.html#');
  if (!state) return address;
  try {
    await openChanges(await entryOf(key), built, state, built.version);
  } catch (error) {
    if (!(error instanceof InvalidFigureState)) throw error;
    throw new Error(`A link to ${key} would not open. ${error.message}`, { cause: error });
  }
  return `${address}=${await encodeLink(state, built.version)}`;
}
