import type { JSX } from 'preact';
import { ChapterFigure, type ChapterFigureProps } from '../widgets/hosts/ChapterFigure.tsx';
import type { Tool } from '../widgets/hosts/more-actions.ts';

// The `client:figure` directive calls this before it hydrates.
export { loadView } from '../widgets/hosts/views.ts';

const TOOLS: readonly Tool[] = [
  {
    label: 'Add to lesson',
    open: async (figure) => (await import('../widgets/lesson/AddedDialog.tsx')).addToLesson(figure),
  },
];

/** The island of a chapter's figure: its host, with the site's tools that can take a figure. */
export function PlacedFigure(props: Omit<ChapterFigureProps, 'tools'>): JSX.Element {
  return <ChapterFigure {...props} tools={TOOLS} />;
}
