import type { Changes } from './entry.ts';

type Migration = (old: Changes) => Changes;

/** A page's migrations, by figure. */
export type Migrations = Readonly<Record<string, readonly Migration[]>>;

/** State holds only what differs from the start, so an earlier start has to be spelt out. */
export function startingFrom(start: object): Migration {
  return (old) => ({ ...start, ...old });
}

/** For a field that counted presets. `names` is their order in that version. */
export function naming(field: string, names: readonly string[]): Migration {
  return (old) => {
    const place = old[field];
    // Anything that names nothing stays invalid.
    return field in old
      ? { ...old, [field]: (typeof place === 'number' && names[place]) || [place] }
      : old;
  };
}
