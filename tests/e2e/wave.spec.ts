import {
  clue,
  comeToRest,
  expect,
  largeDigits,
  openFigure,
  press,
  pressMore,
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

const expectStep = (figure, step) =>
  expect(figure.getByRole('slider', { name: 'Step' })).toHaveValue(String(step));

async function raiseBoth(figure) {
  await clue(figure, 'across', 6, 1).press('ArrowUp');
  await clue(figure, 'down', 3, 6).press('ArrowUp');
}

for (const [width, height] of [
  [390, 720],
  [1280, 800],
]) {
  test(`at ${width}×${height} the home page's two presses are on the first screen`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const figure = await openFigure(page, 'index.html', 'hero');
    const button = (name) => figure.getByRole('button', { name, exact: true });
    async function expectInSight(name) {
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of [figure.locator('.board'), figure.locator('.sentence'), button(name)])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expectInSight('Raise both clues');
    await press(figure, 'Raise both clues');
    await expect(figure.locator('.wave-token')).toHaveCount(8);
    const undo = await button('Undo').boundingBox();
    await comeToRest(page);
    expect(await changes(figure)).toEqual(SEVEN);
    expect(await button('Undo').boundingBox()).toEqual(undo);
    await expect(button('Now raise just one')).toBeFocused();
    await expectInSight('Now raise just one');

    await press(figure, 'Now raise just one');
    await comeToRest(page);
    await expect(verdict(figure)).toHaveText('No solution');
    expect(await button('Undo').boundingBox()).toEqual(undo);
    await expectInSight('Change 30 across to 31');
  });
}

test('on a phone a wave moves no control, and rests within one screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const figure = await openFigure(page, 'by-hand.html', 'walkthrough');
  await figure.evaluate((element) => element.scrollIntoView());
  await clue(figure, 'across', 1, 1).press('ArrowUp');
  await expect(pulses(figure)).toBeAttached();
  const stepper = await figure.locator('.stepper').boundingBox();
  await comeToRest(page);
  expect(await figure.locator('.stepper').boundingBox()).toEqual(stepper);
  await expect(figure.locator('.button.mend')).toBeInViewport({ ratio: 0.99 });

  await pressMore(figure, 'Watch again');
  await expect(pulses(figure)).toBeAttached();
  await expect(figure.locator('.more-menu')).toBeHidden();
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
    expect(await figure.locator('.remedy').count()).toBe(0);
    expect(digits).toEqual(expect.arrayContaining(await largeDigits(figure).allTextContents()));
    arrive();
    await expect(pulses(figure)).toBeAttached();
    await comeToRest(page);
    await expect(figure.locator('.remedy')).toBeVisible();
  });
}

test('in Present the wave waits for the clicker', async ({ page }) => {
  await press(await openFigure(page, 'index.html', 'hero'), 'Present');
  const slide = page.locator('[data-presenting]');
  await clue(slide, 'across', 6, 1).press('ArrowUp');
  await expect(slide.getByRole('button', { name: 'See what happens' })).toBeVisible();
  await expect(slide.locator('.wave-pulses, .wave-rest')).toHaveCount(0);
  await expect(slide.getByRole('button', { name: /^Mend: / })).toHaveCount(0);
  await expect(verdict(slide)).toHaveText('How many solutions?');
  await expect(slide.locator('.remedy')).toHaveCount(0);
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
  test(`on a phone the clue editor moves nothing in ${id}, and hides no word or digit`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 720 });
    const figure = await openFigure(page, file, id);
    await figure.evaluate((element) => element.scrollIntoView());
    const box = await figure.boundingBox();
    await clue(figure, 'down', row, col).focus();
    await expect(figure.locator('.editor')).toBeInViewport({ ratio: 0.9 });
    expect(await figure.boundingBox()).toEqual(box);
    const hidden = await figure.evaluate((element) => {
      const editor = element.querySelector('.editor').getBoundingClientRect();
      return [
        ...element.querySelectorAll('.frame-picture text, .frame-foot :is(p, .button, .verdict)'),
      ]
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
  await pressMore(figure, 'Step through it');
  await press(figure, 'Next');
  await expectStep(figure, 1);

  await press(figure, 'Present');
  const slide = page.locator('[data-presenting]');
  await expectStep(slide, 1);
  await page.keyboard.press('PageDown');
  await expectStep(slide, 2);
});

test('a press in mid-wave goes on from the beat on show, and the tree follows', async ({
  page,
}) => {
  const figure = await openFigure(page, 'search.html', 'tree');
  // Held from its first frame, so that a slow machine cannot let it run past the fourth beat.
  await page.addStyleTag({ content: '.wave-clock { animation-play-state: paused !important }' });
  await clue(figure, 'across', 2, 1).press('ArrowUp');
  await expect(pulses(figure)).toBeAttached();
  await figure.locator('.wave-clock').evaluateAll((clocks) => {
    for (const clock of clocks.slice(0, 4).reverse()) clock.getAnimations()[0].finish();
  });
  await expectStep(figure, 4);
  await expect(figure.locator('.tree-pane')).toHaveClass(/stale/);
  await press(figure, 'Next');
  await expectStep(figure, 5);
  await press(figure, 'Skip to the end');
  await expect(figure.locator('.narration')).toContainText('So there is no solution');
  await expect(figure.locator('.tree-pane')).not.toHaveClass(/stale/);
});
