import type { Puzzle, Solution } from '../../puzzle/model.ts';
import { randomAnswer, Workbench } from '../../design/draft.ts';
import { randomLayout } from '../../design/layout.ts';
import { seededRandom } from '../../design/random.ts';
import { repair } from '../../design/repair.ts';

export interface RepairFilm {
  readonly layout: Puzzle;
  /** Each has fewer candidates left than the one before. The last has no open cell. */
  readonly drafts: readonly {
    readonly answer: Solution;
    readonly openCells: readonly number[];
    readonly spare: number;
  }[];
}

const SIDE = 6;

/** The generator's repair of a board from plain random digits, as its best drafts in turn. */
export function filmRepair(seed: number): RepairFilm {
  const random = seededRandom(seed);
  for (;;) {
    const layout = randomLayout(SIDE, SIDE, random);
    const drafts: RepairFilm['drafts'][number][] = [];
    const unique = repair(
      new Workbench(layout, 'exact'),
      randomAnswer(layout, random),
      random,
      (answer, doubt) => drafts.push({ answer, ...doubt }),
    );
    if (unique) return { layout, drafts };
  }
}
