import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { ADVICE, whyNotShown } from '../board/too-large.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { Button } from '../controls/Button.tsx';
import { reveal } from '../page/reveal.ts';
import './reading.css';

interface Props {
  readonly puzzles: readonly Puzzle[];
  /** What held them, as the subject of a sentence. */
  readonly source: string;
  readonly note?: string;
  readonly chosen?: Puzzle;
  readonly onChoose: (index: number) => void;
}

const AT_A_TIME = 24;

/** The puzzles of one text, each with its shape. It comes into view and takes the keyboard. */
export function PuzzleChoice({ puzzles, source, note, chosen, onChoose }: Props): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const [more, setMore] = useState({ puzzles, from: 0 });
  const from = more.puzzles === puzzles ? more.from : 0;
  const listed = puzzles.slice(0, from + AT_A_TIME);
  useEffect(() => {
    reveal(group.current, 'nearest');
    group.current?.querySelectorAll('button')[from]?.focus();
  }, [puzzles, from]);

  return (
    <fieldset ref={group} class="puzzle-choice">
      <legend>{`${source} holds ${puzzles.length} puzzles. Choose one.`}</legend>
      <div>
        {listed.map((puzzle, index) => {
          const isTooLarge = whyNotShown(puzzle) !== null;
          return (
            <Button
              key={index}
              disabled={isTooLarge}
              pressed={chosen && puzzle === chosen}
              onPress={() => onChoose(index)}
            >
              <Thumbnail puzzle={puzzle} />
              <span>
                {`Puzzle ${index + 1} `}
                <small>{`${puzzle.rows}×${puzzle.cols}${isTooLarge ? ', too large' : ''}`}</small>
              </span>
            </Button>
          );
        })}
        {listed.length < puzzles.length && (
          <Button onPress={() => setMore({ puzzles, from: listed.length })}>Show more</Button>
        )}
      </div>
      {listed.some(whyNotShown) && (
        <p class="hint">{`A puzzle marked “too large” cannot be shown on a page. ${ADVICE}`}</p>
      )}
      {note && <p class="hint">{note}</p>}
    </fieldset>
  );
}
