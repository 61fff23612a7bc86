import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { layersRule } from '../../scripts/layers.ts';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: tseslint.parser },
  plugins: { local: { rules: { layers: layersRule } } },
  rules: { 'local/layers': 2 as const },
};
const problems = (file, code) =>
  new Linter().verify(code, config, `src/${file}`).map(({ message }) => message);

test.each([
  ['lib/search/a.ts', "import '../puzzle/b.ts'"],
  ['lib/explain/a.ts', "import './techniques/b.ts'"],
  ['widgets/chapters/search/a.ts', "import '../common/b.ts'"],
  ['widgets/lab/a.ts', "import '../hosts/b.ts'"],
])('%s may %s', (file, code) => {
  expect(problems(file, code)).toEqual([]);
});

test.each([
  ['lib/puzzle/a.ts', "import type { B } from '../search/b.ts'"],
  ['lib/puzzle/a.ts', "type B = import('../search/b.ts').B"],
  ['lib/play/a.ts', "export { b } from '../narration/words/b.ts'"],
  ['widgets/hosts/a.ts', "import '../lesson/format.ts'"],
  ['lib/studies/search/a.ts', "import '../designing/b.ts'"],
  ['widgets/chapters/search/a.ts', "import('../rules/b.ts')"],
  ['widgets/chapters/search/a.ts', "import '../../catalogue.ts'"],
  ['widgets/kit/controls/a.ts', "import '../figure/b.css'"],
])('%s may not %s', (file, code) => {
  expect(problems(file, code)).toEqual([expect.stringContaining('may not import')]);
});

test('a new folder must be given a place', () => {
  expect(problems('lib/new/a.ts', "import '../digits/b.ts'")).toEqual([
    'Give lib/new a place in scripts/layers.ts.',
  ]);
});
