import { generateAnswered } from '../lib/design/generate.ts';
import { freshSeed } from '../lib/design/order.ts';
import type { Level } from '../lib/explain/grade.ts';
import { MADE_BY, readFormat, written } from './format.ts';
import { print } from './output.ts';

type Options = Partial<Record<'rows' | 'cols' | 'level' | 'seed' | 'max-clue' | 'format', string>>;

const USUAL_SIDE = '8';

function wholeNumber(name: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`--${name} takes a whole number, not “${text}”.`);
  return Number(text);
}

/** Prints a new puzzle, under a comment that tells how to make it again. */
export function run(options: Options): Promise<void> {
  const {
    rows = options.cols ?? USUAL_SIDE,
    cols = rows,
    level = 'medium',
    seed = String(freshSeed()),
  } = options;
  const maxClue = options['max-clue'];
  const format = readFormat(options.format);
  const { puzzle, answer } = generateAnswered({
    rows: wholeNumber(options.rows === undefined ? 'cols' : 'rows', rows),
    cols: wholeNumber('cols', cols),
    seed: wholeNumber('seed', seed),
    level: level as Level,
    maxClue: maxClue === undefined ? undefined : wholeNumber('max-clue', maxClue),
  });
  const limit = maxClue === undefined ? '' : ` --max-clue ${maxClue}`;
  return print(
    `${MADE_BY} --rows ${rows} --cols ${cols} --level ${level}${limit} --seed ${seed}\n${written(puzzle, format, () => answer)}`,
  );
}
