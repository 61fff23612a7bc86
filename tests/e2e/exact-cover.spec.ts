import { cell, clue, expect, largeDigits, openFigure, press, test, wake } from './reader.ts';

test('Undo goes back through the moves of a link', async ({ page }) => {
  // B and then C are out.
  await page.goto('exact-cover.html#links=v1.eJyrViooSi0uTi1Wsoo20jGOrQUANt0FxQ');
  const figure = await wake(page, 'links');
  await expect(figure).toContainText('Forwards: A D.');
  await press(figure, 'Undo', 2);
  await expect(figure).toContainText('Forwards: A B C D.');
});

test('the links of the picnic go back in reverse, at any grain', async ({ page }) => {
  const figure = await openFigure(page, 'exact-cover.html', 'picnic-links');
  const lists = figure.getByRole('img', { name: /^The lists/ });
  await expect(lists).toHaveAccessibleName(/jam: Box 3, Box 6\./);
  await press(figure, 'Next', 3);
  await expect(lists).toHaveAccessibleName(/jam: Box 6\./);
  await expect(figure.getByRole('listitem').first()).toHaveText('hide Box 3');
  await page.getByRole('link', { name: 'the dead end' }).click();
  await expect(figure).toContainText('No option is left that could cover tea');
  await figure.getByRole('radio', { name: 'option' }).check();
  await expect(figure).toContainText('No option is left that could cover tea');
  await press(figure, 'Next', 2);
  await expect(figure).toContainText('Give back Box 1');
  await expect(lists).toHaveAccessibleName(/jam: Box 3, Box 6\./);
});

test('dishes share the oven only when it has colours', async ({ page }) => {
  const plain = await openFigure(page, 'exact-cover.html', 'dinner');
  await expect(plain.getByRole('button', { name: /^toast/ })).toHaveAccessibleName(/ruled out/);
  const coloured = await wake(page, 'oven');
  await expect(coloured).toContainText('purifies away meringue');
  for (const dish of ['toast', 'crumble']) await press(coloured, dish);
  await expect(coloured).toContainText('An exact cover');
});

for (const width of [1280, 360]) {
  test(`Algorithm C steps to 21 47 13 with 6 cell options and 7 absorbers at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    const figure = await openFigure(page, 'kakuro-as-xcc.html', 'visualiser');
    await press(figure, 'Show the options');
    await expect(figure.locator('.option')).toHaveCount(60);
    await press(figure, 'Next', 13);
    await expect(largeDigits(figure)).toHaveText([...'214713']);
    await expect(figure.getByRole('button', { name: /^The \d in .*: chosen$/ })).toHaveCount(6);
    await expect(figure.getByRole('button', { name: /^The absorber .*: chosen$/ })).toHaveCount(7);
    await press(figure, 'Show the full matrix');
    await expect(figure.locator('tbody tr')).toHaveCount(60);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}

test('options are picked by hand, say why they are ruled out, and follow a changed clue', async ({
  page,
}) => {
  const figure = await openFigure(page, 'kakuro-as-xcc.html', 'visualiser');
  await press(figure, 'Show the options');
  await figure.getByRole('button', { name: /^The 4 in the middle left cell/ }).click();
  await figure.getByRole('button', { name: /^The 8 in the middle right cell/ }).click();
  await expect(figure.locator('.narration')).toContainText(
    'It needs 11 across to be {3,8}, but the 4 in the middle left cell has made it {4,7}',
  );
  await press(figure, 'Undo');
  await expect(figure).toContainText('0 chosen');

  await clue(figure, 'across', 2, 1).press('ArrowUp');
  await expect(figure.locator('.narration')).toContainText('there is no cover');
  await expect(figure.locator('.run-shelf').nth(1)).toContainText('12 across');
});

test('with clues erased, the visualiser draws a part and says so', async ({ page }) => {
  const figure = await openFigure(page, 'kakuro-as-xcc.html', 'visualiser');
  await press(figure, 'Show the options');
  for (const each of await figure.getByRole('spinbutton', { name: /^Clue/ }).all())
    await each.press('Delete');
  await expect(figure).toContainText('29,820 options');
  await expect(figure.locator('.run-shelf').last()).toContainText('and 76 more sets');
  await expect(figure.locator('.option-row').last()).toContainText('6,956 more, too many to draw');
  await expect(figure.locator('.option.current')).toHaveCount(1);
  await press(figure, 'Show the full matrix');
  await expect(figure).toContainText('29,820 rows and 731 columns, too many to draw');
  await expect(figure.locator('tbody tr')).toHaveCount(40);
});

test('the other figures of the encoding answer the reader', async ({ page }) => {
  const explosion = await openFigure(page, 'kakuro-as-xcc.html', 'explosion');
  await expect(explosion).toContainText('20,160 arrangements');
  await press(explosion, 'Cells: one more');
  await expect(explosion).toContainText('40,320 arrangements');
  await expect(explosion.locator('.orders')).toContainText(['12346789 12346798']);

  const build = await wake(page, 'build');
  await expect(build).toContainText('one cover, and it is a solution');
  await press(build, 'Back');
  await expect(build.locator('.faulty b')).toHaveText(['✗ not 11', '✗ not 11']);

  const payoff = await wake(page, 'payoff');
  await expect(payoff.locator('.tile.marked')).toHaveText('5');
  await payoff.getByRole('spinbutton').first().pressSequentially('2');
  await expect(payoff).toContainText('Dead end');

  const inspect = await wake(page, 'inspect');
  await cell(inspect, 2, 2).click();
  await inspect.getByRole('button', { name: /^The 7/ }).click();
  await expect(inspect.locator('.tile.in-option')).toHaveText(['7', '7']);
  await expect(inspect.locator('.run-colour.marked')).toHaveText(['{4,7}', '{1,3,7}']);

  const leftovers = await wake(page, 'leftovers');
  await expect(leftovers.locator('.tiles .stranded')).toHaveCount(18);
  await leftovers.getByLabel('Absorbers').check();
  await expect(leftovers.locator('.tiles .absorbed')).toHaveCount(18);

  const mistake = await wake(page, 'mistake');
  await expect(mistake.locator('.covers-found svg').first().locator('.digit')).toHaveText([
    ...'1111',
  ]);
  await mistake.getByLabel('3×2').check();
  await expect(mistake).toContainText('finds no covers');

  const methods = await wake(page, 'methods');
  await expect(methods).toContainText('7,414,512');
  await methods.getByRole('radio', { name: 'C Arrangements as options' }).check();
  await expect(methods).toContainText('C takes 28,608 options, about 72 times');
  await methods.getByLabel('4×4').check();
  await expect(methods).toContainText('785');
});

test('a cage’s sets follow its clue, whichever other cages are off', async ({ page }) => {
  const figure = await openFigure(page, 'pentomino.html', 'switches');
  const sets = figure.locator('.frame-side .tiles');
  const choose = (name) =>
    figure
      .getByRole('button', { name: `Cage ${name}. Row` })
      .last()
      .click();
  await figure.getByRole('checkbox').uncheck();

  const sum = figure.getByRole('spinbutton', { name: /^Clue of cage ., a sum/ }).last();
  const [, letter] = (await sum.getAttribute('aria-label')).match(/cage (.)/);
  await sum.pressSequentially('17');
  await expect(figure).toContainText('Its sum of 17 allows two sets');
  await expect(sets).toHaveText(['12347', '12356']);

  await figure.getByRole('checkbox').uncheck();
  await expect(figure).toContainText('Its sum of 17 would allow two sets');
  await choose('F');
  await figure.getByRole('checkbox').check();
  await choose(letter);
  await figure.getByRole('checkbox').check();
  await expect(sum).toHaveAttribute('aria-valuenow', '17');
  await expect(figure.locator('.verdict')).toHaveText('No solution');
});
