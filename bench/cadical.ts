import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import type { ClauseResult } from '../src/lib/index.ts';
import { timed } from './trials.ts';

/** One solver on one DIMACS text. Times are in milliseconds. */
export interface Answer extends ClauseResult {
  /** Reading the text and solving it. */
  readonly own: number;
  /** The part of that which comes after reading. */
  readonly solving: number;
  /** With starting up too, for a solver that is a program of its own. */
  readonly whole: number;
}

const STATUSES = new Map<number | null, ClauseResult['status']>([
  [0, 'unfinished'],
  [10, 'satisfiable'],
  [20, 'unsatisfiable'],
]);

/** It rounds its own times to 10 ms, which is longer than most puzzles take. So we take off the time of a run on an empty formula. */
export function runCadical(file: string, emptyFile: string, budget: number): Answer {
  const run = (input: string): SpawnSyncReturns<string> =>
    spawnSync('cadical', ['-c', String(budget), input], { encoding: 'utf8', maxBuffer: 1e8 });
  const [{ status: code, stdout, stderr, error }, whole] = timed(() => run(file));
  const status = STATUSES.get(code);
  if (!status) throw new Error(`This needs a working cadical on the path. ${error ?? stderr}`);
  const own = whole - timed(() => run(emptyFile))[1];
  const figure = (pattern: RegExp): number => Number(pattern.exec(stdout)?.[1] ?? 0);
  return {
    status,
    model: (stdout.match(/(?<=^v ).*/gm) ?? [])
      .flatMap((line) => line.split(' ').map(Number))
      .filter((literal) => literal !== 0),
    conflicts: figure(/^c conflicts:\s+(\d+)/m),
    own,
    solving: (own * figure(/([\d.]+)% solve$/m)) / 100,
    whole,
  };
}
