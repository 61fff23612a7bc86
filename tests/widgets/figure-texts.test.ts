// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { allKeys } from '../../src/widgets/catalogue.ts';
import { figureAt } from '../support/figures.ts';
import {
  endAnimations,
  liveFigure,
  pressAtClue,
  textOf,
  withLivePage,
} from '../support/live-figure.ts';
import { Session } from '../../src/widgets/kit/session/session.ts';

const MOST_CLICKS = 24;

withLivePage();

/** The state half way through what a clicker shows, or through its first part if that is long. */
function middleOf(entry, { value, steps }) {
  const session = new Session(value.now);
  session.steps.last = steps.last;
  const setups = [];
  while (setups.length < MOST_CLICKS && session.click(entry, 'forward'))
    setups.push(session.value.now);
  return setups[Math.floor((setups.length - 1) / 2)];
}

test.each(await allKeys())('%s reads as it did', async (key) => {
  const { entry, built } = await figureAt(key);
  const { root, session } = await liveFigure(built);
  const texts = ['# As it opens', textOf(root)];

  session.act(middleOf(entry, session).changes);
  await endAnimations();
  texts.push('# In the middle', textOf(root));

  const fresh = await liveFigure(built);
  if (await pressAtClue(fresh.root, 'ArrowUp')) {
    await endAnimations();
    texts.push('# After an edit', textOf(fresh.root));
  }
  await expect(`${texts.join('\n')}\n`).toMatchFileSnapshot(`figures/${key}.txt`);
});
