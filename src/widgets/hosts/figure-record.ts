import {
  packed,
  startingSetup,
  type BuiltFigure,
  type Changes,
  type Setup,
} from '../kit/catalogue/entry.ts';
import type { Codec } from '../kit/documents/saved-document.ts';

export function holdsWork({ work }: BuiltFigure, { start, changes, own }: Setup): boolean {
  const isChanged = (field: string): boolean =>
    field in changes &&
    JSON.stringify(changes[field]) !== JSON.stringify((start as Changes)[field]);
  return work.length > 0 && (own !== undefined || work.some(isChanged));
}

export function figureCodec(built: BuiltFigure): Codec<Setup> {
  return {
    encode(setup) {
      const changes = packed(setup);
      if (Object.keys(changes).length === 0) return null;
      return JSON.stringify({ version: built.version, changes, savedAt: Date.now() });
    },
    async decode(record) {
      const opened = await (await import('./opening.ts')).openRecord(built, record);
      if ('problem' in opened) throw new Error(opened.problem);
      return opened.setup;
    },
    blank: startingSetup(built),
    holdsWork: (setup) => holdsWork(built, setup),
  };
}
