import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { has } from '../../../lib/digits/digit-set.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import {
  backUp,
  choicesAt,
  guessFrame,
  isInForce,
  strikeOf,
  UNGUESSED,
  withGuess,
  type Guessing,
} from '../../../lib/narration/story/search/guess-frame.ts';
import { cellName } from '../../../lib/narration/words/names.ts';
import { capitalised } from '../../../lib/narration/words/sentence.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import { cellEntry } from '../../kit/board/cell-keys.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { DigitPad } from '../../kit/controls/DigitPad.tsx';
import { hearPadKeys } from '../../kit/controls/pad-keys.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import { Narration } from '../../kit/text/Narration.tsx';
import { Words } from '../../kit/text/Words.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { cluesAndCells } from './clues-and-cells.ts';
import { Consequences } from './Consequences.tsx';
import { Disproofs } from './Disproofs.tsx';
import './guess-by-hand.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict?: Verdict;
}

interface State extends Guessing, PuzzleState {
  readonly selected: number;
}

/** The reader does the guessing and the backing up, and propagation does the rest. */
export default function GuessByHand({
  puzzle: original,
  verdict,
  state,
  update,
  act,
}: ViewProps<Props, State>): JSX.Element {
  const { path, withdrawn, selected } = state;
  const tweaks = usePuzzle({ original, verdict, resetWithEdit: UNGUESSED });
  const { puzzle } = tweaks;
  const frame = useMemo(() => guessFrame(puzzle, { path, withdrawn }), [puzzle, path, withdrawn]);
  const guesses = path.filter(isInForce);
  const isDeadEnd = frame.outcome === 'contradiction';
  const { candidates } = frame;
  const assumptions = useMemo(() => path.map(strikeOf), [path]);
  // A failed guess has a layer of its own, which leaves its cell's digit large.
  const view = useMemo(() => ({ ...frame, struck: [] }), [frame]);
  const certain = useMemo(
    () =>
      guessFrame(puzzle, { ...UNGUESSED, path: path.slice(0, path.findIndex(isInForce)) })
        .candidates,
    [puzzle, path],
  );

  function guess(digit: number | null, cell: number = selected): void {
    if (digit === null || !has(choicesAt(frame, cell), digit)) return;
    tweaks.select(null);
    act(withGuess(path, { cell, digit }));
  }

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="guess"
      onKeyDown={tweaks.selected === null ? hearPadKeys : undefined}
      view={view}
      deduced={{ view: frame, assumptions }}
      picture={
        <Viewport puzzle={original} follow={puzzle.cells[selected]}>
          <PuzzleBoard
            adapt={(clues) =>
              cluesAndCells(
                clues,
                cellEntry({
                  puzzle,
                  candidates,
                  selected,
                  onSelect(cell) {
                    tweaks.select(null);
                    update({ selected: cell });
                  },
                  onDigit: guess,
                }),
              )
            }
          >
            <Consequences puzzle={puzzle} guesses={guesses} before={certain} frame={frame} />
            <Disproofs
              puzzle={puzzle}
              candidates={candidates}
              disproved={path.filter(({ isDisproved }) => isDisproved)}
            />
          </PuzzleBoard>
        </Viewport>
      }
      bar={{ hasOwnUndo: true }}
      more={
        <MoveButtons
          hasMoves={path.length > 0}
          onDropLast={() => update({ path: path.slice(0, -1), withdrawn: null })}
          onStartAgain={() => act(UNGUESSED)}
        />
      }
      controls={
        <>
          <DigitPad enabled={choicesAt(frame, selected)} lastKey={null} onPress={guess} />
          <Button
            class={isDeadEnd && 'primary'}
            disabled={guesses.length === 0}
            onPress={() => act(backUp(puzzle, path))}
          >
            Back up
          </Button>
        </>
      }
      words={
        <>
          <Narration puzzle={puzzle} frame={frame} />
          <ol class="guess-path visually-hidden">
            {path.map(({ cell, digit, isDisproved }, index) => (
              <li key={index}>
                <b>{isDisproved ? 'Learned' : 'Guessed'}</b>{' '}
                <Words sentence={capitalised(cellName(puzzle, cell))} /> is {isDisproved && 'not '}
                {digit}.
              </li>
            ))}
          </ol>
        </>
      }
    />
  );
}
