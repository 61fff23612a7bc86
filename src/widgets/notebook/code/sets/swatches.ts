import { createContext } from 'preact';
import type { Swatch } from './plot.ts';

/** The heatmap's colours. They come with the page, since working them out needs Plot. */
export const Swatches = createContext<readonly Swatch[]>([]);
