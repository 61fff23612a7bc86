import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ALL_DIGITS, only } from '../../../lib/digits/digit-set.ts';
import { sampleCellOptions } from '../../../lib/encode/tiles.ts';
import { groupsThrough, type Puzzle } from '../../../lib/puzzle/model.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { articleFor, numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { list, say } from '../../../lib/narration/words/sentence.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import { choosingCells } from '../../kit/cover/choosing-cells.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Dial } from '../../kit/controls/Dial.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import type { Verdict } from '../../../lib/search/verdict.ts';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import { ThreeTiles } from './ThreeTiles.tsx';
import './cages.css';

interface OptionsState {
  readonly cell: number;
  /** Any number past the cell's last option stands for the last, since edits change how many there are. */
  readonly option: number;
  readonly edits: Edits;
}

/** One exact cover option of a caged cell at a time, as the tiles that it takes. */
export default function CageOptions({
  puzzle: original,
  verdict,
  state: { cell, option: wanted, edits },
  update,
}: ViewProps<{ readonly puzzle: Puzzle; readonly verdict: Verdict }, OptionsState>): JSX.Element {
  const tweaks = useTweaks({ original, edits, verdict });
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
    <Figure
      class="cage-figure cage-options"
      picture={
        <Viewport puzzle={original} follow={original.cells[cell]}>
          <TweakBoard
            {...choosingCells(tweaks, (next) => update({ cell: next, option: 0 }))}
            view={{ groups, cells: [cell], candidates }}
            pencil
          />
        </Viewport>
      }
      status={<TweakBar tweaks={tweaks} />}
      notice={<VerdictNotice tweaks={tweaks} />}
      controls={
        <Dial
          label="Option"
          value={first.length}
          least={Math.min(1, count)}
          most={count}
          onChange={(next) => update({ option: Math.max(0, next - 1) })}
        />
      }
      side={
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
