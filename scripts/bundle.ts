import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { TARGETS } from './browser-targets.ts';

/** A module and all that it imports as one classic script, which needs no other file to arrive. */
export async function bundle(entry: URL): Promise<string> {
  const { output } = await build({
    input: fileURLToPath(entry),
    transform: { target: TARGETS, define: { 'process.env.NODE_ENV': '"production"' } },
    output: { format: 'iife', minify: true },
    write: false,
  });
  return output[0].code;
}
