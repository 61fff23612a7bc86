import * as v from 'valibot';
import { bySteps } from '../../kit/catalogue/clickers.ts';
import { figure } from '../../kit/catalogue/entry.ts';
import { flag, orNull, presetName, step } from '../../kit/catalogue/fields.ts';
import { presetNamed } from '../../kit/presets.ts';

const FIRST = 'pentominoes';

export const SANDBOX = figure({
  title: 'Any exact cover problem',
  caption:
    'The steps go as far as the first cover. The numbers count the options that each item has left. Your edits are kept in this browser.',
  view: () => import('./CoverSandbox.view.tsx'),
  props: async () => ({ presets: (await import('./sandbox-presets.ts')).coverPresets() }),
  persistence: 'browser',
  work: ['text', 'shelved'],
  restart: { text: null, isEditing: false, step: 0 },
  unshared: ['shelved'],
  start: ({ presets }) => ({
    preset: FIRST,
    text: null,
    shelved: {},
    isEditing: false,
    step: presetNamed(presets, FIRST).opening,
  }),
  schema: ({ presets }) => ({
    preset: presetName(presets),
    text: orNull(v.string()),
    shelved: v.record(v.picklist(presets.map(({ name }) => name)), orNull(v.string())),
    isEditing: flag,
    step,
  }),
  clicker: (way, state, shown) =>
    state.isEditing ? { isEditing: false } : bySteps(way, state, shown),
});
