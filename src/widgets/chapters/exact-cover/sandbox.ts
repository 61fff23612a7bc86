import * as v from 'valibot';
import { SEARCH_BUDGET } from '../../../lib/xcc/count.ts';
import { bySteps } from '../../kit/catalogue/clickers.ts';
import { figure } from '../../kit/catalogue/entry.ts';
import { flag, orNull, presetName, step, whole } from '../../kit/catalogue/fields.ts';
import { presetNamed } from '../../kit/presets.ts';

const FIRST = 'pentominoes';

export const SANDBOX = figure({
  title: 'Any exact cover problem',
  caption:
    'The steps lead from one cover to the next. The numbers count the options that each item has left. Your edits are kept in this browser.',
  view: () => import('./CoverSandbox.view.tsx'),
  props: async () => ({ presets: (await import('./sandbox-presets.ts')).coverPresets() }),
  persistence: 'browser',
  work: ['text', 'shelved'],
  restart: { text: null, isEditing: false, cover: 1, step: 0 },
  unshared: ['shelved'],
  start: ({ presets }) => ({
    preset: FIRST,
    text: null,
    shelved: {},
    isEditing: false,
    cover: 1,
    step: presetNamed(presets, FIRST).opening,
  }),
  schema: ({ presets }) => ({
    preset: presetName(presets),
    text: orNull(v.string()),
    shelved: v.record(v.picklist(presets.map(({ name }) => name)), orNull(v.string())),
    isEditing: flag,
    cover: whole(1, SEARCH_BUDGET),
    step,
  }),
  clicker: (way, state, shown) =>
    state.isEditing ? { isEditing: false } : bySteps(way, state, shown),
});
