// @vitest-environment happy-dom
import { describe, expect, test, vi } from 'vitest';
import { allKeys } from '../../src/widgets/catalogue.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import { pressMore } from '../support/controls.ts';
import { endAnimations, withLivePage } from '../support/live-figure.ts';
import { differencesIn, figureLinksOf, RELEASES } from '../support/released.ts';
import { looksOf, tinker } from '../support/tinker.ts';

withLivePage();

/** A link is packed and unpacked off the main thread, so the page may be still before it is done. */
const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 5 });

test.each(await allKeys())('%s comes back from its link', async (key) => {
  const figure = await visitFigure(key);
  const original = looksOf(figure);
  await tinker(figure);
  await endAnimations();
  const changed = looksOf(figure);
  expect(changed).not.toBe(original);

  await pressMore(figure, 'Link');
  const link = await eventually(() => figure.querySelector('dialog :is(input, textarea)').value);
  const opened = await visitFigure(key, link);
  await eventually(() => expect(looksOf(opened)).toBe(changed));
});

describe.each(RELEASES)('release %s', (release) => {
  test.each(figureLinksOf(release))(
    'link %$, to $page/$id, shows what it showed',
    async ({ page, id, link, shows }) => {
      const figure = await visitFigure(`${page}/${id}`, link);
      await eventually(() => expect(differencesIn(figure, shows)).toEqual([]));
      expect(figure.querySelector('.figure-problem')?.textContent).toBeUndefined();
    },
  );
});
