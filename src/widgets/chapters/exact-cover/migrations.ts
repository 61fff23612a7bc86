import { NO_PICKS } from '../../../lib/narration/story/cover/cover-picks.ts';
import { startingFrom, type Migrations } from '../../kit/catalogue/migrations.ts';

export const MIGRATIONS = {
  byHand: [startingFrom(NO_PICKS)],
  coverSearch: [startingFrom({ step: 0 })],
  links: [startingFrom({ presses: [] })],
} satisfies Migrations;
