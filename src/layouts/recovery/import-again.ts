const failed = new Set<string>();
const renamed = new Map<string, Promise<unknown>>();
let names = 0;

/**
 * Answers a failed `import()`. Firefox and older Chromium remember a failure for as long as the page
 * lasts, so a module that fails a second time is asked for under a new name. Every later import
 * shares that copy. A static import cannot be renamed, so it keeps any failure.
 */
export function importAgain(address: string, error: unknown): Promise<unknown> {
  if (!failed.has(address)) {
    failed.add(address);
    return Promise.reject(error);
  }
  const module = renamed.get(address) ?? import(/* @vite-ignore */ `${address}?retry=${++names}`);
  renamed.set(address, module);
  module.catch(() => renamed.delete(address));
  return module;
}

/** Whether this module, or one that failed before, cannot be imported under its own name. */
export const stillFails = (address: string): Promise<boolean> =>
  Promise.all([address, ...failed].map((each) => import(/* @vite-ignore */ each))).then(
    () => false,
    () => true,
  );
