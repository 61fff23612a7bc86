import * as v from 'valibot';
import {
  arePossible,
  NO_PICKS,
  towardsCover,
  withoutLast,
} from '../../../lib/narration/story/cover/cover-picks.ts';
import { GRAINS } from '../../../lib/narration/story/cover/dance-story.ts';
import { bySteps } from '../../kit/catalogue/clickers.ts';
import { figure, type Entries, type Entry } from '../../kit/catalogue/entry.ts';
import { flag, listOf, oneOf, orNull, step, whole } from '../../kit/catalogue/fields.ts';
import { IMPOSSIBLE_PICKS, PICKS_FIELDS } from '../../kit/cover/picks-fields.ts';
import { danceAt } from './dance-steps.ts';
import type { DanceProps } from './Dance.view.tsx';
import { NAMES, nextPress } from './list-presses.ts';
import { DINNER, DINNER_IN_COLOUR, PICNIC, type NamedProblem } from './problems.ts';
import { SANDBOX } from './sandbox.ts';
import { MIGRATIONS } from './migrations.ts';

interface Words {
  readonly title: string;
  readonly caption: string;
}

function coverByHand(named: NamedProblem, first: string, words: Words): Entry {
  return figure({
    ...words,
    view: () => import('./CoverByHand.view.tsx'),
    props: () => named,
    start: ({ names }) => ({ ...NO_PICKS, chosen: [names.indexOf(first)] }),
    migrations: MIGRATIONS.byHand,
    schema: () => PICKS_FIELDS,
    conflict: (picks, { problem }) => (arePossible(problem, picks) ? null : IMPOSSIBLE_PICKS),
    clicker(way, picks, { props: { problem } }) {
      if (way === 'forward') return towardsCover(problem, picks);
      return picks.chosen.length > 0 ? withoutLast(picks) : null;
    },
  });
}

function dance(
  named: Omit<DanceProps, 'listings'>,
  start: () => ReturnType<typeof danceAt>,
  words: Words,
): Entry {
  return figure({
    ...words,
    view: () => import('./Dance.view.tsx'),
    props: async () => ({ ...named, listings: (await import('./listings.ts')).DANCE_LISTINGS }),
    start: () => ({ ...start(), showsBoth: false, showsSource: false, text: null }),
    schema: () => ({
      grain: oneOf(GRAINS),
      step,
      showsBoth: flag,
      showsSource: flag,
      text: orNull(v.string()),
    }),
    clicker: bySteps,
  });
}

export const FIGURES: Entries = {
  picnic: coverByHand(PICNIC, 'Box 1', {
    title: 'Pack the picnic',
    caption:
      'Get one of everything. Press a row to take it, and again to put it back. Press a ruled-out row to ask why.',
  }),
  'cover-search': figure({
    title: 'Algorithm X',
    caption: 'The yellow column is the item being covered. Watch the counts along the bottom.',
    view: () => import('./CoverSearch.view.tsx'),
    props: () => PICNIC,
    start: () => ({ step: 2 }),
    migrations: MIGRATIONS.coverSearch,
    schema: () => ({ step }),
    clicker: bySteps,
  }),
  links: figure({
    title: 'Dancing links',
    caption:
      'Press a node to take it out or put it back. Dashed arrows are the links that a removed node still holds. The list is a circle, so its start is drawn at both ends.',
    view: () => import('./LinkedList.view.tsx'),
    props: async () => ({ listing: (await import('./listings.ts')).LIST_LISTING }),
    start: () => ({ presses: [NAMES.indexOf('B')], showsSource: false }),
    migrations: MIGRATIONS.links,
    schema: () => ({ presses: listOf(whole(1, NAMES.length - 1)), showsSource: flag }),
    clicker(way, { presses }) {
      if (way === 'back') return presses.length > 0 ? { presses: presses.slice(0, -1) } : null;
      const node = nextPress(presses);
      return node === undefined ? null : { presses: [...presses, node] };
    },
  }),
  'picnic-links': dance(
    { ...PICNIC, label: 'Picnic', record: 'stack' },
    () => danceAt(PICNIC, 'link', 'out', { option: 'Box 2', item: 'jam' }),
    {
      title: 'The picnic as links',
      caption:
        'Thick arrows have just changed. Dashed ones are kept by nodes that are out, and are drawn for the list that moved last. Each head is drawn again at the foot, with the length of its list.',
    },
  ),
  dinner: coverByHand(DINNER, 'pie', {
    title: 'Dinner with one oven',
    caption: 'The items to the right of the dashed line may be used once, or not at all.',
  }),
  oven: coverByHand(DINNER_IN_COLOUR, 'pie', {
    title: 'Dinner with colours',
    caption: 'Try to cook all three courses in the oven.',
  }),
  'dinner-links': dance(
    { ...DINNER_IN_COLOUR, label: 'Dinner', record: 'tree' },
    () => danceAt(DINNER_IN_COLOUR, 'item', 'purified'),
    {
      title: 'Algorithm C',
      caption:
        'A tick marks a node that agrees with the colour of its item. Press an option in the tree to go to that part of the search.',
    },
  ),
  sandbox: SANDBOX,
};
