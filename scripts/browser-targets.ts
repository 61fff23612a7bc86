import type { AstroIntegration } from 'astro';

/** The oldest browsers that the site supports, under their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = {
  chrome: '111',
  firefox: '121',
  safari: '16.4',
  safari_ios: '16.4',
};

/** The same, as bundlers name them. */
export const TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([browser, version]) => browser.replace('safari_', '') + version,
);

/** Rewrites the CSS and JavaScript syntax that those browsers lack, such as `light-dark()`. */
export function browserTargets(): AstroIntegration {
  const build = { target: TARGETS, cssTarget: TARGETS };
  // Astro sets the client's target to esnext, and only a plugin comes late enough to change it.
  const plugin = { name: 'browser-targets', configEnvironment: () => ({ build }) };
  return {
    name: 'browser-targets',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { build, plugins: [plugin] } });
      },
    },
  };
}
