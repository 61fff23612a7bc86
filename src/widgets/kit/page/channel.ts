import { Store } from './store.ts';

/** A part of a figure that words can point at, such as 'group:3' or 'cell:0'. */
export type Spot = `${'group' | 'cell' | 'square'}:${number}`;

/** What the reader is pointing at, in the prose or in a figure. */
export const spotlight = new Store<{ readonly figure: string; readonly spot: Spot } | null>(null);

/** The figures whose puzzle the reader has changed, each with the way back. */
export const editedFigures = new Store<Readonly<Record<string, (() => void) | undefined>>>({});

/** The figures that show a reader's puzzle in place of their own, each with the way back. */
export const replacedFigures = new Store<typeof editedFigures.value>({});
