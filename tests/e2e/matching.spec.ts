import { expect, openFigure, test } from './reader.ts';

test('a digit is dragged to a cell, and springs back from one that it has no line to', async ({
  page,
}) => {
  const figure = await openFigure(page, 'exact-rule.html', 'matching');
  const cell = (letter) => figure.getByRole('button', { name: new RegExp(`^${letter} might`) });
  const digit = (name) => figure.getByRole('button', { name: new RegExp(`^The ${name} in`) });
  await digit(6).dragTo(cell('C'), { force: true });
  await expect(cell('C')).not.toHaveAccessibleName(/It holds/);
  await digit(6).dragTo(cell('B'), { force: true });
  await expect(cell('B')).toHaveAccessibleName(/It holds 6/);
  await figure.locator('.run-socket').first().dragTo(cell('C'));
  await expect(cell('C')).toHaveAccessibleName(/It holds 1/);
  await digit(2).click();
  await expect(figure).toContainText('They spell the arrangement 2 6 1 4 3');
});
