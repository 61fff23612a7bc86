import type { Changes } from '../../kit/catalogue/entry.ts';
import type { Migrations } from '../../kit/catalogue/migrations.ts';

/** The teaching puzzle's clues in version 1. Other clues do not follow the route. */
const ROUTED_CLUES = '3,11,4,7,11';

/** The migration from version 1, whose sixth step wrote in three digits at once. */
export function toNineSteps(old: Changes): Changes {
  const { step, edits, own } = old;
  const last = (Array.isArray(edits) ? edits.at(-1) : null) as { clues?: unknown } | null;
  const isRouted = !last || (Array.isArray(last.clues) && last.clues.join() === ROUTED_CLUES);
  return own === undefined && isRouted && typeof step === 'number' && step >= 6
    ? { ...old, step: step + 2 }
    : old;
}

export const MIGRATIONS = {
  walkthrough: [toNineSteps],
} satisfies Migrations;
