import { Fragment, type JSX } from 'preact';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { valueIn } from '../../../lib/puzzle/clues.ts';
import { groupsThrough, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { BoardView } from '../../kit/board/Board.tsx';
import { classes } from '../../kit/classes.ts';
import { indexIn } from '../../kit/state/spotlight.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import '../../kit/text/tiles.css';
import './clues-from-answer.css';

export interface AnswerProps {
  readonly puzzle: Puzzle;
  /** The cell whose sums are shown at first. */
  readonly start: number;
}

function cellOnShow({ selected, lastEdited }: Tweaks, start: number): number {
  return indexIn(selected, 'cell') ?? indexIn(lastEdited, 'cell') ?? start;
}

function view(tweaks: Tweaks, start: number): BoardView {
  const cell = cellOnShow(tweaks, start);
  return tweaks.answer
    ? {
        candidates: candidatesOfAnswer(tweaks.answer),
        groups: groupsThrough(tweaks.puzzle, cell),
        cells: [cell],
      }
    : {};
}

/** The sum of one run, with the chosen digit picked out, and the clue that it used to have. */
function Working({
  tweaks,
  run,
  cell,
}: {
  readonly tweaks: Tweaks;
  readonly run: number;
  readonly cell: number;
}): JSX.Element {
  const { cells, kind } = tweaks.puzzle.runs[run];
  const sum = valueIn(tweaks.puzzle.runs[run], tweaks.answer ?? []);
  const was = tweaks.original.runs[run].clue;
  return (
    <p class="working">
      <span class={`term ${kind}`}>{kind}</span>{' '}
      <span>
        {cells.map((each, place) => (
          <Fragment key={each}>
            {place > 0 && ' + '}
            <span class={classes('tile', each === cell && 'marked')}>{tweaks.answer?.[each]}</span>
          </Fragment>
        ))}{' '}
        = <b>{sum}</b> {was !== null && sum !== was && <small>was {was}</small>}
      </span>
    </p>
  );
}

function Side({ tweaks, start }: { readonly tweaks: Tweaks; readonly start: number }): JSX.Element {
  const cell = cellOnShow(tweaks, start);
  return (
    <div aria-live="polite" aria-atomic="true">
      <p class="eyebrow">From answer to clues</p>
      <p class="sentence">
        {tweaks.answer
          ? 'This digit is in two sums. Change it, and both clues follow.'
          : 'With these clues there is no answer to change.'}
      </p>
      {tweaks.answer &&
        groupsThrough(tweaks.puzzle, cell).map((run) => (
          <Working key={run} tweaks={tweaks} run={run} cell={cell} />
        ))}
    </div>
  );
}

/** A filled grid whose digits can be changed, taking their clues with them. */
export default function CluesFromAnswer({
  puzzle,
  start,
}: ViewProps<AnswerProps, PuzzleState>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle, showsAnswer: true });
  return (
    <PuzzleFigure
      tweaks={tweaks}
      restsOnWave={!tweaks.answer}
      view={view(tweaks, start)}
      words={<Side tweaks={tweaks} start={start} />}
    />
  );
}
