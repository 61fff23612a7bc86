import { setOf } from '../../../lib/digits/digit-set.ts';
import { absorbersOfRun } from '../../../lib/narration/story/cover/absorber-story.ts';
import {
  arePossible,
  NO_PICKS,
  type Picks,
} from '../../../lib/narration/story/cover/cover-picks.ts';
import { sceneOf } from '../../../lib/narration/story/cover/tile-scene.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { strideOf } from '../../kit/catalogue/clickers.ts';
import { figure } from '../../kit/catalogue/entry.ts';
import { IMPOSSIBLE_PICKS, PICKS_FIELDS } from '../../kit/cover/picks-fields.ts';

/** The set that the run uses in the solution. */
const IN_USE = setOf([4, 7]);

/** One absorber is played, one is refused the set in use, and the rest clear the shelf. */
function lesson({ puzzle, group }: { puzzle: Puzzle; group: number }): Picks[] {
  const absorbers = [...absorbersOfRun(sceneOf(puzzle), group)];
  const agreeing = absorbers
    .filter(([, { colourings }]) => colourings[0].set === IN_USE)
    .map(([option]) => option);
  const [[refused]] = absorbers.filter(([, { absorbed }]) => absorbed === IN_USE);
  const [first, ...rest] = agreeing.map((_, last) => ({
    chosen: agreeing.slice(0, last + 1),
    refused: null,
  }));
  return [NO_PICKS, first, { ...first, refused }, ...rest];
}

export const ONE_ABSORBER = figure({
  title: 'Play an absorber',
  caption: 'Press a set, or drag it, to tip it into the bin. The flagged set cannot go.',
  view: () => import('./OneAbsorber.view.tsx'),
  props({ puzzleNamed }) {
    const puzzle = puzzleNamed('teaching');
    return {
      puzzle,
      group: puzzle.runs.findIndex(({ kind, row }) => kind === 'across' && row === 2),
    };
  },
  start: (props) => lesson(props)[1],
  schema: () => PICKS_FIELDS,
  conflict(picks, { puzzle, group }) {
    const scene = sceneOf(puzzle);
    const absorbers = absorbersOfRun(scene, group);
    const areOwn = [...picks.chosen, picks.refused].every(
      (option) => option === null || absorbers.has(option),
    );
    return areOwn && arePossible(scene.problem, picks) ? null : IMPOSSIBLE_PICKS;
  },
  clicker(way, { chosen, refused }, { props }) {
    const steps = lesson(props);
    const now = steps.findIndex(
      (step) => step.chosen.join() === chosen.join() && step.refused === refused,
    );
    return steps[now < 0 ? 0 : now + strideOf(way)] ?? null;
  },
});
