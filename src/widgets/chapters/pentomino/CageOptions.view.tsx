import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ALL_DIGITS, only } from '../../../lib/digits/digit-set.ts';
import { sampleCellOptions } from '../../../lib/encode/tiles.ts';
import { groupsThrough, type Puzzle } from '../../../lib/puzzle/model.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { articleFor, numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { list, say } from '../../../lib/narration/words/sentence.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Dial } from '../../kit/controls/Dial.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { ThreeTiles } from './ThreeTiles.tsx';
import './cages.css';

interface OptionsState extends PuzzleState {
  readonly cell: number;
  /** Any number past the cell's last option stands for the last, since edits change how many there are. */
  readonly option: number;
}

/** One exact cover option of a caged cell at a time, as the tiles that it takes. */
export default function CageOptions({
  puzzle: original,
  verdict,
  state: { cell, option: wanted },
  update,
}: ViewProps<{ readonly puzzle: Puzzle; readonly verdict: Verdict }, OptionsState>): JSX.Element {
  const tweaks = usePuzzle({ original, verdict });
  const { puzzle } = tweaks;
  const { count, first } = useMemo(
    () => sampleCellOptions(puzzle, cell, wanted + 1),
    [puzzle, cell, wanted],
  );
  const option = first.at(-1);
  const groups = groupsThrough(puzzle, cell);
  const names = list(groups.map((group) => groupName(puzzle, group)));
  const candidates = puzzle.cells.map((_, at) =>
    option && at === cell ? only(option.digit) : ALL_DIGITS,
  );

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="cage-figure cage-options"
      view={{ groups, cells: [cell], candidates }}
      picture={
        <Viewport puzzle={original} follow={original.cells[cell]}>
          <PuzzleBoard pencil onCell={(next) => update({ cell: next, option: 0 })} />
        </Viewport>
      }
      controls={
        <Dial
          label="Option"
          value={first.length}
          least={Math.min(1, count)}
          most={count}
          onChange={(next) => update({ option: Math.max(0, next - 1) })}
        />
      }
      words={
        <>
          <Saying
            title={
              option
                ? `Option ${numeral(first.length)} of ${numeral(count)}`
                : 'This cell has no options'
            }
            sentence={
              option
                ? say`The cell takes ${articleFor(option.digit)} ${strong(option.digit)} from one set each of ${names}.`
                : say`No digit is in a set of each of ${names}.`
            }
          />
          {option && <ThreeTiles puzzle={puzzle} option={option} />}
        </>
      }
    />
  );
}
