import { startingFrom, naming, type Migrations } from '../../kit/catalogue/migrations.ts';

export const MIGRATIONS = {
  explosion: [startingFrom({ length: 4 })],
  build: [startingFrom({ step: 0 })],
  visualiser: [naming('preset', ['teaching', 'backs-up'])],
  mistake: [naming('shown', ['teaching', 'two-by-two']), startingFrom({ shown: 'teaching' })],
  methods: [
    naming('shown', ['teaching', 'four-by-four', 'ripple', 'way-in']),
    (old) => ('own' in old ? old : { shown: 'four-by-four', ...old }),
  ],
} satisfies Migrations;
