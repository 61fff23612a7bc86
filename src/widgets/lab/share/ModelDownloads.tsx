import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dimacsPieces } from '../../../lib/encode/write-dimacs.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { formatPuzzle } from '../../../lib/write-puzzle.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { fileName } from '../../kit/download.ts';
import { reveal } from '../../kit/page/reveal.ts';
import { useSlowDownload } from './useSlowDownload.ts';

interface Model {
  readonly label: string;
  readonly ending: string;
  readonly piecesOf: (puzzle: Puzzle) => Iterable<string>;
}

const MODELS: readonly Model[] = [
  {
    label: 'MiniZinc model',
    ending: 'mzn',
    piecesOf: (puzzle) => [formatPuzzle(puzzle, 'minizinc')],
  },
  { label: 'DLX text', ending: 'dlx', piecesOf: (puzzle) => [formatPuzzle(puzzle, 'dlx')] },
  { label: 'DIMACS clauses', ending: 'cnf', piecesOf: dimacsPieces },
];

/** The puzzle for other solvers. Each is written only when asked for, as an encoding can be large. */
export function ModelDownloads({
  title,
  puzzle,
}: {
  readonly title: string;
  readonly puzzle: Puzzle;
}): JSX.Element {
  const { isWriting, problem, save } = useSlowDownload();
  const message = useRef<HTMLParagraphElement>(null);
  // On a phone the buttons may be the last thing in view.
  useLayoutEffect(() => {
    if (problem) reveal(message.current, 'nearest');
  }, [problem]);
  return (
    <section>
      <h3>For other solvers</h3>
      <div class="button-row">
        {MODELS.map(({ label, ending, piecesOf }) => (
          <Button
            key={ending}
            onPress={() => save(() => piecesOf(puzzle), fileName(title, ending))}
          >
            {label}
          </Button>
        ))}
        <span class="hint" role="status">
          {isWriting && 'Writing…'}
        </span>
      </div>
      <p ref={message} class="problem" role="alert">
        {problem}
      </p>
    </section>
  );
}
