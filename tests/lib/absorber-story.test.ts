import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import {
  absorberFrame,
  absorbersOfRun,
  scarcestItem,
  tileSearchStory,
} from '../../src/lib/narration/story/cover/absorber-story.ts';
import { sceneOf } from '../../src/lib/narration/story/cover/tile-scene.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { braced } from '../../src/lib/narration/words/tiles.ts';

const scene = sceneOf(puzzleNamed('teaching'));
const group = scene.puzzle.runs.findIndex(({ kind, row }) => kind === 'across' && row === 2);
const absorber = (taken, colour) =>
  [...absorbersOfRun(scene, group)].find(
    ([, { absorbed, colourings }]) =>
      braced(absorbed) === taken && braced(colourings[0].set) === colour,
  )[0];
const said = (played, refused = null) =>
  plainText(absorberFrame(scene, group, { chosen: [played], refused }).sentence);

test.each(['teaching', 'backs-up'])('on %s, Algorithm C covers the first scarcest item', (name) => {
  const story = tileSearchStory(sceneOf(puzzleNamed(name)));
  for (let step = 1; step <= story.lastStep; step++) {
    const [before, after] = [story.frameAt(step - 1), story.frameAt(step)];
    if (before.outcome !== 'contradiction') expect(after.item).toBe(scarcestItem(before.standing));
  }
});

test('an absorber’s colour leaves the set that it names to the cells', () => {
  expect(said(absorber('{2,9}', '{4,7}'))).not.toContain('dead end');
  expect(said(absorber('{4,7}', '{2,9}'))).toContain('no cell can take that 9');
});

test('a refusal tells the set in use from a wrong colour', () => {
  const played = absorber('{2,9}', '{4,7}');
  expect(said(played, absorber('{4,7}', '{3,8}'))).toContain('its tiles are safe');
  expect(said(played, absorber('{5,6}', '{3,8}'))).toContain('only one colour');
});
