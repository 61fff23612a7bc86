import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ALL_DIGITS } from '../../../lib/digits/digit-set.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { Button } from '../controls/Button.tsx';
import type { LivePuzzle } from '../model/puzzle-model.ts';
import type { Question, Subject } from '../model/question.ts';
import type { BoardView } from '../board/Board.tsx';
import type { Asking } from './answer.ts';

export interface Questioning {
  /** Undefined unless a question is open. */
  readonly asking: Asking | undefined;
  /** Opens a question. It is absent while one is open, or there is nothing to ask about. */
  readonly button: JSX.Element | undefined;
  /** For the editor of a digit. */
  readonly cellButton: (cell: number) => JSX.Element;
  /** Escape closes. */
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

export function isWorthAsking(puzzle: Puzzle, { candidates, outcome }: BoardView): boolean {
  const isStruck = (set: number, cell: number): boolean =>
    set !== ALL_DIGITS && !puzzle.cells[cell].given;
  return outcome === 'contradiction' || Boolean(candidates?.some(isStruck));
}

/** The controls of the model's open question, about what is on show. */
export function useQuestion(live: LivePuzzle, subject: Subject | undefined): Questioning {
  const [pointed, point] = useState<number | null>(null);
  const [takesFocus, setTakesFocus] = useState(false);
  // The keyboard is handed over once, and not again when Why? comes back after a wave.
  useEffect(() => setTakesFocus(false), [takesFocus]);
  const [, setDrawn] = useState({});
  const { question } = live;

  function ask(next: Question | null, movesFocus: boolean = false): void {
    point(null);
    setTakesFocus(movesFocus);
    live.ask?.(next);
  }

  const about = live.ask && subject;
  const redraw = (): void => setDrawn({});
  const close = (): void => ask(null, true);
  const asking =
    about && question
      ? { ...about, question, ask, close, takesFocus, pointed, point, redraw }
      : undefined;
  const first = about?.view.outcome === 'contradiction' ? 'contradiction' : 'open';
  return {
    asking,
    button:
      about && !asking && isWorthAsking(about.puzzle, about.view) ? (
        <Button class="why-button quiet" takesFocus={takesFocus} onPress={() => ask(first, true)}>
          Why?
        </Button>
      ) : undefined,
    cellButton: (cell) => (
      <Button class="quiet" label="Why this digit?" onPress={() => ask({ cell }, true)}>
        Why?
      </Button>
    ),
    onKeyDown: ({ key }) => void (asking && key === 'Escape' && close()),
  };
}
