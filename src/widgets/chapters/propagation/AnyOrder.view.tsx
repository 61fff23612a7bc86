import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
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
import { clueTarget } from '../../kit/board/targets.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { useClueMode } from '../../kit/puzzle/useClueMode.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { RouteBars } from './RouteBars.tsx';
import { Yields } from './Yields.tsx';
import '../common/board-with-chart.css';
import './any-order.css';

const UNTRIED: Attempts = { order: [], endings: [] };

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
  const {
    top: mode,
    picture,
    ...board
  } = useClueMode({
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
      class="any-order board-with-chart"
      {...board}
      picture={
        <>
          {picture}
          <Pane class="board-chart">
            <RouteBars puzzle={puzzle} order={order} endings={endings} isOver={isOver} />
          </Pane>
        </>
      }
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
          <Button
            onPress={() => follow(finishAtRandom(puzzle, isOver ? [] : order, endings.length))}
          >
            {isOver ? 'Another at random' : 'Finish at random'}
          </Button>
          {order.length > 0 && (
            <Button class={isOver ? 'primary' : 'quiet'} onPress={() => act({ order: [] })}>
              New route
            </Button>
          )}
        </>
      }
      more={
        <>
          {mode}
          <MoveButtons
            undo={board.undo}
            hasMoves={order.length + endings.length > 0}
            onDropLast={() => update(withoutLastRevision(puzzle, state))}
            onStartAgain={() => act(UNTRIED)}
          />
        </>
      }
      words={<Saying {...frame} />}
    />
  );
}
