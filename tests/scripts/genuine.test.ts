import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { isGenuine } from '../../scripts/service-worker/genuine.ts';

const revision = hash('sha256', '{"a":1}');
const html = { headers: { 'content-type': 'text/html; charset=utf-8' } };

test.each([
  ['a minified page', 'a.html', `<meta content=${revision} name=revision>`, html, true],
  ['an older page', 'a.html', '<meta name="revision" content="0">', html, false],
  ['this release’s figure', 'a.json', '{"a":1}', {}, true],
  ['an older figure', 'a.json', '{"a":2}', {}, false],
  ['a script', 'a.js', 'go()', {}, true],
  ['a missing script', 'a.js', '', { status: 404 }, false],
  ['the home page in place of a script', 'a.js', '<h1>Home</h1>', html, false],
])('whether to store %s', async (_, url, body, init, isKept) => {
  expect(await isGenuine({ url, revision }, new Response(body, init))).toBe(isKept);
});
