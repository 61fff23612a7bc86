import * as fc from 'fast-check';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { branchesOf, danceStory, GRAINS } from '../../src/lib/narration/story/cover/dance-story.ts';
import { plainNaming } from '../../src/lib/narration/words/covers.ts';
import { describeDeed } from '../../src/lib/narration/words/dance.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { withShortNames } from '../../src/lib/studies/exact-cover/short-names.ts';
import { findCovers, searchLinks } from '../../src/lib/xcc/algorithm-c.ts';
import { linksAt, recordDance } from '../../src/lib/xcc/dance-record.ts';
import { Links } from '../../src/lib/xcc/links.ts';
import { placeInSource } from '../../src/widgets/chapters/exact-cover/dance-source.ts';
import { DANCE_LISTINGS } from '../../src/widgets/chapters/exact-cover/listings.ts';
import { danceAt } from '../../src/widgets/chapters/exact-cover/dance-steps.ts';
import { LinkedColumns } from '../../src/widgets/chapters/exact-cover/LinkedColumns.tsx';
import {
  DINNER,
  DINNER_IN_COLOUR,
  PICNIC,
} from '../../src/widgets/chapters/exact-cover/problems.ts';
import { coverProblems } from '../support/cover-problems.ts';

const storyOf = ({ problem, names }, grain) =>
  danceStory(problem, plainNaming(problem, names), recordDance(problem), grain);
const framesOf = (story) =>
  Array.from({ length: story.lastStep + 1 }, (_, step) => story.frameAt(step));

/** The array of a plain search, at the start and after each node's three writes. */
function realArrays(problem) {
  const links = new Links(problem);
  const array = links.nodes;
  const copies = [array.slice()];
  let writes = 0;
  links.nodes = new Proxy(array, {
    get: (_, key) => array[key],
    set(_, key, value) {
      array[key] = value;
      if (++writes % 3 === 0) copies.push(array.slice());
      return true;
    },
  });
  searchLinks(links);
  return copies;
}

function expectRealLinks(named) {
  const arrays = realArrays(named.problem);
  for (const grain of GRAINS) {
    let moves = 0;
    for (const { nodes, lengths, moved, sentence } of framesOf(storyOf(named, grain))) {
      const array = arrays[(moves += moved.length)];
      const shown = nodes.map(({ up, down, item, option }) => [
        4 * up,
        4 * down,
        option === null ? lengths[item] : 4 * item,
      ]);
      expect(shown.join()).toBe(array.filter((_, index) => index % 4 < 3).join());
      expect(plainText(sentence)).not.toMatch(/undefined| [ .]/);
      if (grain === 'link') expect(moved.length).toBeLessThanOrEqual(1);
    }
    expect(moves).toBe(arrays.length - 1);
  }
}

const namedProblems = coverProblems.map((problem) => ({
  problem,
  names: problem.options.map((_, index) => `option ${index}`),
}));
const examples = [[PICNIC], [DINNER], [DINNER_IN_COLOUR]];

test('every step of every grain holds the real links', () => {
  fc.assert(fc.property(namedProblems, expectRealLinks), { numRuns: 40, examples });
});

test('a node returns to the list it left, last out first, as the top of the stack says', () => {
  const check = ({ problem }) => {
    const moments = recordDance(problem);
    const out = new Map();
    moments.forEach(({ event }, time) => {
      if (event.type === 'out') out.set(event.item, [...(out.get(event.item) ?? []), event.node]);
      if (event.type !== 'in') return;
      expect(out.get(event.item).pop()).toBe(event.node);
      expect(moments[time - 1].stack.at(-1)).toEqual({ verb: 'hide', option: event.option });
    });
    expect(moments.at(-1)).toEqual({ ...moments[0], event: { type: 'end' } });
    expect(linksAt(problem, moments.length - 1)).toEqual(linksAt(problem, 0));
    const branches = branchesOf(moments);
    const { nodes, covers } = findCovers(problem);
    expect(branches).toHaveLength(nodes + 1);
    expect(branches.filter(({ ending }) => ending?.outcome === 'solved')).toHaveLength(
      covers.length,
    );
  };
  fc.assert(fc.property(namedProblems, check), { numRuns: 40, examples });
});

test.each(examples)('every arrow drawn ends at the row that its link names', (named) => {
  const rowAt = (y) => Math.round((y - 20) / 46) - 1;
  for (const frame of framesOf(storyOf(named, 'link'))) {
    const svg = render(h(LinkedColumns, { ...named, frame, movers: [], duration: 0 }));
    const drawn = [...svg.matchAll(/ d="M[^"]*C[^"]* ([\d.]+)"/g)].map(([, y]) => rowAt(y));
    const rowOf = (node, head) => frame.nodes[node].option ?? head;
    expect(drawn).toEqual(
      frame.nodes.slice(1).flatMap(({ up, down }) => [rowOf(down, 7), rowOf(up, -1)]),
    );
  }
});

function frameAt(named, ...where) {
  const { grain, step } = danceAt(named, ...where);
  return storyOf(named, grain).frameAt(step);
}

test('the moments that the chapter describes are as it says', () => {
  const said = (...where) => plainText(frameAt(...where).sentence);
  expect(said(PICNIC, 'link', 'out', { option: 'Box 2', item: 'jam' })).toContain(
    'still points to the head and Box 3',
  );
  expect(said(DINNER_IN_COLOUR, 'item', 'purified')).toBe(
    'Toast needs the oven hot. Pie and crumble agree. Stew and meringue step out of their other lists.',
  );
  expect(said(DINNER_IN_COLOUR, 'item', 'take', { option: 'pie' })).toContain('nothing more to do');
  expect(said(DINNER_IN_COLOUR, 'item', 'unpurified')).toContain('Meringue and stew step back in');
  const { problem, names } = PICNIC;
  const { stack } = frameAt(PICNIC, 'link', 'out', { option: 'Box 3', item: 'jam' });
  expect(stack.map((deed) => describeDeed(problem, plainNaming(problem, names), deed)).join()).toBe(
    'cover bread,hide Box 1,hide Box 2,take Box 1,cover brie,hide Box 3',
  );
});

test('a long search is cut at a true moment, and says so', () => {
  const { problem, names } = PICNIC;
  const [whole, cut] = [recordDance(problem), recordDance(problem, 20)];
  expect(cut).toEqual([...whole.slice(0, 20), { ...whole[20], event: { type: 'cut' } }]);
  expect(recordDance(problem, whole.length - 1)).toEqual(whole);
  for (const grain of GRAINS) {
    const story = danceStory(problem, plainNaming(problem, names), cut, grain);
    expect(story.frameAt(story.lastStep).title).toBe('Cut short');
  }
});

test('the lit code is the code that makes each move', () => {
  const lit = (named, ...where) => {
    const [routine, marks] = placeInSource(frameAt(named, ...where));
    const { lines, marks: lineOf } = DANCE_LISTINGS[routine];
    return [routine, ...marks.map((mark) => lines[lineOf[mark]].trim())].join(' ');
  };
  expect(lit(PICNIC, 'link', 'out')).toBe(
    'cover nodes[above + DOWN] = below; nodes[below + UP] = above;',
  );
  expect(lit(DINNER_IN_COLOUR, 'link', 'in', { option: 'stew', item: 'main' })).toBe(
    'unpurify nodes[above + DOWN] = node; nodes[below + UP] = node;',
  );
  expect(lit(PICNIC, 'option', 'taken')).toBe('search links.take(node);');
  for (const moment of [PICNIC, DINNER_IN_COLOUR].flatMap(({ problem }) => recordDance(problem))) {
    const [routine, marks] = placeInSource(moment);
    expect(DANCE_LISTINGS[routine].marks).toHaveProperty(marks[0]);
  }
});

test('long names are cut where they still differ', () => {
  const short = (primary) => withShortNames({ primary, secondary: [], options: [] }).primary;
  expect(short(['monday-morning-talk', 'monday-evening-talk', 'tea'])).toEqual([
    'monday-mornin…',
    'monday-evenin…',
    'tea',
  ]);
  expect(short(['the-auditorium-north', 'the-auditorium-south'])[1]).toBe('…itorium-south');
  const padding = 'x'.repeat(20);
  expect(new Set(short(['a', 'b'].map((name) => padding + name + padding))).size).toBe(2);
});
