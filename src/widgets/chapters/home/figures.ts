import { type Entries } from '../../kit/catalogue/entry.ts';
import { puzzleFigure, storyEntry } from '../../kit/catalogue/puzzle-figure.ts';
import { openingOf } from './opening.ts';

export const FIGURES: Entries = {
  hero: puzzleFigure({
    title: 'Change a clue',
    caption: 'Any clue can be changed. The change travels from run to run.',
    view: () => import('./OpeningBoard.view.tsx'),
    props: ({ answeredNamed }) => openingOf(answeredNamed('home')),
    ...storyEntry,
  }),
};
