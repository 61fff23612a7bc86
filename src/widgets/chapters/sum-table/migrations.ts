import { startingFrom, type Migrations } from '../../kit/catalogue/migrations.ts';

export const MIGRATIONS = {
  // Version 1 started at the set 1, 2, 4.
  masks: [startingFrom({ set: 11 })],
  // Version 1 started at 7 in three, and could slant the table, which is now always lined up.
  duality: [
    (old) => ({
      clue: { sum: 7, length: 3 },
      ...Object.fromEntries(Object.entries(old).filter(([field]) => field !== 'slide')),
    }),
  ],
} satisfies Migrations;
