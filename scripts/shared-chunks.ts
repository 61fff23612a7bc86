import { hash } from 'node:crypto';
import type { AstroIntegration } from 'astro';

/** What even a page with no figure needs. */
const ON_EVERY_PAGE = /preload-helper|\/kit\/(store|reveal|.*\/(channel|fragment|verbatim))\.ts/;
const WAKES_FIGURES = /\/PlacedFigure\.tsx$/;
/** What this many pages need is the kit, unless it brings in one of the large subjects. */
const COMMON_TO = 4;
const LARGE_SUBJECT =
  /\/lib\/(explain|search|xcc|encode|.*\/words\/(.*deductions|techniques|chains|clashes|misfits))\b/;

interface Graph {
  getModuleInfo(id: string): {
    readonly importers: readonly string[];
    readonly importedIds: readonly string[];
    readonly dynamicImporters: readonly string[];
  } | null;
}

/** These modules, and all that static imports lead to from them, one way or the other. */
function reach(ids: readonly string[], way: 'importers' | 'importedIds', graph: Graph): string[] {
  const reached = new Set(ids);
  for (const each of reached)
    for (const next of graph.getModuleInfo(each)?.[way] ?? []) reached.add(next);
  return [...reached];
}

/** The pages whose entries name one of these views. */
function pagesShowing(views: readonly string[], graph: Graph): string[] {
  const namers = views.flatMap((view) => graph.getModuleInfo(view)?.dynamicImporters ?? []);
  return reach(namers, 'importers', graph)
    .flatMap((id) => /([\w-]+)\/figures\.ts$/.exec(id)?.[1] ?? [])
    .sort();
}

/** Modules that the first pictures of the same pages need share a file. Null leaves it to the bundler. */
function fileFor(id: string, graph: Graph): string | null {
  const users = reach([id], 'importers', graph);
  if (users.slice(1).some((each) => WAKES_FIGURES.test(each))) return 'kit';
  const views = users.filter((each) => each.endsWith('.view.tsx'));
  if (views.length < 2) return null;
  const pages = pagesShowing(views, graph);
  const isLarge = reach([id], 'importedIds', graph).some((each) => LARGE_SUBJECT.test(each));
  if (pages.length >= COMMON_TO && !isLarge) return 'kit';
  return `shared-${hash('sha256', pages.join()).slice(0, 6)}`;
}

/** Left alone, the bundler writes sixty small files for a chapter, which compress a quarter worse. */
export function sharedChunks(): AstroIntegration {
  const groups = [
    { name: 'page', test: ON_EVERY_PAGE },
    { name: fileFor, test: /\.m?[jt]sx?$/, includeDependenciesRecursively: false },
  ];
  // The list of what to preload for every view would cost each page 2 kB.
  const build = {
    modulePreload: false,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: { codeSplitting: { groups } },
    },
  };
  return {
    name: 'shared-chunks',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        const configEnvironment = (name: string): object => (name === 'client' ? { build } : {});
        updateConfig({ vite: { plugins: [{ name: 'shared-chunks', configEnvironment }] } });
      },
    },
  };
}
