import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { writeText } from '../../../lib/formats/write-text.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ProblemText } from '../../kit/reading/ProblemText.tsx';
import { PuzzleChoice } from '../../kit/reading/PuzzleChoice.tsx';
import { pointAt, readForPage, type Reading } from '../../kit/reading/reading.ts';
import type { Edits } from '../../kit/model/edits.ts';

/** The text in the box, and the puzzle on show. */
interface Situation {
  readonly text: string;
  readonly pasted: string | null;
  readonly edits: Edits;
}

/** What came of Load. */
interface PasteResult extends Situation {
  readonly problem?: string;
  readonly loaded?: Puzzle;
  readonly read?: Reading;
}

interface Props extends Situation {
  readonly sample: string;
  /** For a box that replaces the button that opened it. */
  readonly takesFocus: boolean;
  readonly onText: (text: string) => void;
  readonly onPuzzle: (text: string) => void;
  readonly onSample: () => void;
}

function describeLoaded({ rows, cols, cells }: Puzzle): string {
  return `Loaded a grid of ${counted(rows, 'row')} and ${counted(cols, 'column')}, with ${counted(cells.length, 'white cell')}.`;
}

export function PasteBox({
  sample,
  takesFocus,
  text,
  pasted,
  edits,
  onText,
  onPuzzle,
  onSample,
}: Props): JSX.Element {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  // What came of Load is said only for as long as the situation that it left.
  const [outcome, setOutcome] = useState<PasteResult>();
  const isCurrent = outcome?.text === text && (outcome.pasted ?? sample) === (pasted ?? sample);
  const { read, loaded } = isCurrent ? outcome : {};
  const problem = isCurrent && outcome.edits === edits && outcome.problem;
  const isChoice = read && read.puzzles.length > 1;

  useLayoutEffect(() => {
    if (takesFocus && document.activeElement === document.body) box.current?.focus();
  }, [takesFocus]);

  function show(from: Reading, index: number): void {
    const puzzle = from.puzzles[index];
    const written = writeText(puzzle);
    setOutcome({ text, pasted: written, edits, read: from, loaded: puzzle });
    onPuzzle(written);
  }

  function load(): void {
    try {
      const next = readForPage(text);
      if (next.puzzles.length === 1) show(next, 0);
      else setOutcome({ text, pasted, edits, read: next });
    } catch (error) {
      setOutcome({ text, pasted, edits, problem: (error as Error).message });
      pointAt(error, box.current);
    }
  }

  return (
    <div class="paste-box">
      <label for={`${id}-text`}>A grid of clues, a filled grid, or a puzz.link address</label>
      <textarea
        id={`${id}-text`}
        ref={box}
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        onFocus={({ currentTarget }) => text === sample && currentTarget.select()}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-problem`}
      />
      <div class="paste-buttons">
        <Button class="primary" onPress={load}>
          Load puzzle
        </Button>
        <Button disabled={text === sample && pasted === null} onPress={onSample}>
          Back to the sample
        </Button>
      </div>
      <p id={`${id}-problem`} class="problem" role="alert">
        {problem && <ProblemText message={problem} />}
      </p>
      {isChoice && (
        <PuzzleChoice
          puzzles={read.puzzles}
          note={read.note}
          source="This text"
          chosen={loaded}
          onChoose={(index) => show(read, index)}
        />
      )}
      <p class="hint" aria-live="polite">
        {loaded && [describeLoaded(loaded), isChoice ? '' : read?.note].join(' ').trim()}
      </p>
    </div>
  );
}
