import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Files share their modules, so that a worker builds each figure once.
    isolate: false,
    unstubGlobals: true,
    // Node loads the library itself. Vitest would turn each use of an import into a call to a getter.
    server: { deps: { external: [/\/src\/lib\/[^?]*$/] } },
    forceRerunTriggers: ['**/src/lib/**'],
    // The command is started many times, and would have its types stripped at each.
    env: { NODE_COMPILE_CACHE: resolve('node_modules/.cache/node') },
  },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
});
