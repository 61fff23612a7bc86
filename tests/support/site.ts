import { globSync, readdirSync, readFileSync } from 'node:fs';

export const PAGES = readdirSync('dist/site').filter((file) => file.endsWith('.html'));

export const builtText = (file) => readFileSync(`dist/site/${file}`, 'utf8');

export const FIGURES = globSync('figures/**/*.json', { cwd: 'dist/site' })
  .sort()
  .map((file) => JSON.parse(builtText(file)));

/** The pages that place figures of the catalogue. */
export const FIGURE_PAGES = PAGES.filter((file) =>
  FIGURES.some(({ key }) => file === `${key.split('/')[0]}.html`),
);
