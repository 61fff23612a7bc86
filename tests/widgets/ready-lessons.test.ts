import { describe, expect, test } from 'vitest';
import { puzzlesOfSet } from '../../src/lib/design/worksheet-puzzles.ts';
import { USUAL_SET } from '../../src/lib/design/worksheet-set.ts';
import { openStored } from '../../src/widgets/hosts/opening.ts';
import { Session } from '../../src/widgets/kit/session/session.ts';
import { lessonFromLink, linkOfLesson } from '../../src/widgets/lesson/format.ts';
import { PLANS, READY } from '../../src/widgets/lesson/ready/index.ts';
import { drawn, figureAt, nonsenseIn } from '../support/figures.ts';

/** The notes count presses, so a figure whose clicker changes needs its notes read again. */
const LESSONS = {
  'first-puzzle': { minutes: 30, presses: [3, 2, 0, 4, 6, 0, 4] },
  'number-bonds': { minutes: 45, presses: [3, 4, 1, 9, 7, 0, 2] },
  'propagation-and-search': { minutes: 50, presses: [6, 1, 10, 18, 2, 2, 4, 17, 3] },
  'constraint-satisfaction': { minutes: 50, presses: [6, 10, 0, 14, 6, 1, 4, 1, 0, 4] },
  'exact-cover': { minutes: 50, presses: [4, 6, 2, 2, 0, 2, 3, 1, 13, 19] },
};
const TOO_MANY_PRESSES = 25;

async function pressesThrough(stored) {
  const { entry, built } = await figureAt(stored.key);
  const opening = await openStored(built, stored, stored.key);
  expect(opening.problem).toBeUndefined();
  const session = new Session(opening.setup);
  // Drawing is what tells the clicker how long a story is.
  expect(nonsenseIn(drawn(built, session))).toEqual([]);
  let presses = 0;
  while (presses < TOO_MANY_PRESSES && session.click(entry, 'forward')) presses++;
  return presses;
}

test('the first lesson keeps to sums up to 10, and its sheet repeats no slide', async () => {
  const cluesOf = ({ puzzle }) => puzzle.runs.map(({ clue }) => clue);
  const shown = [];
  for (const { figure } of (await READY['first-puzzle']()).slides.filter((each) => each.figure)) {
    const { setup } = await openStored((await figureAt(figure.key)).built, figure, figure.key);
    shown.push(cluesOf(setup.props));
  }
  const { sheets } = (await PLANS['first-puzzle']()).PLAN;
  const printed = puzzlesOfSet({ ...USUAL_SET, ...sheets }).map(cluesOf);
  expect(Math.max(...shown.flat(), ...printed.flat())).toBe(10);
  for (const clues of printed) expect(shown).not.toContainEqual(clues);
}, 60_000);

describe.each(Object.keys(READY))('%s', (name) => {
  test('takes its time, and comes whole through a link', async () => {
    const { moments } = (await PLANS[name]()).PLAN;
    expect(moments.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(LESSONS[name].minutes);
    const lesson = await READY[name]();
    expect(await lessonFromLink(await linkOfLesson(lesson))).toEqual(lesson);
  });

  test('opens every figure, and takes the presses that its notes expect', async () => {
    const presses = [];
    for (const { figure } of (await READY[name]()).slides)
      presses.push(figure ? await pressesThrough(figure) : 0);
    expect(presses).toEqual(LESSONS[name].presses);
  }, 60_000);
});
