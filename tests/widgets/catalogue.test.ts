import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { solveAll } from '../../src/lib/index.ts';
import { seededRandom } from '../../src/lib/design/random.ts';
import { allKeys, FIGURE_PAGES, keysOf } from '../../src/widgets/catalogue.ts';
import { openLink } from '../../src/widgets/hosts/opening.ts';
import { Session } from '../../src/widgets/kit/session/session.ts';
import { packed, startingSetup } from '../../src/widgets/kit/catalogue/entry.ts';
import { InvalidFigureState, openChanges } from '../../src/widgets/kit/catalogue/open.ts';
import { drawn, figureAt, nonsenseIn } from '../support/figures.ts';

const ALTERATIONS = Number(process.env.ALTERATIONS ?? 60);
const MOST_CLICKS = 600;
const ODD_VALUES = [
  null,
  true,
  false,
  -1,
  0,
  1,
  2,
  7,
  9,
  46,
  512,
  1e6,
  0.5,
  '',
  'end',
  'cell:0',
  'group:99',
  'constructor',
  [],
  [0],
  [0, 0],
  {},
];

const RELEASED = globSync('tests/released/*/figure-links.jsonl')
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
  .map((line) => /^([\w-]+)\.html#([\w-]+)=(.*)$/.exec(JSON.parse(line).link))
  .map(([, page, id, value]) => ({ key: `${page}/${id}`, value }));

/** The same data with one part of it changed, dropped, doubled or replaced. */
function altered(value, random) {
  const parts = value && typeof value === 'object' ? Object.keys(value) : [];
  if (parts.length > 0 && random.below(8) > 0) {
    const [copy, part] = [structuredClone(value), random.pick(parts)];
    if (!Array.isArray(copy) || random.below(5) > 0) copy[part] = altered(copy[part], random);
    else copy.splice(Number(part), ...random.pick([[1], [0, copy[part]]]));
    return copy;
  }
  if (typeof value === 'number' && random.below(3) > 0)
    return value + random.pick([-9, -2, -1, 1, 2, 9, 30]);
  return typeof value === 'boolean' ? !value : random.pick(ODD_VALUES);
}

/** Every setup that a clicker passes through going one way. */
function clickThrough({ entry, built }, session, way) {
  const setups = [];
  do {
    setups.push(session.value.now);
    // Drawing is what tells the clicker how long a story is.
    if (setups.length < 30) expect(nonsenseIn(drawn(built, session))).toEqual([]);
    expect(setups.length).toBeLessThan(MOST_CLICKS);
  } while (session.click(entry, way));
  return setups;
}

describe.each(await allKeys())('%s', (key) => {
  const releasedSetups = async (built) =>
    Promise.all(
      RELEASED.filter((link) => link.key === key).map(({ value }) => openLink(built, value)),
    );

  test('its clicker goes to an end and back, through states that its own schema accepts', async () => {
    const figure = await figureAt(key);
    const { entry, built } = figure;
    const session = new Session(startingSetup(built));
    const setups = clickThrough(figure, session, 'forward');
    expect(setups.length).toBeGreaterThan(1);
    const steps = setups.map(({ start, changes }) => ({ ...start, ...changes }).step);
    expect(steps.filter((step, at) => step - steps[at - 1] > 1)).toEqual([]);
    expect(clickThrough(figure, session, 'back').length).toBeGreaterThan(1);
    for (const setup of setups.slice(0, 30)) {
      const linked = JSON.parse(JSON.stringify(packed(setup)));
      expect((await openChanges(entry, built, linked, built.version)).changes).toEqual(
        setup.changes,
      );
    }
  });

  test('marks the words that say how to work it, so that a handout can leave them out', async () => {
    const { built } = await figureAt(key);
    const { document } = drawn(built, new Session(startingSetup(built)));
    for (const unprinted of document.querySelectorAll('.screen-only')) unprinted.remove();
    for (const { textContent } of document.querySelectorAll('.sentence'))
      expect(textContent).not.toMatch(/\b(Choose|Press|Drag|Slide|Step on)\b/);
  });

  test('opens its released links, and is right or refuses when they are altered', async () => {
    const { entry, built } = await figureAt(key);
    const openings = await releasedSetups(built);
    expect(openings.filter((opening) => 'problem' in opening)).toEqual([]);
    const states = [startingSetup(built), ...openings.map(({ setup }) => setup)].map((setup) => ({
      ...setup.start,
      ...packed(setup),
    }));
    const random = seededRandom(Number(process.env.ALTERATION_SEED ?? 1));
    for (let trial = 0; trial < ALTERATIONS; trial++) {
      const state = { ...altered(random.pick(states), random) };
      const setup = await openChanges(entry, built, state, built.version).catch((error) => {
        expect(error, JSON.stringify(state)).toBeInstanceOf(InvalidFigureState);
      });
      if (!setup) continue;
      const draw = () => nonsenseIn(drawn(built, new Session(setup)));
      await expect(Promise.resolve().then(draw), JSON.stringify(state)).resolves.toEqual([]);
    }
  });
});

test('every figure that was ever released is still there', async () => {
  expect(await allKeys()).toEqual(expect.arrayContaining(RELEASED.map(({ key }) => key)));
});

test.each(FIGURE_PAGES)(
  '%s/ places all its figures, in the order of the catalogue',
  async (page) => {
    const [file = `src/pages/${page}.astro`] = globSync(`src/content/**/${page}.mdx`);
    const placed = [...readFileSync(file, 'utf8').matchAll(/<Figure id="([\w-]+)"/g)];
    expect(placed.map(([, id]) => `${page}/${id}`)).toEqual(await keysOf(page));
  },
);

test.each([
  [
    'a clue is missing',
    'by-hand/walkthrough',
    { edits: [{ clues: [3, 11, 4, 7], spot: 'group:0' }] },
  ],
  [
    'the answer repeats a digit',
    'by-hand/answer',
    { edits: [{ clues: [18, 11, 4, 14, 19], spot: 'cell:0', answer: [9, 9, 4, 7, 1, 3] }] },
  ],
])('a link in which %s is refused', async (_, key, state) => {
  const { entry, built } = await figureAt(key);
  await expect(openChanges(entry, built, state, 1)).rejects.toThrow('“edits” does not fit');
});

test('a bug met in opening a link is not blamed on the link', async () => {
  const { entry, built } = await figureAt('by-hand/walkthrough');
  const faulty = { ...entry, conflict: (state) => state.nothing.here };
  await expect(openChanges(faulty, built, { step: 1 }, 1)).rejects.toThrow(TypeError);
});

test('the clicker goes on from right digits where a grid has several answers', async () => {
  const { entry, built } = await figureAt('rules/one-run');
  const { puzzle } = built.props;
  for (const answer of solveAll(puzzle, 50)) {
    // The last digit is missing, or repeats the first.
    for (const last of [null, answer[0]]) {
      const state = { entries: answer.with(-1, last) };
      expect(entry.clicker('forward', state, { props: built.props }).entries).toEqual(answer);
    }
  }
});
