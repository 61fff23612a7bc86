import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PencilSheet } from '../../../lib/explain/group-state.ts';
import { groupsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import {
  finishAtRandom,
  withOrder,
  withoutLastRevision,
  type Attempts,
  type Order,
} from '../../../lib/narration/story/propagation/attempts.ts';
import { reviseInOrder, yieldOf } from '../../../lib/narration/story/propagation/free-order.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { capitalised, join, plainText } from '../../../lib/narration/words/sentence.ts';
import { Board } from '../../kit/board/Board.tsx';
import { placeAt } from '../../kit/board/geometry.ts';
import { clueTarget } from '../../kit/board/targets.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import { Narration } from '../../kit/text/Narration.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { useClueMode } from '../../kit/puzzle/useClueMode.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import './any-order.css';

const MOST_ENDINGS = 3;
const MOST_NAMED = 20;
const UNTRIED: Attempts = { order: [], endings: [] };

/** A board layer that tags the clue of each of these runs with how many candidates it would strike. */
function Yields({
  groups,
  ...sheet
}: PencilSheet & { readonly groups: readonly number[] }): JSX.Element {
  return (
    <g class="yields">
      {sheet.puzzle.runs.map((run, index) => {
        if (!groups.includes(index)) return null;
        const [x, y] = run.kind === 'across' ? [53, 40] : [43, 57];
        return (
          <g key={index} transform={placeAt(run)}>
            <rect x={x - 11} y={y - 7} width={22} height={14} rx={7} />
            <text x={x} y={y}>
              {strikeCount(yieldOf(sheet, index, 'union'))}
            </text>
          </g>
        );
      })}
    </g>
  );
}

const strikeCount = (count: number | null): string => (count === null ? 'all' : `−${count}`);

function Ending({
  puzzle,
  order,
}: {
  readonly puzzle: Puzzle;
  readonly order: Order;
}): JSX.Element {
  const { frame } = useMemo(() => reviseInOrder(puzzle, order, 'union'), [puzzle, order]);
  const isClash = frame.outcome === 'contradiction';
  return (
    <li>
      <Board puzzle={puzzle} view={isClash ? frame : { candidates: frame.candidates }} />
      <p>
        <b>
          {plainText(capitalised(counted(order.length, 'revision')))}
          {isClash && ', to a contradiction'}:
        </b>{' '}
        <Words
          sentence={join(
            order.slice(0, MOST_NAMED).map((run) => groupName(puzzle, run)),
            ', ',
          )}
        />
        {order.length > MOST_NAMED && ` and ${order.length - MOST_NAMED} more`}
      </p>
    </li>
  );
}

/** The reader revises runs in any order. Each finished attempt is kept, to be compared. */
export default function AnyOrder({
  puzzle: original,
  state,
  update,
  act,
}: ViewProps<{ readonly puzzle: Puzzle }, Attempts & PuzzleState>): JSX.Element {
  const { order, endings } = state;
  const tweaks = usePuzzle({ original, strength: 'union', resetWithEdit: UNTRIED });
  const { puzzle } = tweaks;
  const { frame, withWork } = useMemo(() => reviseInOrder(puzzle, order, 'union'), [puzzle, order]);
  const isOver = withWork.length === 0;

  const follow = (next: Order): void => act(withOrder(puzzle, state, next));
  const revise = (run: number): void => follow([...(isOver ? [] : order), run]);
  // A cage has no clue square to press.
  const cages = [...groupsOf(puzzle).keys()].slice(puzzle.runs.length);
  const sheet = { puzzle, candidates: frame.candidates };
  const workOf = (group: number): string =>
    withWork.includes(group) ? `, would strike ${yieldOf(sheet, group, 'union') ?? 'all'}` : '';
  const { top: mode, ...board } = useClueMode({
    tweaks,
    targets: puzzle.runs.map((_, run) => {
      const target = clueTarget(puzzle, run);
      return { ...target, label: target.label + workOf(run) };
    }),
    onPress: revise,
    children: <Yields {...sheet} groups={withWork} />,
  });

  return (
    <PuzzleFigure
      class={classes('any-order', isOver && endings.length > 1 && 'comparing')}
      {...board}
      view={frame}
      deduced={{ view: frame }}
      controls={
        <>
          {cages.length > 0 && (
            <div class="cage-buttons" role="group" aria-label="Revise a cage">
              {cages.map((cage) => (
                <Button
                  key={cage}
                  class={classes(withWork.includes(cage) && 'has-work')}
                  disabled={isOver}
                  onPress={() => revise(cage)}
                >
                  <Words sentence={groupName(puzzle, cage)} />
                  <span class="visually-hidden">{workOf(cage)}</span>
                </Button>
              ))}
            </div>
          )}
          <div class="button-row">
            <Button
              onPress={() => follow(finishAtRandom(puzzle, isOver ? [] : order, endings.length))}
            >
              Finish at random
            </Button>
            <MoveButtons
              undo={board.undo}
              hasMoves={order.length + endings.length > 0}
              onDropLast={() => update(withoutLastRevision(puzzle, state))}
              // A second press clears the attempts as well.
              onStartAgain={() => act({ order: [], endings: order.length > 0 ? endings : [] })}
              isOver={isOver}
            />
          </div>
          {mode}
        </>
      }
      words={<Narration puzzle={puzzle} frame={frame} />}
      notice={
        endings.length > 0 && (
          <div class="endings">
            <p class="eyebrow">Where your attempts ended</p>
            <ul>
              {endings.slice(-MOST_ENDINGS).map((ending, index) => (
                <Ending key={index} puzzle={puzzle} order={ending} />
              ))}
            </ul>
          </div>
        )
      }
    />
  );
}
