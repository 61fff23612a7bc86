import { render, type ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

interface NotesWindow {
  readonly remote?: Window;
  readonly isBlocked: boolean;
  readonly open: () => void;
}

/** A window with no address may have no service worker, so this page fetches its fonts for it. */
function lendFonts(page: Document): void {
  for (const rule of [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules])) {
    if (!(rule instanceof CSSFontFaceRule)) continue;
    const value = (name: string): string | undefined =>
      rule.style.getPropertyValue(name) || undefined;
    const family = (value('font-family') ?? '').replaceAll('"', '');
    page.fonts.add(
      new FontFace(family, value('src') ?? '', {
        style: value('font-style'),
        weight: value('font-weight'),
        unicodeRange: value('unicode-range'),
        display: 'swap',
      }),
    );
  }
}

/** An empty window in this page's styles. Being drawn from here, it needs no address or network. */
function emptyWindow(title: string): Window | null {
  const opened = open('', '', 'popup,width=860,height=760');
  if (!opened) return null;
  const page = opened.document;
  page.title = title;
  page.documentElement.lang = document.documentElement.lang;
  for (const sheet of document.querySelectorAll('style, link[rel=stylesheet]'))
    page.head.append(sheet.cloneNode(true));
  lendFonts(page);
  return opened;
}

/** Keeps `contents` drawn in a second window, once that has been opened. It shuts with the lesson. */
export function useNotesWindow(title: string, contents: ComponentChildren): NotesWindow {
  const [remote, setRemote] = useState<Window | null>();
  useLayoutEffect(() => {
    if (remote && !remote.closed) render(contents, remote.document.body);
  });
  useEffect(() => {
    if (!remote) return undefined;
    const { body } = remote.document;
    const shut = (): void => remote.close();
    addEventListener('pagehide', shut);
    remote.addEventListener('pagehide', () => setRemote(undefined));
    return () => {
      removeEventListener('pagehide', shut);
      render(null, body);
      shut();
    };
  }, [remote]);
  return {
    remote: remote ?? undefined,
    isBlocked: remote === null,
    open: () => (remote && !remote.closed ? remote.focus() : setRemote(emptyWindow(title))),
  };
}
