import { expect, test } from 'vitest';
import { sceneOf } from '../../src/lib/narration/story/cover/tile-scene.ts';
import { InvalidFigureState, openChanges } from '../../src/widgets/kit/catalogue/open.ts';
import { figureAt } from '../support/figures.ts';

const VISUALISER = 'kakuro-as-xcc/visualiser';
const picks = (...chosen) => ({ picks: { chosen, refused: null } });

async function open(key, state) {
  const { entry, built } = await figureAt(key);
  return (await openChanges(entry, built, state, 1)).changes;
}

test.each([
  ['two boxes share an item', 'exact-cover/picnic', { chosen: [0, 1] }],
  ['a box is taken twice', 'exact-cover/picnic', { chosen: [0, 0] }],
  ['a box does not exist', 'exact-cover/picnic', { chosen: [7] }],
  ['an open box is refused', 'exact-cover/picnic', { chosen: [0], refused: 3 }],
  ['dishes share an oven without colours', 'exact-cover/dinner', { chosen: [0, 2] }],
  ['dishes disagree about the oven', 'exact-cover/oven', { chosen: [0, 3] }],
  ['a cell has no such option', 'kakuro-as-xcc/inspect', { cell: 0, choice: 30 }],
  ['a cell has two digits', VISUALISER, picks(0, 1)],
  ['an open option is asked about', VISUALISER, { asked: 0 }],
])('a link in which %s is refused', async (_, key, state) => {
  await expect(open(key, state)).rejects.toThrow(InvalidFigureState);
});

test('picks are judged in the encoding that the link sets up', async () => {
  const { built } = await figureAt(VISUALISER);
  const absorber = picks(sceneOf(built.props.presets[0].puzzle).problem.options.length - 1);
  expect(await open(VISUALISER, absorber)).toEqual(absorber);
  await expect(open(VISUALISER, { ...absorber, absorbers: false })).rejects.toThrow(
    InvalidFigureState,
  );
});

test.each([
  [VISUALISER, { preset: 1 }, { preset: 'backs-up' }],
  ['kakuro-as-xcc/mistake', { shown: 1 }, { shown: 'two-by-two' }],
  ['kakuro-as-xcc/methods', { shown: 3 }, { shown: 'way-in' }],
])('%s names the preset that an old link counted', async (key, old, now) => {
  expect(await open(key, old)).toEqual(now);
});
