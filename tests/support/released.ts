import { readdirSync, readFileSync } from 'node:fs';

export const RELEASES = readdirSync('tests/released');

export const releasedFile = (release, file) => `tests/released/${release}/${file}`;

/** Each link to a figure, with its page, its figure's id and what it showed. */
export const figureLinksOf = (release) =>
  readFileSync(releasedFile(release, 'figure-links.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((record) => ({ ...record, ...addressOf(record.link) }))
    .map((record) => ({ ...record, shows: REDRAWN[record.id]?.(record.shows) ?? record.shows }));

const without = (shows, name) =>
  Object.fromEntries(Object.entries(shows).filter(([each]) => each !== name));

/** Figures whose digits were the solver's and not the reader's, and which now draw something else. */
const REDRAWN = {
  // Its three boards are now one.
  strengths: (shows) => ({
    ...without(shows, 'digits'),
    ...(shows.clues && { clues: shows.clues.slice(0, Math.floor(shows.clues.length / 3)) }),
  }),
  // It showed the search's last dead end.
  drown: (shows) => without(shows, 'digits'),
};

export const addressOf = (link) => /^(?<page>[^#]+)\.html#(?<id>[^=]+)=/.exec(link).groups;

/** Where a figure differs from what was recorded of it. A sentence may be reworded. It can run in a page. */
export function differencesIn(figure, shows) {
  const read = (selector, gap = '') =>
    [...figure.querySelectorAll(selector)].map(({ textContent }) => textContent).join(gap);
  const shown = {
    verdict: read('.verdict'),
    step: figure.querySelector('.stepper input')?.getAttribute('aria-valuetext') ?? '',
    clues: read('.frame-picture .clues text', ' '),
    digits: read('.frame-picture .digit'),
  };
  // The verdict waits for the first change. A change that was lost would show in the clues.
  if (!shown.verdict && !read('.tweak-history')) delete shown.verdict;
  // A story that has been cut into other steps numbers its moments anew. Its digits must still agree.
  const lengthOf = (count) => count?.split(' of ')[1];
  if ('digits' in shows && lengthOf(shown.step) !== lengthOf(shows.step)) delete shown.step;
  return Object.entries(shown)
    .filter(([name, text]) => name in shows && text !== shows[name])
    .map(([name, text]) => `${name}: “${text}”, and not “${shows[name]}”`);
}
