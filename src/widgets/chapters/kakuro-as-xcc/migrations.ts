import { startingFrom, naming, type Migrations } from '../../kit/catalogue/migrations.ts';

export const MIGRATIONS = {
  explosion: [startingFrom({ length: 4 })],
  build: [startingFrom({ step: 0 })],
  inspect: [(old) => ('own' in old ? old : { cell: 2, ...old })],
  visualiser: [
    naming('preset', ['teaching', 'backs-up']),
    // The list of every option is now the matrix.
    ({ showsOptions, ...old }) => (showsOptions === true ? { ...old, showsMatrix: true } : old),
  ],
  mistake: [naming('shown', ['teaching', 'two-by-two']), startingFrom({ shown: 'teaching' })],
  methods: [
    naming('shown', ['teaching', 'four-by-four', 'ripple', 'way-in']),
    (old) => ('own' in old ? old : { shown: 'four-by-four', ...old }),
  ],
} satisfies Migrations;
