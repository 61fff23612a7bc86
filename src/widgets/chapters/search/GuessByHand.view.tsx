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
import { GuessLayer } from '../../kit/board/GuessLayer.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { DigitPad } from '../../kit/controls/DigitPad.tsx';
import { hearPadKeys } from '../../kit/controls/pad-keys.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import { Narration } from '../../kit/text/Narration.tsx';
import { Words } from '../../kit/text/Words.tsx';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import type { WhyState } from '../../kit/model/question.ts';
import { useWhy } from '../../kit/why/useWhy.tsx';
import { cluesAndCells } from './clues-and-cells.ts';
import './guess-by-hand.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict?: Verdict;
}

interface State extends Guessing, WhyState {
  readonly edits: Edits;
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
  const { edits, path, withdrawn, selected } = state;
  const tweaks = useTweaks({ original, edits, verdict, along: UNGUESSED });
  const { puzzle } = tweaks;
  const frame = useMemo(() => guessFrame(puzzle, { path, withdrawn }), [puzzle, path, withdrawn]);
  const guesses = path.filter(isInForce);
  const isDeadEnd = frame.outcome === 'contradiction';
  const { candidates } = frame;
  const why = useWhy({
    puzzle,
    view: frame,
    assumptions: useMemo(() => path.map(strikeOf), [path]),
  });

  function guess(digit: number | null, cell: number = selected): void {
    if (digit === null || !has(choicesAt(frame, cell), digit)) return;
    tweaks.select(null);
    act(withGuess(path, { cell, digit }));
  }

  return (
    <Figure
      class="guess"
      onKeyDown={(event) => {
        why.onKeyDown(event);
        if (!why.board && tweaks.selected === null) hearPadKeys(event);
      }}
      picture={
        <Viewport puzzle={original} follow={puzzle.cells[selected]}>
          {why.board ?? (
            <TweakBoard
              tweaks={tweaks}
              view={frame}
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
              <GuessLayer puzzle={puzzle} cells={guesses.map(({ cell }) => cell)} />
            </TweakBoard>
          )}
        </Viewport>
      }
      status={<TweakBar tweaks={{ ...tweaks, undo: undefined }} />}
      notice={<VerdictNotice tweaks={tweaks} />}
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
          <MoveButtons
            hasMoves={path.length > 0}
            onDropLast={() => update({ path: path.slice(0, -1), withdrawn: null })}
            onStartAgain={() => act(UNGUESSED)}
          />
        </>
      }
      side={
        <>
          {why.button}
          {why.words ?? <Narration puzzle={puzzle} frame={frame} />}
          <ol class="guess-path">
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
