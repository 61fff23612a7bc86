import {
  clue,
  comeToRest,
  expect,
  largeDigits,
  openFigure,
  press,
  test,
  verdict,
} from './reader.ts';

// A test that has seen enough of a wave lands it with `comeToRest`.
test.use({ animationSpeed: 1 });

const SEVEN = ['−1 1', '+1 2', '−1 4', '+1 5', '−1 5', '+1 3', '+1 4'];

const changes = (figure) =>
  figure
    .locator('.wave-change')
    .evaluateAll((cells) =>
      cells.map((cell) =>
        [...cell.querySelectorAll('text')].map((text) => text.textContent).join(' '),
      ),
    );
const resting = (figure) => figure.locator('.wave-rest').innerHTML();
const pulses = (figure) => figure.locator('.wave-pulses');

async function raiseBoth(figure) {
  await clue(figure, 'across', 6, 1).press('ArrowUp');
  await clue(figure, 'down', 3, 6).press('ArrowUp');
}

test('raising 11 across and taking the 9 down mend marks seven digits', async ({ page }) => {
  const figure = await openFigure(page, 'index.html', 'hero');
  await expect(figure.locator('.narration')).toContainText(/11 across.*is 8\s\+\s3/);
  await press(figure, 'Raise 11 to 12');
  await expect(figure.locator('.narration')).toContainText(/Watch 12 across.* the 16 cells/);
  await expect(clue(figure, 'across', 6, 1)).toBeFocused();
  await comeToRest(page);
  await expect(figure.locator('.narration')).toContainText(
    /The news from 12 across.*breaks 20 down/,
  );
  await expect(figure.locator('.notice-reason')).toHaveText(
    'Something had to break: the same cells cannot add up to 189 across and 188 down.',
  );
  await figure.getByRole('button', { name: /^Change \d+ down/ }).click();
  await comeToRest(page);
  await expect(figure).toContainText('Seven digits changed. The other 33 did not.');
  expect(await changes(figure)).toEqual(SEVEN);

  await press(figure, 'Step through it');
  await expect(figure.locator('.narration')).toContainText('Now let them in.');
  await press(figure, 'Next');
  await expect(figure.locator('.stepper-count')).toContainText('1 of');
  await press(figure, 'Watch again');
  await expect(pulses(figure)).toBeAttached();
});

test('an edit in mid-wave rests on the picture that reduced motion gives at once', async ({
  page,
  tabs,
}) => {
  const figure = await openFigure(page, 'index.html', 'hero');
  await raiseBoth(figure);
  await expect(pulses(figure)).toHaveCount(1);
  await expect.poll(() => changes(figure)).toEqual(SEVEN);
  await expect(figure.locator('.wave-pulses, .wave-failure')).toHaveCount(0);
  await expect(verdict(figure)).toHaveText('Exactly one solution');

  const calm = await tabs.open({ reducedMotion: 'reduce' });
  const still = await openFigure(calm, 'index.html', 'hero');
  await raiseBoth(still);
  expect(await pulses(still).count()).toBe(0);
  await expect.poll(() => resting(still)).toBe(await resting(figure));
  await calm.reload();
  await expect.poll(() => changes(still)).toEqual(SEVEN);
});

for (const id of ['walkthrough', 'totals']) {
  test(`on a slow network, ${id} does not show how an edit ends before its wave`, async ({
    page,
  }) => {
    const { promise: arrival, resolve: arrive } = Promise.withResolvers();
    await page.route('**/interactive.*.js', (route) => arrival.then(() => route.continue()));
    const figure = await openFigure(page, 'by-hand.html', id);
    const digits = await largeDigits(figure).allTextContents();
    await figure.getByRole('spinbutton').first().press('ArrowUp');
    await expect(verdict(figure)).toHaveText('How many solutions?');
    expect(await figure.locator('.notice').count()).toBe(0);
    expect(digits).toEqual(expect.arrayContaining(await largeDigits(figure).allTextContents()));
    arrive();
    await expect(pulses(figure)).toBeAttached();
    await comeToRest(page);
    await expect(figure.locator('.notice')).toBeVisible();
  });
}

test('in Present the wave waits for the clicker', async ({ page }) => {
  await press(await openFigure(page, 'index.html', 'hero'), 'Present');
  const slide = page.locator('[data-presenting]');
  await clue(slide, 'across', 6, 1).press('ArrowUp');
  await expect(slide.getByRole('button', { name: 'Let it in' })).toBeVisible();
  await expect(slide.locator('.wave-pulses, .wave-rest')).toHaveCount(0);
  await expect(slide.getByRole('button', { name: /^Mend: / })).toHaveCount(0);
  await expect(verdict(slide)).toHaveText('How many solutions?');
  await expect(slide.locator('.notice')).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(pulses(slide)).toBeAttached();
  await comeToRest(page);
  await expect(slide.locator('.wave-failure')).toBeAttached();
  await expect(verdict(slide)).toHaveText('No solution');
});

for (const [file, id, row, col] of [
  ['index.html', 'hero', 1, 2],
  ['search.html', 'tree', 1, 1],
  ['constraints.html', 'graph', 1, 1],
  ['kakuro-as-xcc.html', 'mixed-sets', 1, 1],
]) {
  test(`on a phone the clue editor hides no part of ${id}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 720 });
    const figure = await openFigure(page, file, id);
    await figure.evaluate((element) => element.scrollIntoView());
    await clue(figure, 'down', row, col).focus();
    await expect(figure.locator('.editor')).toBeInViewport({ ratio: 0.99 });
    const hidden = await figure.evaluate((element) => {
      const editor = element.querySelector('.editor').getBoundingClientRect();
      return [...element.querySelectorAll(':is(svg, p, .tile, .button, .verdict):not(.editor *)')]
        .filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          return (
            left < editor.right && right > editor.left && top < editor.bottom && bottom > editor.top
          );
        })
        .map((part) => part.outerHTML.slice(0, 60));
    });
    expect(hidden).toEqual([]);
  });
}

test('a figure with no story steps through its wave, is asked why, and obeys the clicker', async ({
  page,
}) => {
  const figure = await openFigure(page, 'by-hand.html', 'totals');
  await clue(figure, 'across', 2, 1).press('ArrowUp');
  await comeToRest(page);
  await expect(figure.locator('.wave-failure')).toBeAttached();
  await press(figure, 'Why?');
  await expect(figure.locator('.why-summary')).toContainText('clues');
  await press(figure, 'Done');
  await press(figure, 'Step through it');
  await press(figure, 'Next');
  await expect(figure.locator('.stepper-count')).toContainText('1 of');

  await press(figure, 'Present');
  const slide = page.locator('[data-presenting]');
  await expect(slide.locator('.stepper-count')).toContainText('1 of');
  await page.keyboard.press('PageDown');
  await expect(slide.locator('.stepper-count')).toContainText('2 of');
});

test('a press in mid-wave goes on from the beat on show, and the tree follows', async ({
  page,
}) => {
  const figure = await openFigure(page, 'search.html', 'tree');
  await clue(figure, 'across', 2, 1).press('ArrowUp');
  await expect(pulses(figure)).toBeAttached();
  await figure.locator('.wave-clock').evaluateAll((clocks) => {
    for (const animation of document.getAnimations()) animation.pause();
    for (const clock of clocks.slice(0, 4)) clock.getAnimations()[0]?.finish();
  });
  await expect(figure.locator('.stepper-count')).toContainText('4 of');
  await expect(figure.locator('.tree-pane')).toHaveClass(/stale/);
  await press(figure, 'Next');
  await expect(figure.locator('.stepper-count')).toContainText('5 of');
  await press(figure, 'Skip to the end');
  await expect(figure.locator('.narration')).toContainText('So there is no solution');
  await expect(figure.locator('.tree-pane')).not.toHaveClass(/stale/);
});
