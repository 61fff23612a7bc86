import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { bundle } from './bundle.ts';

const CHUNK_IMPORT = /\bimport\((["'`]\.\/[^"'`]+\.js["'`])\)/g;

/** Sends each failed `import()` to `importAgain`. Only here is the address of its file known. */
const retryImports: Plugin = {
  name: 'retry-imports',
  applyToEnvironment: ({ name }) => name === 'client',
  renderChunk: (code) =>
    code.replace(
      CHUNK_IMPORT,
      'import($1).catch((error) => importAgain(new URL($1, import.meta.url).href, error))',
    ),
};

/** Lets a page recover from scripts that failed to load. Its code is in the page, so it cannot be one. */
export function loadRetries(): AstroIntegration {
  return {
    name: 'load-retries',
    hooks: {
      'astro:config:setup': async ({ injectScript, updateConfig }) => {
        const entry = new URL('../src/layouts/recovery/main.ts', import.meta.url);
        injectScript('head-inline', await bundle(entry));
        updateConfig({ vite: { plugins: [retryImports] } });
      },
    },
  };
}
