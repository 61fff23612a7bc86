import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Tools } from '../kit/figure/Tools.tsx';
import { saveNothing } from '../kit/state/storage.ts';
import { NOT_LOADED, useRetries } from '../kit/lazy.tsx';
import { useStore } from '../kit/useStore.ts';
import { fitToFrame } from './embed-fit.ts';
import { Hosted } from './Hosted.tsx';
import { openEmbed, type EmbeddedFigure, type Embedding, type FigurePages } from './open-embed.ts';

function Embedded({ built, session, source }: EmbeddedFigure): JSX.Element {
  const history = useStore(session);
  return (
    <Hosted
      built={built}
      session={session}
      caption={history.now.caption ?? built.caption}
      tools={
        <>
          <Tools />
          <a class="embed-source" rel="bookmark" href={source.href}>
            {`Cross Sums: ${source.title}`}
          </a>
        </>
      }
    />
  );
}

/** The one figure that the address names, for a frame in someone else's page. */
export function Embed({ pages }: { readonly pages: FigurePages }): JSX.Element {
  const [shown, setShown] = useState<Embedding & { readonly hash: string }>();
  const retries = useRetries(shown?.problem === NOT_LOADED);
  useLayoutEffect(() => {
    saveNothing();
    async function open(): Promise<void> {
      const { hash } = location;
      const opened = await openEmbed(hash, pages).catch(() => ({ problem: NOT_LOADED }));
      if (hash === location.hash) setShown({ ...opened, hash });
    }
    void open();
    const listening = new AbortController();
    addEventListener('hashchange', () => void open(), listening);
    return () => listening.abort();
  }, [pages, retries]);
  // An empty page has no height worth reporting: the frame would shut, then open again.
  useLayoutEffect(() => shown && fitToFrame(), [shown]);

  const figure = shown && 'built' in shown ? shown : undefined;
  return (
    <>
      <h1 class="visually-hidden">{figure?.built.title ?? 'A figure from Cross Sums'}</h1>
      {shown?.problem && (
        <p class="embed-problem problem" role="alert">
          {shown.problem}
        </p>
      )}
      {figure && <Embedded key={figure.hash} {...figure} />}
    </>
  );
}
