import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sampleCellOptions } from '../../../lib/encode/tiles.ts';
import { sheetOfEntries } from '../../../lib/explain/entries.ts';
import { blankPosition } from '../../../lib/play/position.ts';
import { groupAt, groupsThrough, isRun, type Puzzle } from '../../../lib/puzzle/model.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { articleFor, numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { list, say } from '../../../lib/narration/words/sentence.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { strideToNextSet } from '../../../lib/studies/pentomino/next-set.ts';
import { inHueOf } from '../../kit/board/Piece.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Dial } from '../../kit/controls/Dial.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { Camera } from './Camera.tsx';
import { CloseUp } from './CloseUp.tsx';
import { OptionRows } from './OptionRows.tsx';
import './two-panes.css';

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
  const entries = puzzle.cells.map((_, at) => (option && at === cell ? option.digit : null));
  const choose = (next: number): void => update({ cell: next, option: 0 });
  const cage = groupAt(puzzle, groups[groups.length - 1]);

  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="cage-figure cage-options"
      view={{ groups, cells: [cell], candidates: sheetOfEntries(puzzle, entries).candidates }}
      picture={
        <div class="two-panes">
          <Camera staysBack={tweaks.isAwaited || tweaks.question !== null}>
            <PuzzleBoard pencil onCell={choose} />
          </Camera>
          <Pane>
            <CloseUp
              {...{ puzzle, cell, groups }}
              position={{ ...blankPosition(puzzle), entries }}
              label={`The option: ${option ? `three tiles of ${option.digit}` : 'none'}`}
              isHandled
              onCell={choose}
            >
              {option && (
                <OptionRows
                  puzzle={puzzle}
                  option={option}
                  onClue={(group) => tweaks.handles.current?.focus(`group:${group}`)}
                  onNextSet={(place) =>
                    update({ option: first.length - 1 + strideToNextSet(puzzle, option, place) })
                  }
                />
              )}
            </CloseUp>
          </Pane>
        </div>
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
        <div {...(!isRun(cage) && inHueOf(cage.name))}>
          <Saying
            title=""
            sentence={
              option
                ? say`Option ${numeral(first.length)} of ${numeral(count)} takes ${articleFor(option.digit)} ${strong(option.digit)} from one set each of ${names}.`
                : say`The cell has no options, since no digit is in a set of each of ${names}.`
            }
          />
        </div>
      }
    />
  );
}
