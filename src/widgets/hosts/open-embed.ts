import { startingSetup, type BuiltFigure } from '../kit/catalogue/entry.ts';
import { fetchBuilt } from './fetch-built.ts';
import { Session } from '../kit/session/session.ts';

/** The pages that have figures, by name. Knowing them spares an embed the catalogue. */
export type FigurePages = Readonly<
  Record<string, { readonly title: string; readonly ids: readonly string[] }>
>;

export interface EmbeddedFigure {
  readonly built: BuiltFigure;
  readonly session: Session;
  /** The same figure, in its chapter. */
  readonly source: { readonly title: string; readonly href: string };
  /** Why the state in the address could not be opened. */
  readonly problem?: string;
}

export type Embedding = EmbeddedFigure | { readonly problem: string };

function addressProblem(key: string, pages: FigurePages): string | undefined {
  const [, page, id] = /^([^/]+)\/(.+)$/s.exec(key) ?? [];
  if (page === undefined)
    return 'This address names no figure. It should end in embed.html#PAGE/FIGURE. Press Link under any figure to get one.';
  if (!Object.hasOwn(pages, page))
    return `There is no page called “${page}”. These have figures: ${Object.keys(pages).join(', ')}.`;
  if (!pages[page].ids.includes(id))
    return `The page “${page}” has no figure called “${id}”. It has: ${pages[page].ids.join(', ')}.`;
  return undefined;
}

/** Opens `#PAGE/FIGURE` or `#PAGE/FIGURE=STATE`. Only a state needs the figure's entry. */
export async function openEmbed(hash: string, pages: FigurePages): Promise<Embedding> {
  // This undoes the escaping that some editors give to a slash.
  const [[key, state] = ['', '']] = new URLSearchParams(hash.slice(1));
  const problem = addressProblem(key, pages);
  if (problem) return { problem };

  const [page, id] = key.split('/');
  const [built, opener] = await Promise.all([
    fetchBuilt(key),
    state ? import('./opening.ts') : undefined,
  ]);
  const opening = await opener?.openLink(built, state);
  const linked = opening && 'setup' in opening ? opening.setup : undefined;
  return {
    built,
    session: new Session(linked ?? startingSetup(built)),
    source: { title: pages[page].title, href: `${page}.html#${id}${linked ? `=${state}` : ''}` },
    problem:
      opening && 'problem' in opening
        ? `${opening.problem} This is the original figure.`
        : undefined,
  };
}
