import {
  cell,
  clue,
  comeToRest,
  expect,
  openFigure,
  press,
  pressMore,
  test,
  wake,
} from './reader.ts';

test('a cage strikes by where it lies, and a product gives its 5 and 7 away', async ({ page }) => {
  const sum = await openFigure(page, 'pentomino.html', 'sum-cage');
  const cage = sum.getByRole('button', { name: /^Cage .,/ });
  await expect(sum).toContainText('strikes 30 candidates');
  await cage.press('ArrowLeft');
  await expect(sum).toContainText('strikes seven candidates');
  const corner = await sum.locator('.board').boundingBox();
  await cage.hover();
  await page.mouse.down();
  await page.mouse.move(corner.x + corner.width, corner.y + corner.height, { steps: 3 });
  await page.mouse.up();
  await expect(cage).toHaveAccessibleName(/from row 3, column 3/);
  await expect(sum).toContainText('none of its sets fits');
  await press(sum, 'X on the board');
  await press(sum, 'Sum: one less');
  await expect(sum).toContainText('Cage X, sum 16');
  await expect(sum.getByRole('img', { name: /one set for 16/ })).toBeVisible();

  const product = await wake(page, 'product-cage');
  await product.getByRole('slider').press('Home');
  await expect(product).toContainText('so the cage has a 5 and no 7');
  await press(product, 'Reorder');
  await expect(product.getByRole('img', { name: /holding 2, 1, 3, 4, 5/ })).toBeVisible();
});

test('on a phone a press closes in on the cell’s groups, and a tag opens its cage’s clue', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const figure = await openFigure(page, 'pentomino.html', 'options');
  const width = async () => (await cell(figure, 6, 2).boundingBox()).width;
  await cell(figure, 6, 2).click();
  await expect.poll(width).toBeGreaterThan(44);
  for (const run of [clue(figure, 'across', 6, 1), clue(figure, 'down', 3, 2)])
    await expect(run).toBeInViewport({ ratio: 0.9 });
  await press(figure, 'Change cage P');
  await expect(figure.getByRole('textbox', { name: 'The product clue' })).toHaveValue('1680');
  await page.keyboard.press('Escape');
  await press(figure, 'Stand back');
  await expect.poll(width).toBeLessThan(34);
});

test('a board takes pencil marks, undo and a check, and a hint deals with a wrong digit first', async ({
  page,
}) => {
  const figure = await openFigure(page, 'designing.html', 'boards');
  const first = cell(figure, 1, 1);
  for (const key of ['Space', '1', '3']) await first.press(key);
  await expect(first).toHaveAccessibleName(/candidates 1 3$/);
  for (const key of ['Space', 'Numpad3']) await first.press(key);
  await pressMore(figure, 'Right so far?');
  await expect(figure).toContainText('One digit is wrong');
  for (const name of ['Hint', 'Which digit?', 'Erase it']) await press(figure, name);
  await expect(first).toHaveAccessibleName(/candidates 1 3$/);
  await first.press('Control+z');
  await expect(first).toHaveAccessibleName(/: 3$/);

  await figure.getByRole('radio', { name: '5' }).check();
  await expect(figure).toContainText('This puzzle is hard');
  await figure.getByRole('radio', { name: '1' }).check();
  await expect(first).toHaveAccessibleName(/: 3$/);
});

test('the experiment settles a bet against the census', async ({ page }) => {
  const figure = await openFigure(page, 'designing.html', 'experiment');
  await figure.getByRole('radio', { name: '2', exact: true }).check();
  await press(figure, 'Try 5,000 fills');
  await expect(figure).toContainText('Of all 4,104, 14% are unique');
  await expect(figure).toContainText('rarer than you bet');
  await expect(figure.getByRole('img', { name: /^Fills by/ })).toHaveAccessibleName(/1: 1[345]%/);
});

test('a chart keeps its room when its code comes after the reader has moved on', async ({
  page,
}) => {
  const { promise: arrival, resolve: arrive } = Promise.withResolvers();
  await page.route('**/charts.*.js', (route) => arrival.then(() => route.continue()));
  const figure = await openFigure(page, 'designing.html', 'experiment');
  const asked = page.waitForRequest('**/charts.*.js');
  await figure.getByLabel('3×2').check();
  const code = (await asked).url();
  await figure.getByLabel('2×2').check();
  await comeToRest(page);
  arrive();
  await page.evaluate((url) => import(url).then(() => {}), code);
  await comeToRest(page);

  const heightOnEdit = await figure.getByLabel('3×2').evaluate(async (choice) => {
    choice.click();
    await new Promise(requestAnimationFrame);
    return document.querySelector('.experiment-picture').offsetHeight;
  });
  expect(heightOnEdit).toBeGreaterThan(200);
});

test('the other figures on design answer the reader', async ({ page }) => {
  const answer = await openFigure(page, 'designing.html', 'from-answer');
  await cell(answer, 5, 1).press('6');
  await expect(clue(answer, 'across', 5, 1)).toHaveAttribute('aria-valuenow', '17');

  const magic = await wake(page, 'magic-effect');
  await magic.getByLabel('3×3').check();
  await expect(magic).toContainText('With no magic block, not one fill is unique');

  await magic.locator('.chart:visible rect').nth(2).click({ force: true });
  await expect(magic).toContainText('With two magic blocks');

  const dual = await wake(page, 'self-dual');
  await expect(dual).toContainText('Eight solutions, in four pairs');
  await dual.getByLabel('3, 7, 4, 6').check();
  await expect(dual).toContainText('One solution,');

  const drafts = await wake(page, 'drafts');
  await pressMore(drafts, 'Another board');
  await comeToRest(page);
  await drafts.getByRole('slider').press('End');
  await expect(drafts).toContainText('so the solution is unique');
});
