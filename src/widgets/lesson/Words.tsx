import { createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import { useLazy } from '../kit/lazy.tsx';
import { piecesOf, type Piece } from './maths.ts';
import type { Setting } from './typeset.ts';
import './words.css';

type Typesetter = typeof import('./typeset.ts');

export const loadTypesetter = (): Promise<Typesetter> => import('./typeset.ts');

/** Undefined until it has come, and for words with no maths. */
export function useTypesetter(pieces: readonly Piece[]): Typesetter | undefined {
  const typesetter = useLazy(
    loadTypesetter,
    pieces.some(({ tex }) => tex),
  );
  return typeof typesetter === 'object' ? typesetter : undefined;
}

/** Characters of markup that the page can still take. A handout has every slide's maths at once. */
let pageRoom = 3_000_000;

/** True around the one slide on the stage, whose maths is set however much the others have taken. */
export const HasOwnRoom = createContext(false);

/** Stretches of text are joined, since thousands of small ones are slow to lay out. */
function nodesOf(pieces: readonly (Piece & Setting)[]): (string | JSX.Element)[] {
  const nodes: (string | JSX.Element)[] = [];
  let typed = '';
  for (const { text, markup, isDisplayed } of pieces) {
    if (markup) {
      const kind = isDisplayed ? 'formula displayed' : 'formula';
      nodes.push(typed, <span class={kind} dangerouslySetInnerHTML={{ __html: markup }} />);
    }
    typed = markup ? '' : typed + text;
  }
  return [...nodes, typed];
}

/** Plain text with `$…$` maths. Maths that cannot be set shows as it was typed. */
export function Words({ text }: { readonly text: string }): JSX.Element {
  const pieces = useMemo(() => piecesOf(text), [text]);
  const typesetter = useTypesetter(pieces);
  const hasOwnRoom = useContext(HasOwnRoom);
  // The room is taken at once, since all the slides are drawn before any effect runs.
  const set = useMemo(() => {
    const made = typesetter?.typeset(pieces, hasOwnRoom ? Infinity : pageRoom);
    pageRoom -= made?.size ?? 0;
    return made;
  }, [pieces, typesetter, hasOwnRoom]);
  useLayoutEffect(() => () => void (pageRoom += set?.size ?? 0), [set]);
  const drawn = useMemo(() => nodesOf(set?.pieces ?? pieces), [set, pieces]);
  return (
    <span class="lesson-words">
      {drawn}
      {set?.isCrowdedOut && (
        <small class="problem"> This lesson has too much maths to set it all.</small>
      )}
    </span>
  );
}
