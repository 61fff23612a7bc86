import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Each rule of accessibility that the page breaks, with the markup that breaks it. */
export async function axeViolations(page, { within = 'html', rules = {} } = {}) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
  return page.evaluate(
    async ([scope, options]) => {
      const { violations } = await window.axe.run(scope, options);
      return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 200))]);
    },
    // Naming every element that passes would take longer than the checks do.
    [within, { rules, resultTypes: ['violations'], selectors: false }],
  );
}
