import * as v from 'valibot';

const BOOKMARK = v.object({
  /** The index of the slide that is chosen, or on the stage. */
  slide: v.pipe(v.number(), v.integer(), v.minValue(0)),
  isPlaying: v.boolean(),
});

/** The place in a lesson. The history entry holds it, so it outlasts a reload and is in no link. */
export type Bookmark = v.InferOutput<typeof BOOKMARK>;

export function readBookmark(): Bookmark | undefined {
  const state: unknown = history.state;
  return v.is(BOOKMARK, state) ? state : undefined;
}

export const writeBookmark = (bookmark: Bookmark): void => history.replaceState(bookmark, '');
