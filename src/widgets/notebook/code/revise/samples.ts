import { createContext } from 'preact';
import type { Puzzle } from '../../../../lib/puzzle/model.ts';

export type Sample = readonly [puzzle: Puzzle, name: string];

/** The page's own puzzles, for the reader's rule to be watched on. */
export const Samples = createContext<readonly Sample[]>([]);
