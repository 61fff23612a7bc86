import * as v from 'valibot';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { StoryState } from '../puzzle/StoryFigure.tsx';
import { bySteps, strideOf } from './clickers.ts';
import type { Clicker, Entry, Schema } from './entry.ts';
import { edits, oneOf, step, whole } from './fields.ts';
import { why } from './why.ts';

export const STORY_START: StoryState = { edits: [], step: 0, wave: null, why: null };

export function storyFields(puzzle: Puzzle): Schema<StoryState> {
  return {
    edits: edits(puzzle),
    step,
    wave: v.nullable(v.union([oneOf(['held', 'rest']), whole(0)])),
    why: why(puzzle),
  };
}

/** One press lets a waiting wave in. The next goes on to the figure's own story. */
export const byWaveThenSteps: Clicker<object, StoryState> = (way, state, figure) => {
  const { wave = null } = state;
  if (wave === null) return bySteps(way, state, figure);
  if (wave === 'held') return way === 'forward' ? { wave: 'rest' } : null;
  if (wave === 'rest') return way === 'forward' ? { wave: null, step: 0 } : { wave: 'held' };
  const next = Math.min(wave, figure.lastStep) + strideOf(way);
  return next < 0 || next > figure.lastStep ? null : { wave: next };
};

/** The parts of an entry for a `StoryFigure` with no other settings. */
export const TOLD: Pick<
  Entry<{ readonly puzzle: Puzzle }, StoryState>,
  'start' | 'schema' | 'clicker'
> = {
  start: () => STORY_START,
  schema: ({ puzzle }) => storyFields(puzzle),
  clicker: byWaveThenSteps,
};
