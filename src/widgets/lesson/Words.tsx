import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useLazy } from '../kit/useLazy.ts';
import { piecesOf, type Piece } from './maths.ts';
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

/** Plain text with `$…$` maths. Maths that cannot be set shows as it was typed. */
export function Words({ text }: { readonly text: string }): JSX.Element {
  const pieces = useMemo(() => piecesOf(text), [text]);
  const typesetter = useTypesetter(pieces);
  // The room is taken at once, since all the slides are drawn before any effect runs.
  const set = useMemo(() => {
    const made = typesetter?.typeset(pieces, pageRoom);
    pageRoom -= made?.size ?? 0;
    return made;
  }, [pieces, typesetter]);
  useLayoutEffect(() => () => void (pageRoom += set?.size ?? 0), [set]);
  return (
    <span class="lesson-words">
      {pieces.map(({ text: typed, isDisplayed }, index) => {
        const markup = set?.pieces[index].markup;
        if (!markup) return typed;
        const kind = isDisplayed ? 'formula displayed' : 'formula';
        return <span key={index} class={kind} dangerouslySetInnerHTML={{ __html: markup }} />;
      })}
      {set?.isCrowdedOut && (
        <small class="problem"> This lesson has too much maths to set it all.</small>
      )}
    </span>
  );
}
