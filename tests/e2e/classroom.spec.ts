import { deflateSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import {
  clue,
  expect,
  largeDigits,
  openFigure,
  PAGES,
  pagesOfPdf,
  press,
  test,
  verdict,
  wake,
  wakeAll,
} from './reader.ts';

const onStage = (page) => page.locator('[data-presenting]');
const linkTo = (file, id, state) =>
  `${file}#${id}=v1.${deflateSync(JSON.stringify(state)).toString('base64url')}`;

async function linkOf(figure) {
  // By keyboard, since mends that arrive late move the button.
  await figure.getByRole('button', { name: 'Link', exact: true }).press('Enter');
  const link = await figure.getByRole('dialog').getByRole('textbox').inputValue();
  await press(figure, 'Close');
  return link;
}

for (const viewport of [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
]) {
  test(`Present works by keyboard alone at ${viewport.width}×${viewport.height}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const figure = await openFigure(page, 'by-hand.html', 'crossing');
    const opener = figure.getByRole('button', { name: 'Present' });
    await opener.focus();
    const place = await page.evaluate(() => scrollY);
    await page.keyboard.press('Enter');

    await expect(onStage(page)).toHaveAttribute('data-presenting', 'crossing');
    await expect(onStage(page)).not.toContainText('Yes.');
    await page.keyboard.press('PageDown');
    await expect(onStage(page)).toContainText('Yes.');
    await page.keyboard.press('PageUp');
    await expect(onStage(page)).not.toContainText('Yes.');
    await page.keyboard.press('PageDown');
    await page.keyboard.press('PageDown');
    const walkthrough = onStage(page);
    for (const [key, step] of [
      ['Space', 1],
      ['ArrowRight', 2],
      ['PageDown', 3],
      ['PageUp', 2],
      ['ArrowLeft', 1],
    ]) {
      await page.keyboard.press(key);
      await expect(onStage(page)).toContainText(`${step} of 9`);
    }
    const sentence = walkthrough.locator('.sentence');
    // A scaled box can measure a millionth short of whole.
    await expect(sentence).toBeInViewport({ ratio: 0.999 });
    const size = await sentence.evaluate(
      (text) =>
        (parseFloat(getComputedStyle(text).fontSize) * text.getBoundingClientRect().width) /
        text.offsetWidth,
    );
    expect(size).toBeGreaterThan(viewport.height / 28);
    expect(
      (
        await new AxeBuilder({ page }).disableRules(['page-has-heading-one']).analyze()
      ).violations.map(({ id }) => id),
    ).toEqual([]);

    await page.keyboard.press('Tab');
    await expect(walkthrough.locator('.targets :focus')).toHaveCount(1);
    await clue(walkthrough, 'across', 1, 1).press('ArrowUp');
    await expect(verdict(walkthrough)).toHaveText('How many solutions?');
    await page.keyboard.press('PageDown');
    await expect(verdict(walkthrough)).toHaveText('No solution');
    await page.getByRole('button', { name: 'QR code' }).press('Enter');
    await expect(page.getByText('a phone cannot reach this address')).toBeInViewport({
      ratio: 1,
    });
    await page.getByRole('button', { name: 'Close' }).press('Enter');

    await page.keyboard.press('Escape');
    await expect(onStage(page)).toHaveCount(0);
    await expect(opener).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBeCloseTo(place, -1);
    // The clue was changed on a copy.
    await expect(clue(await wake(page, 'walkthrough'), 'across', 1, 1)).toHaveAttribute(
      'aria-valuenow',
      '3',
    );
  });
}

for (const [file, id, presses, shown] of [
  ['propagation.html', 'strengths', 2, 'Stalls'],
  ['exact-cover.html', 'links', 1, 'Taken out in the order B, C'],
  ['kakuro-as-xcc.html', 'leftovers', 1, 'absorbers'],
]) {
  test(`a clicker goes forwards and back in ${id}, which has no stepper`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const figure = await openFigure(page, file, id);
    await press(figure, 'Present');
    await expect(onStage(page)).toHaveAttribute('data-presenting', id);
    const before = await looks(onStage(page));
    for (let done = 0; done < presses; done++) await page.keyboard.press('PageDown');
    await expect(onStage(page)).toContainText(shown);
    expect(await looks(onStage(page))).not.toBe(before);
    for (let done = 0; done < presses; done++) await page.keyboard.press('PageUp');
    await expect(onStage(page)).toHaveAttribute('data-presenting', id);
    expect(await looks(onStage(page))).toBe(before);
  });
}

/** What a reader sees of a figure's clues, settings and step. An edit's editor and wave pass, so they are left out. */
const looks = (figure) =>
  figure.evaluate((element) => {
    const all = (selector) => [...element.querySelectorAll(selector)];
    const editor = element.querySelector('.editor')?.textContent ?? '';
    if (element.querySelector('.clues .changed'))
      return all('.frame-picture .clues, .verdict')
        .map(({ textContent }) => textContent)
        .join('|');
    return [
      ...all(
        '.frame-picture, .sentence, .predict-reply, .stats, .cost, .stepper-count, .verdict',
      ).map(({ textContent }) => textContent.replace(editor, '')),
      ...all('.frame :is([type=radio], [type=checkbox])').map(({ checked }) => checked),
    ].join('|');
  });

async function settled(figure) {
  await expect(figure.getByRole('button', { name: 'Stop', exact: true })).toHaveCount(0, {
    timeout: 60_000,
  });
  await figure.page().waitForLoadState('networkidle');
  let before;
  await expect
    .poll(async () => before === (before = await looks(figure)), { intervals: [60] })
    .toBe(true);
  return before;
}

/** Uses each kind of control that the figure has, once. */
async function tinker(figure) {
  if ((await figure.locator('.drill-check').count()) > 0) {
    await press(figure, 'Another one');
    return press(figure, 'Show the answer');
  }
  const usable = (selector) =>
    figure.locator(`.frame :is(${selector}):not([aria-disabled]):visible`);
  const moves = [
    ['[type=radio]:not(:checked)', (control) => control.first().check()],
    ['[type=checkbox]', (control) => control.first().click()],
    [
      '[role=spinbutton], svg[role=slider], .slider input',
      (control) => control.first().press('ArrowUp'),
    ],
    ['.stepper input', (control) => control.press('Home').then(() => control.press('ArrowRight'))],
  ];
  let isTouched = false;
  for (const [selector, move] of moves) {
    if ((await usable(selector).count()) > 0)
      await move(usable(selector)).then(() => (isTouched = true));
  }
  // After a number has been turned, the first button may be the one that turns it back.
  if ((await usable('[role=spinbutton]').count()) > 0) return;
  if (!isTouched || (await figure.locator('.pad, .predict').count()) > 0) {
    const buttons = usable('button:not(.quiet)');
    const controls = (await buttons.count()) > 0 ? buttons : usable('.targets > *');
    // The first of a list of options is the one that is already chosen.
    const isList = (await figure.locator('.option-chips button').count()) > 0;
    await controls.nth(isList ? 1 : 0).press('Enter');
  }
}

for (const file of PAGES.filter(
  (name) => !/^(lab|lesson|404|embed|glossary|sets|sources)\./.test(name),
)) {
  test(`every figure of ${file} comes back from its link`, async ({ page, browser }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(file);
    // A window of its own, since a tab behind another gets only one frame a second.
    const other = await browser.newPage({ reducedMotion: 'reduce' });
    for (const id of await wakeAll(page)) {
      // A code exercise is not in the catalogue. notebook.spec.ts tries its link.
      if ((await page.locator(`#${id}.exercise`).count()) > 0) continue;
      const figure = await wake(page, id);
      const original = await looks(figure);
      await tinker(figure);
      await page.mouse.move(0, 0);
      const changed = await settled(figure);
      expect(changed, id).not.toBe(original);

      await other.goto(await linkOf(figure));
      await expect(other.locator(`#${id}`)).toBeInViewport();
      await expect.poll(() => looks(other.locator(`#${id}`)), { message: id }).toBe(changed);
    }
    await other.close();
  });
}

test('a pasted puzzle travels in the sandbox’s link', async ({ page, context }) => {
  const figure = await openFigure(page, 'propagation.html', 'sandbox');
  await press(figure, 'Paste a puzzle');
  await figure.locator('.paste-box textarea').fill('21\n47\n13');
  await press(figure, 'Load puzzle');
  await expect(figure).toContainText('Six cells');
  await figure.getByRole('slider').press('End');
  const other = await context.newPage();
  await other.goto(await linkOf(figure));
  await expect(largeDigits(other.locator('#sandbox'))).toHaveText([...'214713']);
  await expect(other.locator('.paste-box textarea')).toHaveValue(/\\11/);
});

test('a format 1 link opens', async ({ page }) => {
  await page.goto(
    linkTo('by-hand.html', 'walkthrough', {
      edits: [{ clues: [3, 12, 4, 7, 12], spot: 'group:4' }],
      step: 'end',
    }),
  );
  await expect(largeDigits(page.locator('#walkthrough'))).toHaveText([...'214813']);
});

for (const [damage, link, cause] of [
  [
    'cut short',
    linkTo('propagation.html', 'strengths', { rung: 3 }).slice(0, -4),
    'cut short or altered',
  ],
  ['from a later release', 'propagation.html#strengths=v9.abc', 'format 9'],
  ['out of range', linkTo('propagation.html', 'strengths', { rung: 99 }), '“rung” does not fit'],
  [
    'with strange fields',
    linkTo('propagation.html', 'strengths', { ladder: 1 }),
    'no setting called “ladder”',
  ],
]) {
  test(`a link that is ${damage} says so, and shows the original figure`, async ({ page }) => {
    await page.goto(link);
    await expect(page.locator('#strengths').getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('radio', { name: 'C', exact: true })).toBeChecked();
  });
}

test('a link to no figure says so', async ({ page }) => {
  await page.goto('rules.html#nowhere=v1.abc');
  await expect(page.getByText('it names no figure in this chapter')).toBeVisible();
});

test('worksheets print a page each with the answers apart, and their link makes them again', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const figure = await openFigure(page, 'teach.html', 'sheets');
  await press(figure, 'Make the sheets');
  await expect(page.locator('.puzzle-sheet h3')).toHaveText([/easy/, /medium/, /hard/]);
  await expect(page.locator('.puzzle-sheet .digit')).toHaveCount(0);
  for (const format of ['A4', 'Letter']) expect(pagesOfPdf(await page.pdf({ format }))).toBe(4);

  await figure.getByText('More choices').click();
  await figure.getByLabel('Work the answers').check();
  await expect(page.locator('.answer-sheet li').first()).toBeVisible();
  const other = await context.newPage();
  await other.goto(await linkOf(figure));
  await expect(other.locator('.sheets')).toHaveText(await page.locator('.sheets').textContent());
});

for (const file of PAGES.filter(
  (name) => !/^(lab|lesson|404|embed|glossary|sets|sources|teach|index)\./.test(name),
)) {
  test(`${file} prints in ink on white, with no controls and each figure within a page`, async ({
    page,
  }) => {
    // The printable area of Letter, which is shorter than A4, at the width of A4, which is narrower.
    const [width, height] = [688, 950];
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    await page.goto(file, { waitUntil: 'networkidle' });
    await expect(page.locator('html')).toHaveCSS('color', 'rgb(31, 36, 48)');
    await expect(
      page.locator(
        ':is(.stepper, .pad, .choice, .dial, .figure-tools, textarea:not(.code-editor *)):visible',
      ),
    ).toHaveCount(0);
    const figures = await page
      .locator('figure')
      .evaluateAll((all) =>
        all.map((each) => [each.id, each.offsetHeight, getComputedStyle(each).breakInside]),
      );
    expect(figures.filter(([, tall, breaks]) => tall > height || breaks !== 'avoid')).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}
