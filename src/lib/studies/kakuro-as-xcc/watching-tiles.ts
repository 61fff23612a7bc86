import { encodeWithSecondaryTiles } from '../../encode/secondary-tiles.ts';
import { sceneOf, tooManyOptions } from '../../narration/story/cover/tile-scene.ts';
import type { Frame } from '../../narration/story/story.ts';
import type { Naming } from '../../narration/words/covers.ts';
import { counted, strong } from '../../narration/words/numbers.ts';
import { say, type Phrase } from '../../narration/words/sentence.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import { laneOf, type Lane, type Turn } from './search-lane.ts';

export interface Runner {
  readonly turn: Turn;
  /** Its turns so far. */
  readonly track: readonly Turn['kind'][];
  readonly isDone: boolean;
}

export interface RaceFrame extends Pick<Frame, 'title' | 'sentence'> {
  /** A, whose tiles are secondary, then B. Empty if the encoding is too large. */
  readonly runners: readonly Runner[];
  /** The turns of the longer search. */
  readonly distance: number;
}

function runnerAt({ turns, isFinished }: Lane, step: number): Runner {
  const past = turns.slice(0, step + 1);
  return {
    turn: past[past.length - 1],
    track: past.map(({ kind }) => kind),
    isDone: isFinished && past.length === turns.length,
  };
}

function doing(naming: Naming, { turn, track, isDone }: Runner, step: number): Phrase {
  const { kind, cards, tile, item = '' } = turn;
  if (track.length <= step) return 'has finished';
  if (kind === 'solution')
    return isDone ? 'has the solution' : 'has a solution, and options still to try';
  if (kind === 'dead end') return 'is at a dead end';
  if (kind === 'retry') return 'backs up to try another option';
  if (kind === 'guess') return `must guess among ${counted(cards.length, 'option')}`;
  return tile ? say`sees just one option for ${naming.item(item)}` : 'has a forced cell';
}

function result({ track, isDone }: Runner): Phrase {
  const guesses = track.filter((kind) => kind === 'guess' || kind === 'retry').length;
  return isDone
    ? say`took ${strong(counted(track.length, 'turn'))} and ${counted(guesses, 'guess', 'guesses')}`
    : 'is still going';
}

/** A search that counts the options of cells alone, turn by turn beside one that watches the tiles too. */
export function watchingFrames(puzzle: Puzzle): RaceFrame[] {
  const refusal = tooManyOptions(puzzle);
  if (refusal) return [{ ...refusal, runners: [], distance: 0 }];
  const scene = sceneOf(puzzle);
  const lanes = [encodeWithSecondaryTiles(puzzle), scene].map(laneOf);
  const distance = Math.max(...lanes.map(({ turns }) => turns.length));

  return Array.from({ length: distance }, (_, step): RaceFrame => {
    const runners = lanes.map((lane) => runnerAt(lane, step));
    const isLast = step === distance - 1;
    const [a, b] = runners.map((runner) =>
      isLast ? result(runner) : doing(scene.naming, runner, step),
    );
    const sentence =
      distance === 1
        ? say`No option can cover ${scene.naming.item(runners[0].turn.item ?? '')}, so both searches stop at once.`
        : runners.every(({ turn }) => turn.kind === 'forced' && !turn.tile) && !isLast
          ? say`Each search has a cell with just one option, and takes it.`
          : say`${strong('A')} ${a}. ${strong('B')} ${b}.`;
    return { title: isLast ? 'The result' : `Turn ${step + 1}`, sentence, runners, distance };
  });
}
