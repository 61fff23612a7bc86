import type { AstroIntegration } from 'astro';

/** A module that this many views and tools need is the kit. */
const COMMON_TO = 20;

/** Left alone, the bundler writes eighty small files for a chapter, which compress a quarter worse. */
const groups = [
  { name: 'page', test: /preload-helper|\/kit\/page\// },
  { name: 'kit', test: /\.m?[jt]sx?$/, minShareCount: COMMON_TO },
  { name: (id: string) => /\/chapters\/(?!common)([\w-]+)\/[\w.]+\.tsx$/.exec(id)?.[1] ?? null },
];

export function chunks(): AstroIntegration {
  const build = {
    // The list of what to preload for every view would cost each page 2 kB.
    modulePreload: false,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: { codeSplitting: { groups, includeDependenciesRecursively: false } },
    },
  };
  // Astro sets the client's options, and only a plugin comes late enough to change them.
  const configEnvironment = (name: string): object => (name === 'client' ? { build } : {});
  return {
    name: 'chunks',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({ vite: { plugins: [{ name: 'chunks', configEnvironment }] } }),
    },
  };
}
