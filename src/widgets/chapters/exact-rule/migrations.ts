import { startingFrom, type Migrations } from '../../kit/catalogue/migrations.ts';

export const MIGRATIONS = {
  sets: [startingFrom({ shown: 0 })],
} satisfies Migrations;
