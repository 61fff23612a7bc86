import * as v from 'valibot';
import { arePossible, withoutLast } from '../../../lib/narration/story/cover/cover-picks.ts';
import { coverStory } from '../../../lib/narration/story/cover/cover-story.ts';
import { sceneOf } from '../../../lib/narration/story/cover/tile-scene.ts';
import { bySteps } from '../../kit/catalogue/clickers.ts';
import { flag, orNull, step, whole } from '../../kit/catalogue/fields.ts';
import { puzzleLimit } from '../../kit/catalogue/puzzle-limit.ts';
import { IMPOSSIBLE_PICKS, PICKS_FIELDS } from '../../kit/cover/picks-fields.ts';
import { stepWithin } from '../../kit/figure/useStepper.tsx';
import { presetNamed } from '../../kit/presets.ts';
import { puzzleAfter } from '../../kit/model/edits.ts';
import { puzzleFigure } from '../../kit/catalogue/puzzle-figure.ts';
import { readersPreset, SHELF_LIMITS } from './limits.ts';
import { MIGRATIONS } from './migrations.ts';

export const TILE_SEARCH = puzzleFigure({
  title: 'The whole machine',
  caption:
    'Step through Algorithm C, or drag a tile to a cell or to the bin to choose for yourself.',
  view: () => import('./TileSearch.view.tsx'),
  props: ({ puzzleNamed }) => ({
    presets: [
      { name: 'teaching', label: 'Teaching', puzzle: puzzleNamed('teaching') },
      { name: 'backs-up', label: 'Backs up', puzzle: puzzleNamed('backs-up') },
    ],
  }),
  start: ({ presets }) => ({
    step: 0,
    preset: presets[0].name,
    absorbers: true,
    showsMatrix: false,
    picks: null,
    asked: null,
  }),
  presetField: 'preset',
  schema: () => ({
    step,
    absorbers: flag,
    showsMatrix: flag,
    picks: orNull(v.strictObject(PICKS_FIELDS)),
    asked: orNull(whole(0)),
  }),
  conflict({ picks, asked, ...state }, { presets }) {
    if (!picks && asked === null) return null;
    const { puzzle } = presetNamed(presets, state.preset);
    const scene = sceneOf(puzzleAfter(puzzle, state.edits.at(-1)), state.absorbers);
    if (picks) return asked === null && arePossible(scene.problem, picks) ? null : IMPOSSIBLE_PICKS;
    const story = coverStory(scene.problem, scene.naming);
    const { chosen } = story.frameAt(stepWithin(state.step, story.lastStep)).standing;
    return arePossible(scene.problem, { chosen, refused: asked })
      ? null
      : 'It asks why an option is ruled out, and at that step it is not.';
  },
  customPuzzle: puzzleLimit(SHELF_LIMITS, (puzzle) => ({ presets: [readersPreset(puzzle)] })),
  migrations: MIGRATIONS.visualiser,
  clicker(way, state, shown) {
    const { picks } = state;
    // Back gives up the reader's picks one by one. Otherwise Algorithm C takes over again.
    if (picks)
      return { picks: way === 'back' && picks.chosen.length > 0 ? withoutLast(picks) : null };
    const stepped = bySteps(way, state, shown);
    return stepped && { ...stepped, asked: null };
  },
});
