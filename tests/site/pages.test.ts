import { existsSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { builtText, PAGES } from '../support/site.ts';

const SITE = 'http://127.0.0.1/class/cross-sums/';
const DOCUMENTS = new Map(PAGES.map((file) => [file, parseHTML(builtText(file)).document]));

describe.each(PAGES)('%s', (file) => {
  const document = DOCUMENTS.get(file);
  const valuesOf = (selector, attribute) =>
    [...document.querySelectorAll(selector)].map((each) => each.getAttribute(attribute));

  test('has a title, a description, a security policy, and no id twice', () => {
    expect(document.title).toContain('Cross Sums');
    expect(valuesOf('meta[name=description]', 'content')).toEqual([expect.stringMatching(/\w/)]);
    expect(valuesOf('meta[http-equiv=content-security-policy i]', 'content')).toEqual([
      expect.stringContaining("default-src 'self'"),
    ]);
    const ids = valuesOf('[id]', 'id');
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  });

  test('links only to pages and places that exist', () => {
    function isSound({ href, hash }) {
      if (!href.startsWith(SITE)) return false;
      const target = href.slice(SITE.length).replace(/[?#].*/, '') || 'index.html';
      if (!/^#[\w-]+$/.test(hash)) return existsSync(`dist/site/${target}`);
      return Boolean(DOCUMENTS.get(target)?.getElementById(hash.slice(1)));
    }
    const links = valuesOf('a[href]', 'href')
      .map((href) => new URL(href, SITE + file))
      .filter(({ origin }) => SITE.startsWith(origin));
    expect(links.filter((link) => !isSound(link)).map(String)).toEqual([]);
  });
});
