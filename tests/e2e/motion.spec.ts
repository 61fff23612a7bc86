import { expect, openFigure, press, test, wake } from './reader.ts';

test.use({ animationSpeed: 1 });

test('a step moves, Back reverses it, and a jump or reduced motion does not', async ({ page }) => {
  const figure = await openFigure(page, 'propagation.html', 'queue');
  const moving = () =>
    figure.evaluate((root) => [
      ...new Set(
        root
          .getAnimations({ subtree: true })
          .filter((animation) => !(animation instanceof CSSTransition))
          .map(({ effect }) => `${effect.getTiming().direction} ${effect.getTiming().duration}`),
      ),
    ]);
  await press(figure, 'Play');
  await press(figure, 'Speed: 1×');
  await press(figure, 'Speed: 2×');
  await press(figure, 'Speed: 4×');
  await press(figure, 'Pause');
  // The code for motion arrives once the reader is at the figure.
  await expect(async () => {
    await figure.getByRole('slider', { name: 'Step' }).fill('0');
    await press(figure, 'Next');
    expect(await moving()).toEqual(['normal 2200']);
  }).toPass();
  await press(figure, 'Next');
  await press(figure, 'Back');
  expect(await moving()).toEqual(['reverse 2200']);

  await figure.getByRole('slider', { name: 'Step' }).fill('2');
  expect(await moving()).toEqual([]);
  await expect(figure.locator('.ghosts > *')).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press(figure, 'Next');
  await expect(figure).toContainText('3/');
  expect(await moving()).toEqual([]);

  await page.reload();
  await wake(page, 'queue');
  await press(figure, 'Play');
  await expect(figure.getByRole('button', { name: 'Speed: 0.5×' })).toBeVisible();
});
