import * as v from 'valibot';
import type { Changes } from '../../kit/catalogue/entry.ts';
import { naming, startingFrom, type Migrations } from '../../kit/catalogue/migrations.ts';

/** The one solution of the puzzle that version 1 showed. */
const ANSWER = '2135135642895978';

const PATH = v.array(
  v.strictObject({ cell: v.number(), digit: v.number(), isDisproved: v.boolean() }),
);

/**
 * In version 1, Back up struck a guess even when it was right. Such a strike is dropped. If it was
 * the last move, it becomes a guess taken back. Every later guess is still open without it.
 */
function withoutFalseDisproofs(old: Changes): Changes {
  const { path } = old;
  if (!v.is(PATH, path)) return old;
  const isRight = ({ cell, digit }: (typeof path)[number]): boolean =>
    Number(ANSWER[cell]) === digit;
  const wrongGuess = path.findIndex((move) => !move.isDisproved && !isRight(move));
  // Under a wrong guess nothing is possible, so every strike holds.
  const kept = path.filter(
    (move, index) =>
      !(move.isDisproved && isRight(move)) || (wrongGuess >= 0 && index > wrongGuess),
  );
  const last = path.at(-1);
  return !last || kept.includes(last)
    ? { ...old, path: kept }
    : { ...old, path: kept, withdrawn: { cell: last.cell, digit: last.digit } };
}

export const MIGRATIONS = {
  guess: [withoutFalseDisproofs],
  swap: [naming('chosen', ['small', 'nine-by-nine'])],
  drown: [
    naming('chosen', ['side-3', 'side-4', 'side-5', 'side-6']),
    // Versions 1 and 2 started on the smallest square.
    startingFrom({ chosen: 'side-3' }),
  ],
  // Version 1 started with nothing chosen.
  region: [startingFrom({ runs: [] })],
} satisfies Migrations;
