import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ALL_DIGITS } from '../../../lib/digits/digit-set.ts';
import { Button } from '../controls/Button.tsx';
import { useFields, type Driven } from '../state/host.ts';
import { NOT_LOADED, useLazy } from '../lazy.tsx';
import type { Question, Subject, WhyState } from '../model/question.ts';
import './why-button.css';

export interface Why {
  /** Takes the place of the figure's board while a question is open. */
  readonly board: JSX.Element | undefined;
  /** Takes the place of its words. */
  readonly words: JSX.Element | undefined;
  /** Opens and closes. It is absent while there is nothing to ask about. */
  readonly button: JSX.Element | undefined;
  /** For the editor of a digit. */
  readonly cellActions: (cell: number) => JSX.Element;
  /** For the figure's frame: Escape closes. */
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

const load = (): Promise<typeof import('./answering.tsx')> => import('./answering.tsx');

/**
 * Lets the reader ask why. It owns the field `why`, which a change to any other field clears. A figure
 * whose links cannot bring back what is asked about keeps the question `apart` from its state.
 */
export function useWhy(subject: Subject, apart?: Omit<Driven<WhyState>, 'act'>): Why {
  const fields = useFields<WhyState>();
  const { state, update } = apart ?? fields;
  const { why = null } = state;
  const [pointed, point] = useState<number | null>(null);
  const [takesFocus, setTakesFocus] = useState(false);
  const [, setDrawn] = useState({});
  const lazy = useLazy(load, why !== null);

  const previous = useRef<WhyState>(state);
  const changed = (Object.keys(state) as (keyof WhyState)[]).filter(
    (field) => state[field] !== previous.current[field],
  );
  const isStale = why !== null && changed.length > 0 && !changed.includes('why');
  useLayoutEffect(() => {
    previous.current = state;
    if (isStale) ask(null);
  });

  function ask(question: Question | null, movesFocus: boolean = false): void {
    point(null);
    setTakesFocus(movesFocus);
    update({ why: question });
  }

  const { candidates, outcome } = subject.view;
  const hasFailed = outcome === 'contradiction';
  const canAsk =
    hasFailed ||
    candidates?.some((set, cell) => set !== ALL_DIGITS && !subject.puzzle.cells[cell].given);
  const shown =
    why && !isStale && typeof lazy === 'object'
      ? lazy.answering({
          ...subject,
          question: why,
          ask,
          pointed,
          point,
          redraw: () => setDrawn({}),
        })
      : undefined;
  return {
    board: shown?.board,
    words: why && lazy === 'failed' ? <p class="problem">{NOT_LOADED}</p> : shown?.words,
    button:
      why || canAsk ? (
        <Button
          class={why ? 'why-button' : 'why-button quiet'}
          takesFocus={takesFocus}
          onPress={() => ask(why ? null : hasFailed ? 'contradiction' : 'open')}
        >
          {why ? 'Done' : 'Why?'}
        </Button>
      ) : undefined,
    cellActions: (cell) => (
      <Button class="quiet" label="Why this digit?" onPress={() => ask({ cell }, true)}>
        Why?
      </Button>
    ),
    onKeyDown: ({ key }) => void (why && key === 'Escape' && ask(null, true)),
  };
}
