import { startingFrom, type Migrations } from '../../kit/catalogue/migrations.ts';
import { namingBoards } from '../common/play-with-hints.ts';

export const MIGRATIONS = {
  demo: [namingBoards('pentomino'), startingFrom({ selected: 0 })],
  switches: [startingFrom({ off: [] })],
} satisfies Migrations;
