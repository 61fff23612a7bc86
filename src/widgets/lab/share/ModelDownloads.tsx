import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { formatPuzzle } from '../../../lib/write-puzzle.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { download, fileName } from '../../kit/download.ts';

const MODELS = [
  { format: 'minizinc', label: 'MiniZinc model', ending: 'mzn' },
  { format: 'dlx', label: 'DLX text', ending: 'dlx' },
] as const;

/** The puzzle for other solvers. Each is written only when asked for, as an encoding can be large. */
export function ModelDownloads({
  title,
  puzzle,
}: {
  readonly title: string;
  readonly puzzle: Puzzle;
}): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  function save({ format, ending }: (typeof MODELS)[number]): void {
    try {
      download(
        new Blob([formatPuzzle(puzzle, format)], { type: 'application/octet-stream' }),
        fileName(title, ending),
      );
      setProblem(null);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  return (
    <section>
      <h3>For other solvers</h3>
      <div class="button-row">
        {MODELS.map((model) => (
          <Button key={model.format} onPress={() => save(model)}>
            {model.label}
          </Button>
        ))}
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
    </section>
  );
}
