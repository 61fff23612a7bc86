import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { builtText } from '../support/site.ts';

test('Jekyll would drop no file or folder', () => {
  const names = readdirSync('dist/site', { recursive: true }).map((path) => basename(path));
  expect(names).toContain('assets');
  expect(names.filter((name) => /^[_.#~]/.test(name))).toEqual([]);
});

test('the notices cover scripts, the service worker and fonts', () => {
  const text = builtText('notices.txt');
  const workbox = builtText('sw.js').match(/workbox:[a-z-]+/g);
  for (const name of [
    'preact',
    'uqr',
    'pure-rand',
    '@observablehq/plot',
    'd3-scale',
    'internmap',
    'katex',
    '@fontsource-variable/source-sans-3',
    '@fontsource-variable/source-serif-4',
    ...workbox.map((mark) => mark.replace(':', '-')),
  ])
    expect(text).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(text).toContain('SIL OPEN FONT LICENSE');
  expect(text).toContain('© 2023 Adobe');
});

test('serve --host listens at the address that it is given', async ({ skip }) => {
  skip(process.platform === 'darwin', 'macOS has only one loopback address.');
  const server = spawn(process.execPath, [
    'dist/cli/main.js',
    'serve',
    '--host',
    '127.0.0.2',
    '--port',
    '0',
  ]);
  try {
    const [address] = /http:\/\/127\.0\.0\.2:\S+/.exec(String(await once(server.stdout, 'data')));
    expect(await (await fetch(address)).text()).toContain('Cross Sums');
  } finally {
    server.kill();
  }
});
