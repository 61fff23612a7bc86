import { naming, type Migrations } from '../../kit/catalogue/migrations.ts';
import { namingBoards } from '../common/play-with-hints.ts';

const namingShapes = naming('chosen', ['2x2', '3x2', 'stairs', '3x3']);

export const MIGRATIONS = {
  experiment: [namingShapes],
  magicEffect: [namingShapes],
  selfDual: [naming('chosen', ['tens', 'unique'])],
  boards: [namingBoards('board-1', 'board-2', 'board-3', 'board-4', 'board-5')],
} satisfies Migrations;
