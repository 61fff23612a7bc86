import { readdir, readFile, writeFile } from 'node:fs/promises';
import { findPackageJSON } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';

/** Their code reaches the site as inlined text or in the service worker, which Vite does not see. */
const ADDED_BY_TOOLS = [
  'astro',
  'vite',
  'rolldown',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];

/** These stand in the font files. The packages' own licence files leave them out. */
const FONT_COPYRIGHTS: Record<string, string> = {
  katex: `Copyright (c) 2009-2010, Design Science, Inc. (<www.mathjax.org>)
Copyright (c) 2014-2018 Khan Academy (<www.khanacademy.org>),
with the fonts' names, such as KaTeX_Main, as Reserved Font Names.`,
  '@fontsource-variable/source-sans-3':
    '© 2023 Adobe (http://www.adobe.com/), with Reserved Font Name ‘Source’.',
  '@fontsource-variable/source-serif-4':
    '© 2014 - 2021 Adobe Systems Incorporated (http://www.adobe.com/), with Reserved Font Name ‘Source’.',
};

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'='.repeat(72)}\n\n`;

/** Vite's `build.license` sees neither workers nor the fonts that pages use, so this looks at every build. */
function collectPackages(folders: Set<string>): Plugin {
  return {
    name: 'collect-packages',
    generateBundle(_, bundle) {
      const isForBrowser = this.environment.config.consumer === 'client';
      const sources = Object.values(bundle).flatMap((file) => {
        if (file.type === 'asset') return file.originalFileNames;
        return isForBrowser ? file.moduleIds : [];
      });
      for (const source of sources) {
        const [folder] = PACKAGE_FOLDER.exec(source.replace('\0', '')) ?? [];
        if (folder) folders.add(resolve(folder));
      }
    },
  };
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly dependencies?: Record<string, string>;
}

const manifestOf = async (folder: string): Promise<Manifest> =>
  JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as Manifest;

/** Some libraries are published with their dependencies built in, where no bundler can see them. */
async function addDependencies(folders: Set<string>): Promise<void> {
  for (const folder of folders) {
    const { name, dependencies = {} } = await manifestOf(folder);
    // What a build tool depends on stays behind.
    if (ADDED_BY_TOOLS.includes(name) || name.startsWith('@astrojs/')) continue;
    for (const dependency of Object.keys(dependencies)) {
      const manifest = findPackageJSON(dependency, join(folder, 'package.json'));
      if (manifest) folders.add(dirname(manifest));
    }
  }
}

async function noticeOf(folder: string): Promise<string> {
  const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
  const { name, version } = await manifestOf(folder);
  const files = (await readdir(folder)).filter((file) =>
    /^(licen[cs]e|copying|notice)/i.test(file),
  );
  if (files.length === 0)
    throw new Error(`${name} is in the site, but has no licence file to ship.`);
  // Vite's file goes on to list what Vite itself bundles, none of which reaches the site.
  const texts = (await Promise.all(files.map(read))).map((text) =>
    text.split('# Licenses of bundled dependencies')[0].trim(),
  );
  if (name in FONT_COPYRIGHTS)
    texts.unshift(
      `The fonts are under the SIL Open Font License, Version 1.1, which is in this file.\n${FONT_COPYRIGHTS[name]}`,
    );
  return [`${name} ${version}`, ...texts].join('\n\n');
}

/** Writes `notices.txt`: the licence of each package that has code or fonts in the built site. */
export function notices(): AstroIntegration {
  const folders = new Set(ADDED_BY_TOOLS.map((name) => resolve('node_modules', name)));
  const plugins = (): Plugin[] => [collectPackages(folders)];
  return {
    name: 'notices',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { plugins: plugins(), worker: { plugins } } });
      },
      'astro:build:done': async ({ dir }) => {
        await addDependencies(folders);
        const all = await Promise.all([...folders].toSorted().map(noticeOf));
        // The byte order mark tells a browser that this is UTF-8 when the host does not.
        const heading =
          '\uFEFFCross Sums is built with these libraries and fonts, under these licences.';
        await writeFile(new URL('notices.txt', dir), `${[heading, ...all].join(RULE)}\n`);
      },
    },
  };
}
