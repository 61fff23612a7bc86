import { naming, startingFrom, type Migrations } from '../../kit/catalogue/migrations.ts';

export const MIGRATIONS = {
  strengths: [
    naming('rung', ['two-by-two', 'teaching', 'staircase', 'second-staircase', 'four-by-four']),
  ],
  // Version 1 started before the first round.
  sandbox: [startingFrom({ step: 0 })],
} satisfies Migrations;
