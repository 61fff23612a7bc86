import { startingFrom, type Migrations } from '../../kit/catalogue/migrations.ts';

export const MIGRATIONS = {
  // Version 1 could open no block.
  browser: [startingFrom({ across: null })],
  // Version 1 started with nothing found.
  wayIn: [startingFrom({ tried: [] })],
} satisfies Migrations;
